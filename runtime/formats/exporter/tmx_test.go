package exporter_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
)

func TestAMapsImageReplacesOnlyWhatWasExportedWithThatMap(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	p, path := content.Starter(), filepath.Join(t.TempDir(), "Tom & Ann.tmx")
	export := func(cell int) error {
		m := *p.Maps[0]
		m.Art = &content.Art{CellWidth: cell, CellHeight: cell} // The size of a cell changes the markers' image.
		_, err := exporter.Map(p, &m, path, exporter.MapOptions{})
		return err
	}
	must(export(16))
	must(export(24))

	tmx, err := os.ReadFile(path)
	must(err)
	asTiledSaves, _, _ := bytes.Cut(tmx, []byte("<!--"))
	must(os.WriteFile(path, asTiledSaves, 0o600))
	must(export(32))

	images, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.png"))
	must(os.WriteFile(images[0], []byte("my painting"), 0o600))
	for _, withMap := range []bool{true, false} {
		if !withMap {
			must(os.Remove(path))
		}
		err := export(16)
		held, _ := os.ReadFile(images[0])
		if err == nil || !strings.Contains(err.Error(), images[0]) || string(held) != "my painting" {
			t.Errorf("with the map %t: got %v", withMap, err)
		}
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the map was written without its image")
	}
}
