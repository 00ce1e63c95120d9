package standalone

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestArchivesHoldTheGameWithItsRunBit(t *testing.T) {
	name := fileName(awkwardTitle)
	for target, want := range map[Target]struct {
		path string
		mode fs.FileMode
	}{MacOS: {name + ".app/Contents/MacOS/game", 0o755}, Web: {"index.html", 0o644}} {
		o := options(t, target)
		_, err := Export(t.Context(), rpgOnly(), o)
		must(t, err)
		archive, err := zip.OpenReader(filepath.Join(o.To, name+"-"+string(target)+".zip"))
		must(t, err)
		data, err := fs.ReadFile(archive, want.path)
		must(t, err)
		if mode := archive.File[0].Mode(); mode != want.mode || !bytes.Equal(data, read(t, o.To, want.path)) {
			t.Errorf("%s has the mode %v, or other contents", want.path, mode)
		}
		must(t, archive.Close())
	}

	program, err := Export(t.Context(), rpgOnly(), options(t, Linux))
	must(t, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(read(t, program+"-linux.tar.gz")))
	must(t, err)
	header, err := tar.NewReader(unzipped).Next()
	must(t, err)
	if header.Mode != 0o755 || !strings.HasSuffix(header.Name, "/"+name) {
		t.Errorf("got %+v", header)
	}
}
