package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
)

func (e *Env) robotTarget(command *cobra.Command) exportTarget {
	id := command.Flags().String("robot", "", e.Tr.T("arena.flag.robot"))
	return exportTarget{
		flag: "robot", extensions: []string{".js"},
		write: func(p *content.Project, file, to string) error {
			robot, err := FindEntry[content.Robot](p, file, content.Root.Join("robots"), *id)
			if err != nil {
				return err
			}
			return exporter.Script().Write(to, []byte(robot.Code()))
		},
	}
}
