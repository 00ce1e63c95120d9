// Playbench-player plays games and has every command but the editor. It is pure
// Go, and needs a display only to play.
package main

import (
	"os"

	"playbench/app/internal/cli"
	"playbench/app/internal/program"
	"playbench/runtime/player"
)

func main() {
	os.Exit(cli.Run(cli.Program{
		Name: "playbench-player", Version: program.Version, Language: program.SystemLanguage(),
		Serve: player.Serve, Play: player.Play, Watch: player.Watch,
	}))
}
