package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// tableTarget exports a list as a table, under a flag named after the list.
func (e *Env) tableTarget(command *cobra.Command, list content.Path) exportTarget {
	flag := list.Last()
	command.Flags().Bool(flag, false, e.Tr.T(locale.ID("stattable.command."+flag)))
	return exportTarget{
		flag: flag, extensions: []string{workbook.Extension, ".csv"},
		write: func(p *content.Project, _, to string) error {
			data, err := stattable.ExportTo(to, p, list, e.Tr)
			if err != nil {
				return err
			}
			return exporter.StatTable(list).Write(to, data)
		},
	}
}
