//go:build full

package importer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/importer"
)

func TestSamplesAndOurExportsOfThemLookAsTiledDrawsThem(t *testing.T) {
	if _, err := exec.LookPath("tmxrasterizer"); err != nil {
		t.Skip(err)
	}
	for _, name := range []string{"tiled/desert.tmx", "tiled/perspective_walls.tmx", "tiled/orthogonal-outside.tmx",
		"ldtk/Typical_TopDown_example.ldtk"} {
		t.Run(name, func(t *testing.T) {
			source, folder, change := sample(t, name), t.TempDir(), content.Starter().Change()
			if _, err := importer.Import(change, source, importer.Options{ID: "sample"}); err != nil {
				t.Fatal(err)
			}
			picture, exported := filepath.Join(folder, "ours.png"), filepath.Join(folder, "ours.tmx")
			for _, path := range []string{picture, exported} {
				if _, err := exporter.Map(change.Project(), change.Project().Maps.Find("sample"), path,
					exporter.MapOptions{ArtOnly: true}); err != nil {
					t.Fatal(err)
				}
			}
			if filepath.Ext(source) == ".tmx" {
				comparePictures(t, picture, rasterize(t, source, "--hide-layer", "Objects"))
			}
			comparePictures(t, picture, rasterize(t, exported))
		})
	}
}

func rasterize(t *testing.T, tmx string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.Base(tmx)+".png")
	command := exec.CommandContext(t.Context(), "tmxrasterizer", append(flags, tmx, path)...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return path
}

func comparePictures(t *testing.T, ours, theirs string) {
	t.Helper()
	var sheets []*bitmap.Sheet
	for _, path := range []string{ours, theirs} {
		file, err := importer.ReadImage(path)
		if err != nil {
			t.Fatal(err)
		}
		sheets = append(sheets, file.Sheet(bitmap.Slicing{}))
	}
	got, want, wrong := sheets[0].Tile(0), sheets[1].Tile(0), 0
	if got.Rect != want.Rect {
		t.Fatalf("%s: got %v, want %v", filepath.Base(theirs), got.Rect, want.Rect)
	}
	for i := range got.Rect.Dx() * got.Rect.Dy() {
		if x, y := i%got.Rect.Dx(), i/got.Rect.Dx(); got.NRGBAAt(x, y) != want.NRGBAAt(x, y) {
			if wrong++; wrong < 4 {
				t.Errorf("%d, %d: got %v, want %v", x, y, got.NRGBAAt(x, y), want.NRGBAAt(x, y))
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%s: %d pixels differ", filepath.Base(theirs), wrong)
	}
}
