package exporter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
)

func TestWhatATextMapCannotHoldIsPointedOut(t *testing.T) {
	cells, err := content.ParseCells("MS")
	if err != nil {
		t.Fatal(err)
	}
	m := &content.Map{Cells: cells, Start: content.Position{X: 1}, Objects: content.Objects{{Monster: "boss"}}}
	path := filepath.Join(t.TempDir(), "map.txt")
	warnings, err := exporter.Map(content.Starter(), m, path, exporter.MapOptions{})
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0].Error(), "(Shop)") ||
		!strings.Contains(warnings[1].Error(), "1 cell") {
		t.Errorf("got %v, %v", warnings, err)
	}
	if text, err := os.ReadFile(path); string(text) != "M @\n" {
		t.Errorf("wrote %q: %v", text, err)
	}
}

func TestATextMapReplacesATextMapButNoTableOrNotes(t *testing.T) {
	const underNotes = "My cave\nIt is dark\nBring a torch\nand a rope\n\nE E x\nE M B\n"
	for _, c := range []struct {
		old                string
		isSource, replaced bool
	}{
		{old: "E M\nS B\n", replaced: true},
		{old: "e,x\ns,b\n", replaced: true},
		{old: "e,,e\ns,m,b\n", replaced: true},
		{old: "Kim,B,E,B\nLee,E,E,M\n"},
		{old: underNotes},
		{old: underNotes, isSource: true, replaced: true},
		{old: "It is only notes now.\n", isSource: true},
	} {
		p, path := content.Starter(), filepath.Join(t.TempDir(), "cave.txt")
		if err := os.WriteFile(path, []byte(c.old), 0o600); err != nil {
			t.Fatal(err)
		}
		m := *p.Maps[0]
		if c.isSource {
			m.ImportedFrom = path
		}
		_, err := exporter.Map(p, &m, path, exporter.MapOptions{})
		now, _ := os.ReadFile(path)
		if (err == nil) != c.replaced || (string(now) != c.old) != c.replaced {
			t.Errorf("%+v: the file holds %q: %v", c, now, err)
		}
	}
}
