//go:build !darwin && !separateplayer

package app

import (
	"playbench/app/internal/cli"
	"playbench/runtime/player"
)

// withPlayer makes the editor's program its own player, so that it is one file.
func withPlayer(program cli.Program, executable string) cli.Program {
	program.Serve, program.Play, program.Watch, program.PlayerProgram = player.Serve, player.Play, player.Watch, executable
	return program
}
