package importer

import (
	"cmp"

	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
)

// tableFormat takes any workbook, and a text whose header names the columns of monsters or of units.
func tableFormat() format {
	return format{extensions: stattable.Extensions(), read: readTable, claims: stattable.IsTable}
}

func readTable(j *job) error {
	if j.options.ID != "" {
		return locale.M("stattable.id-given")
	}
	if j.Place = j.options.Table; j.Place == "" {
		j.Place = cmp.Or(stattable.ListOf(j.data), stattable.Monsters)
	}
	report := stattable.Import(j.change, j.Place, j.data)
	list, _ := j.change.Project().At(j.Place)
	j.Summary, j.Warnings = locale.M("stattable.imported", locale.Nested("List", locale.M(list.Field.Label)), locale.Nested("Counts", report.Summary())), report.Warnings
	_, _, err := j.change.Result()
	return err
}
