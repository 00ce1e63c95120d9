// Package exporter writes a part of a project as a file for other programs.
// The export command and the editor both go through it.
package exporter

import (
	"bytes"
	"path/filepath"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// MapOptions adjusts the export of a map. The zero value is the default.
type MapOptions struct {
	// ArtOnly leaves the cell markers out of a picture.
	ArtOnly bool
}

// MapExtensions lists the kinds of file that a map can be written as.
func MapExtensions() []string { return []string{".txt", ".csv", ".tmx", ".png"} }

// Map writes m, a map of p, as the kind of file that the path's extension
// names. The warnings say what that kind cannot hold. They and the error name the file.
func Map(p *content.Project, m *content.Map, path string, options MapOptions) ([]locale.Message, error) {
	text := textmap.Map{Cells: m.Cells, Start: m.Start.Point()}
	whole, _ := filepath.Abs(path) // Without it the file is judged as any other.
	isSource := whole != "" && whole == m.ImportedFrom
	switch strings.ToLower(filepath.Ext(path)) {
	case ".txt":
		return lostInText(m, text, path), textMap(isSource).Write(path, text.Text())
	case ".csv":
		return lostInText(m, text, path), textMap(isSource).Write(path, text.CSV())
	case ".tmx":
		return writeTMX(p, m, path)
	case ".png":
		var picture bytes.Buffer
		if err := mapart.WritePNG(&picture, p, m, mapart.Options{ArtOnly: options.ArtOnly, MarkWalls: !options.ArtOnly}); err != nil {
			return nil, locale.At(path, err)
		}
		return nil, PNG().Write(path, picture.Bytes())
	}
	return nil, locale.At(path, locale.M("export.unknown-kind", locale.String("Want", strings.Join(MapExtensions(), ", "))))
}

func lostInText(m *content.Map, text textmap.Map, path string) (warnings []locale.Message) {
	if under := m.Cells.At(text.Start); text.MarksStart() && under != content.CellEmpty {
		warnings = append(warnings, locale.At(path, locale.M("export.under-start", locale.Nested("Cell", locale.M(under.Label())))))
	}
	if len(m.Objects) > 0 {
		warnings = append(warnings, locale.At(path, locale.M("export.objects-left-out", locale.Int("Count", len(m.Objects)))))
	}
	return warnings
}
