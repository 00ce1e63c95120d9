package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
)

func (e *Env) mapTarget(command *cobra.Command) exportTarget {
	var options exporter.MapOptions
	id := command.Flags().String("map", "", e.Tr.T("export.command.map",
		locale.String("Kinds", joined(exporter.MapExtensions()))))
	command.Flags().BoolVar(&options.ArtOnly, "art-only", false, e.Tr.T("export.command.art-only"))
	return exportTarget{
		flag: "map", extras: []string{"art-only"}, extensions: exporter.MapExtensions(),
		write: func(p *content.Project, file, to string) error {
			if options.ArtOnly && !strings.EqualFold(filepath.Ext(to), ".png") {
				return Usage("export.only-with", locale.String("Flag", "--art-only"), locale.String("With", ".png"))
			}
			m, err := FindEntry[content.Map](p, file, content.Root.Join("maps"), *id)
			if err != nil {
				return err
			}
			warnings, err := exporter.Map(p, m, to, options)
			if err == nil {
				e.WarnAll(warnings)
			}
			return err
		},
	}
}
