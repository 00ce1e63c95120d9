package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
)

type importJSON struct {
	Path     content.Path `json:"path"`
	Warnings []string     `json:"warnings"`
}

func (e *Env) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE SOURCE",
		Short: e.Tr.T("import.command", locale.String("Kinds", strings.Join(importer.Extensions(), ", "))),
		Args:  cobra.ExactArgs(2),
	}
	var options importer.Options
	command.Flags().StringVar(&options.ID, "id", "", e.Tr.T("import.command.id"))
	command.Flags().BoolVar(&options.AsBlocks, "as-blocks", false, e.Tr.T("blocks.import.flag"))
	command.Flags().Func("rank", e.Tr.T("bulletml.command.rank"), func(typed string) error {
		rank, err := bulletml.ParseRank(typed)
		options.Rank = &rank
		return err
	})
	asJSON := command.Flags().Bool("json", false, e.Tr.T("cli.json"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := content.CheckID(options.ID); err != nil && command.Flags().Changed("id") {
			return UsageError{Cause: locale.At("--id", err)}
		}
		var report importer.Report
		var imported *content.Project
		err := disk.EditProject(command.Context(), args[0], func(change *content.Change) (err error) {
			report, err = importer.Import(change, args[1], options)
			imported = change.Project()
			return err
		})
		if err != nil {
			return err
		}
		e.warnOfUnknownFields(args[0], imported)
		result := importJSON{Path: report.Place, Warnings: e.WarnAll(report.Warnings)}
		if *asJSON {
			return PrintJSON(e, result)
		}
		return e.Say(report.Summary.ID, report.Summary.Args...)
	}
	return command
}

// WarnAll writes each warning to standard error, and returns them in words.
func (e *Env) WarnAll(warnings []locale.Message) (worded []string) {
	for _, warning := range warnings {
		e.Warn(locale.M("import.warning", locale.Nested("Cause", warning)))
		worded = append(worded, e.Tr.Message(warning))
	}
	return worded
}
