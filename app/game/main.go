// Game is the player that exported games are made from. It has no command line:
// it plays the project that the export gave it.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"playbench/app/internal/alert"
	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player"
)

func main() {
	worker.ServeIfChild()
	language := locale.SystemLanguage()
	project, err := carriedProject()
	if err == nil {
		err = player.Play(project, mode.Setup{Seed: rand.Uint64(), Title: true}, language) //nolint:gosec // A seed is no secret.
	}
	if err != nil {
		text := locale.New(language).T("standalone.cannot-start", locale.Cause("Cause", err))
		fmt.Fprintln(os.Stderr, text)
		alert.Show(text)
		os.Exit(1)
	}
}
