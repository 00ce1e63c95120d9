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
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0].Error(), "(Shop)") || !strings.Contains(warnings[1].Error(), "1 cell") {
		t.Errorf("got %v, %v", warnings, err)
	}
	if text, err := os.ReadFile(path); string(text) != "M @\n" {
		t.Errorf("wrote %q: %v", text, err)
	}
}
