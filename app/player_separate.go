//go:build darwin || separateplayer

package app

import (
	"path/filepath"

	"playbench/app/internal/cli"
)

// withPlayer leaves playing to the playbench-player beside the editor's program.
// On macOS, Fyne and Ebitengine register the same Objective-C classes, so one
// program cannot link both.
func withPlayer(program cli.Program, executable string) cli.Program {
	program.PlayerProgram = filepath.Join(filepath.Dir(executable), "playbench-player")
	return program
}
