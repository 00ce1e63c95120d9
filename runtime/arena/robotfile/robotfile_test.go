package robotfile_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"playbench/runtime/arena/robotfile"
)

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "// 한\nx\n",
		"byte-order mark":   "\ufeff// 한\r\nx\r\n",
		"old Mac":           "// 한\rx\r",
		"Korean Windows":    "// \xc7\xd1\r\nx\r\n",
		"UTF-16":            "\xff\xfe/\x00/\x00 \x00\x5c\xd5\r\x00\n\x00x\x00\n\x00",
		"UTF-16 high-first": "\xfe\xff\x00/\x00/\x00 \xd5\x5c\x00\n\x00x\x00\n",
	} {
		if got := robotfile.Decode([]byte(saved)); got != "// 한\nx\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := robotfile.Decode([]byte("/* caf\xe9*/x // \xff\ny")); got != "/* caf\ufffd*/x // \ufffd\ny" {
		t.Errorf("stray bytes took code with them: %q", got)
	}
}

func TestScanFindsEverySubmissionAndListsTheRest(t *testing.T) {
	root := t.TempDir()
	for _, file := range []string{"a/tank.js", "b/tank.JS", "\u1112\u1161\u11ab.js", "김.js", "a/._tank.js", "__MACOSX/x.js", "c.js.txt"} {
		path := filepath.Join(root, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	folder, err := robotfile.Scan(root)
	var got []string
	for _, submission := range folder.Submissions {
		got = append(got, submission.Name)
	}
	for _, skipped := range folder.Skipped {
		got = append(got, "-"+skipped.File)
	}
	if want := []string{"a/tank", "b/tank", "김", "한", "-__MACOSX", "-a/._tank.js", "-c.js.txt"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}
