// Package player runs the games on Ebitengine: hidden, for the editor's
// viewport (Serve), or in a window of their own (Play).
//
// Ebitengine runs once in a process and needs its main goroutine, so call one
// of the two, once, from there.
package player

import (
	"playbench/runtime/player/internal/arenaview"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/rpgview"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

// modes lists the kinds of game, a line for each.
func modes() session.Modes {
	return session.Modes{
		wire.RPG:   rpgview.Start,
		wire.Boss:  bossview.Start,
		wire.Arena: arenaview.Start,
	}
}
