// Playbench is a game editor in which the game is always running beside what you edit.
package main

import (
	"os"

	"playbench/app"
)

func main() { os.Exit(app.Main()) }
