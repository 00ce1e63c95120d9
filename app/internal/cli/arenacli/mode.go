// Package arenacli is the robot arena's part of the command line.
package arenacli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"playbench/app/internal/cli"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Mode adds battle, tournament and grade, and the lab's flags for a match.
func Mode() cli.Mode {
	return cli.Mode{Mode: arenamode.Mode(), SetupFlags: setupFlags, Commands: commands}
}

func commands(e *cli.Env) []*cobra.Command {
	return []*cobra.Command{battleCommand(e), tournamentCommand(e), gradeCommand(e)}
}

func setupFlags(e *cli.Env, flags *pflag.FlagSet) cli.ReadSetup {
	var setup arenamode.Setup
	flags.StringVar((*string)(&setup.Match), "match", "", e.Tr.T("simulate.match"))
	flags.StringVar((*string)(&setup.Robot), "robot", "", e.Tr.T("simulate.robot"))
	return func(p *content.Project, request *cli.RunRequest) (_ mode.Own, err error) {
		if flags.Changed("match") {
			_, err = cli.FindEntry[content.Match](p, request.File, "/matches", string(setup.Match))
		}
		if err == nil && flags.Changed("robot") {
			_, err = cli.FindEntry[content.Robot](p, request.File, "/robots", string(setup.Robot))
		}
		return setup, err
	}
}
