// Package program is what the editor and the player have in common as programs.
package program

import (
	"playbench/app/internal/cli"
	"playbench/app/internal/cli/arenacli"
	"playbench/app/internal/cli/bosscli"
	"playbench/app/internal/cli/rpgcli"
	"playbench/runtime/locale"
)

// Version is the release. FyneApp.toml has the same.
const Version = "0.1.0"

// New describes a program of a name, with a line for each kind of game.
func New(name string) cli.Program {
	return cli.Program{Name: name, Version: Version, Language: locale.SystemLanguage(), Modes: []cli.Mode{
		rpgcli.Mode(),
		bosscli.Mode(),
		arenacli.Mode(),
	}}
}
