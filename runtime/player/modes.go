// Package player runs the games on Ebitengine: hidden, for the editor's
// viewport (Serve), or in a window of their own (Play).
//
// Ebitengine runs once in a process and needs its main goroutine, so call one
// of the two, once, from there.
package player

import (
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/player/internal/arenaview"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/rpgview"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg/rpgmode"
)

// modes lists the kinds of game, a line for each.
func modes() []session.Mode {
	return []session.Mode{
		{Mode: rpgmode.Mode(), Start: rpgview.Start},
		{Mode: bossmode.Mode(), Start: bossview.Start},
		{Mode: arenamode.Mode(), Start: arenaview.Start},
	}
}
