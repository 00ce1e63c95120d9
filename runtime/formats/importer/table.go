package importer

import (
	"cmp"

	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
)

func readTable(j *job) error {
	if j.options.ID != "" {
		return locale.M("stattable.id-given")
	}
	j.Place = j.options.Table
	if j.Place == "" {
		j.Place = cmp.Or(stattable.ListOf(j.data), stattable.Monsters)
	}
	report := stattable.Import(j.change, j.Place, j.data)
	list, _ := j.change.Project().At(j.Place)
	listName := locale.Nested("List", locale.M(list.Field.Label))
	j.Summary, j.Warnings = locale.M("stattable.imported", listName, locale.Nested("Counts", report.Summary())), report.Warnings
	return nil
}
