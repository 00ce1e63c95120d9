// Package rpgcli is the RPG's part of the command line.
package rpgcli

import (
	"github.com/spf13/pflag"

	"playbench/app/internal/cli"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// Mode adds the flags of the RPG.
func Mode() cli.Mode {
	return cli.Mode{Mode: rpgmode.Mode(), SetupFlags: setupFlags, RunFlags: runFlags, StartFlags: []string{"map"}}
}

func setupFlags(e *cli.Env, flags *pflag.FlagSet) cli.ReadSetup {
	var setup rpgmode.Setup
	flags.StringVar((*string)(&setup.Map), "map", "", e.Tr.T("run.rpg.map"))
	return func(p *content.Project, request *cli.RunRequest) (_ mode.Own, err error) {
		if flags.Changed("map") {
			_, err = cli.FindEntry[content.Map](p, request.File, "/maps", string(setup.Map))
		}
		return setup, err
	}
}
