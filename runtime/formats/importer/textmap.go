package importer

import (
	"cmp"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
)

func readTextMap(j *job) error {
	read, warnings, err := textmap.Read(j.data)
	if err != nil {
		return err
	}
	maps, size, rows := j.change.Project().Maps, read.Cells.Size(), read.Cells.Rows()
	j.Warnings = warnings
	id, old := target(j, maps, func(m *content.Map) candidate {
		unchanged := m.Cells.Size() == size && m.Start.Point() == read.Start && slices.Equal(m.Cells.Rows(), rows)
		// Replacing a map resets its objects, which would be a loss.
		return candidate{id: string(m.ID), sources: []string{m.ImportedFrom}, unchanged: unchanged && len(m.Objects) == 0}
	})
	j.Place = content.MapPath(id)
	if read.Cells.At(read.Start).Solid() {
		read.Cells = read.Cells.Opened(read.Start)
		j.warn("import.start-opened")
	}
	added := content.Map{Entry: content.Entry[content.Map]{ID: id, Name: locale.Plain(j.name())}, Use: read.Cells.Use()}
	m := *cmp.Or(old, &added)
	m.Cells, m.Objects, m.ImportedFrom = read.Cells, nil, j.source()
	m.Start.X, m.Start.Y = read.Start.X, read.Start.Y
	if old == nil {
		var notes foreignmap.Notes
		j.Summary = foreignmap.AddMap(j.change, &m, &notes)
		j.Warnings = append(j.Warnings, notes.Messages()...)
		return nil
	}
	m.Cells = m.Cells.Opened(j.change.Project().CellsInUse(old)...)
	j.change.Set(j.Place, m)
	j.Summary = foreignmap.Summary("import.map-replaced", &m)
	if len(old.Objects) > 0 {
		j.warn("import.objects-reset", locale.Int("Count", len(old.Objects)))
	}
	return nil
}
