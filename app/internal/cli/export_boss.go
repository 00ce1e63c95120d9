package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
)

func (e *Env) bossTarget(command *cobra.Command) exportTarget {
	id := command.Flags().String("boss", "", e.Tr.T("boss.command.export"))
	return exportTarget{
		flag: "boss", extensions: exporter.BossExtensions(),
		write: func(p *content.Project, file, to string) error {
			boss, err := FindEntry[content.Boss](p, file, content.Root.Join("bosses"), *id)
			if err != nil {
				return err
			}
			return exporter.Boss(p, boss.ID, to, e.Tr)
		},
	}
}
