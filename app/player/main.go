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
	p := program.New("playbench-player")
	p.Serve, p.Play, p.Watch = player.Serve, player.Play, player.Watch
	os.Exit(cli.Run(p))
}
