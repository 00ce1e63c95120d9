package importer

import (
	"playbench/runtime/content"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
	"slices"
)

// textMapFormat takes any .csv, so it comes after the tables that have a header.
func textMapFormat() format {
	return format{extensions: []string{".txt", ".csv", ".tsv"}, read: readTextMap}
}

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
		j.Warnings = append(j.Warnings, locale.M("import.start-opened"))
	}
	about := []locale.Arg{locale.String("ID", string(id)), locale.Int("Width", size.X), locale.Int("Height", size.Y)}

	if old == nil {
		j.change.Insert(j.Place.Parent(), len(maps), content.Map{
			Entry: content.Entry[content.Map]{ID: id, Name: locale.Plain(j.name())},
			Use:   read.Cells.Use(),
			Start: content.Position{X: read.Start.X, Y: read.Start.Y},
			Cells: read.Cells,

			ImportedFrom: j.source(),
		})
		j.Summary = locale.M("import.map-added", about...)
		if read.Cells.Use() == content.MapForBoss {
			j.Warnings = append(j.Warnings, locale.M("import.boss-arena", locale.String("Map", string(id))))
		}
		return nil
	}
	replaced := *old
	replaced.Cells, replaced.Objects = read.Cells.Opened(j.change.Project().CellsInUse(old)...), nil
	replaced.ImportedFrom = j.source()
	replaced.Start.X, replaced.Start.Y = read.Start.X, read.Start.Y
	j.change.Set(j.Place, replaced)
	j.Summary = locale.M("import.map-replaced", about...)
	if len(old.Objects) > 0 {
		j.Warnings = append(j.Warnings, locale.M("import.objects-reset", locale.Int("Count", len(old.Objects))))
	}
	return nil
}
