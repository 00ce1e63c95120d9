// Package exporter writes a part of a project as a file for other programs.
// The export command and the editor both go through it.
//
// A new format for maps is a file here with the function that writes it, and one line in [MapFormats].
package exporter

import (
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// MapOptions adjusts the export of a map. The zero value is the default.
type MapOptions struct {
	// ArtOnly leaves the cell markers out of a picture.
	ArtOnly bool
}

// MapFormat is a kind of file that a map can be written as.
type MapFormat struct {
	// Label names it in the map pane's menu.
	Label     locale.ID
	Extension string
	Options   MapOptions
	write     func(*mapJob) error
}

// MapFormats lists them in the order of that menu.
func MapFormats() []MapFormat {
	return []MapFormat{
		{Label: "map.export.text", Extension: ".txt", write: textWriter(textmap.Map.Text)},
		{Label: "map.export.table", Extension: ".csv", write: textWriter(textmap.Map.CSV)},
		{Label: "foreign.export", Extension: ".tmx", write: writeTMX},
		{Label: "map.export.picture", Extension: ".png", write: writePNG},
		{Label: "map.export.art", Extension: ".png", write: writePNG, Options: MapOptions{ArtOnly: true}},
	}
}

// mapJob is one export under way.
type mapJob struct {
	MapOptions
	project  *content.Project
	m        *content.Map
	path     string
	warnings []locale.Message
}

func (j *mapJob) warn(warning locale.Message) {
	j.warnings = append(j.warnings, locale.At(j.path, warning))
}

// MapExtensions lists how the names of those files end.
func MapExtensions() (extensions []string) {
	for _, format := range MapFormats() {
		extensions = append(extensions, format.Extension)
	}
	return slices.Compact(extensions)
}

// Map writes m, a map of p, as the kind of file that the path's extension
// names. The warnings say what that kind cannot hold. They and the error name the file.
func Map(p *content.Project, m *content.Map, path string, options MapOptions) ([]locale.Message, error) {
	for _, format := range MapFormats() {
		if format.Extension == foreignmap.Extension(path) {
			j := mapJob{MapOptions: options, project: p, m: m, path: path}
			err := format.write(&j)
			return j.warnings, err
		}
	}
	return nil, locale.At(path, errUnknownKind(MapExtensions()))
}

func errUnknownKind(extensions []string) error {
	return locale.M("export.unknown-kind", locale.String("Want", strings.Join(extensions, ", ")))
}

func writePNG(j *mapJob) error {
	return PNG().Write(j.path, mapart.PNG(j.project, j.m, mapart.Options{ArtOnly: j.ArtOnly, MarkWalls: !j.ArtOnly}))
}

func textWriter(encode func(textmap.Map) []byte) func(*mapJob) error {
	return func(j *mapJob) error {
		text := textmap.Map{Cells: j.m.Cells, Start: j.m.Start.Point()}
		if under := text.Cells.At(text.Start); text.MarksStart() && under != content.CellEmpty {
			j.warn(locale.M("export.under-start", locale.Nested("Cell", locale.M(under.Label()))))
		}
		if len(j.m.Objects) > 0 {
			j.warn(locale.M("export.objects-left-out", locale.Int("Count", len(j.m.Objects))))
		}
		return textMap(foreignmap.Absolute(j.path) == j.m.ImportedFrom).Write(j.path, encode(text))
	}
}
