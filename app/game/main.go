// Game is the player that exported games are made from. It has no command line:
// it plays the project that the export gave it.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"playbench/app/internal/program"
	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
	"playbench/runtime/player"
	"playbench/runtime/wire"
)

func main() {
	worker.ServeIfChild()
	language := program.SystemLanguage()
	project, err := carriedProject()
	if err == nil {
		err = player.Play(project, wire.Setup{Seed: rand.Uint64(), Title: true}, language) //nolint:gosec // A seed is no secret.
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, locale.New(language).Cause(err))
		os.Exit(1)
	}
}
