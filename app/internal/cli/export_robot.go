package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
)

func (e *env) robotTarget(command *cobra.Command) exportTarget {
	id := command.Flags().String("robot", "", e.tr.T("arena.flag.robot"))
	return exportTarget{
		flag: "robot", extensions: []string{robotfile.Extension},
		write: func(p *content.Project, file, to string) error {
			robot, err := findEntry[content.Robot](p, file, content.Root.Join("robots"), *id)
			if err != nil {
				return err
			}
			return exporter.Script().Write(to, []byte(robot.Code()))
		},
	}
}
