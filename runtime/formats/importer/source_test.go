package importer

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
)

// versions makes, for each kind of file, contents that differ with a number.
var versions = map[string]func(n int) string{
	".js":  func(n int) string { return fmt.Sprintf("var n = %d;", n) },
	".txt": func(n int) string { return strings.Repeat("E M B\n", n+1) },
	".wav": func(n int) string {
		const format = "fmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00"
		return "RIFF\xff\xff\xff\xffWAVE" + format + "data\xff\xff\xff\xff" + strings.Repeat("a", n)
	},
	".png": func(n int) string {
		var file bytes.Buffer
		_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, n, 1))) // A buffer takes every write.
		return file.String()
	},
}

func TestAnImportReplacesOnlyWhatCameFromTheSameFile(t *testing.T) {
	for extension, version := range versions {
		t.Run(extension, func(t *testing.T) {
			folder, change := t.TempDir(), content.Starter().Change()
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			imports := func(name string, n int, id, want string) {
				t.Helper()
				path := filepath.Join(folder, name+extension)
				must(os.MkdirAll(filepath.Dir(path), 0o700))
				must(os.WriteFile(path, []byte(version(n)), 0o600))
				report, err := Import(change, path, Options{ID: id, AsBlocks: extension == ".js"})
				must(err)
				if got := report.Place.Last(); got != want {
					t.Fatalf("version %d of %s went to %s, want %s", n, name, got, want)
				}
			}
			imports("C++", 1, "", "c")
			imports("C#", 2, "", "c-2")
			imports("C#", 3, "", "c-2")
			imports("kim/own", 1, "", "own")
			imports("lee/own", 1, "", "own-2")
			imports("kim/own", 2, "", "own")

			// An id decides, and is remembered.
			imports("park/new", 4, "c", "c")
			imports("park/new", 5, "", "c")

			// A file that has moved is known by its contents, and one that is gone gives way to no other.
			must(os.RemoveAll(filepath.Join(folder, "kim")))
			imports("choi/own", 6, "", "own-3")
			imports("moved/own", 2, "", "own")
			imports("moved/own", 7, "", "own")

			// So is the file of an entry that has none on record.
			change = change.Project().Public().Change()
			imports("other/own", 8, "", "own-4")
			imports("moved/own", 7, "", "own")
			imports("moved/own", 9, "", "own")
		})
	}
}
