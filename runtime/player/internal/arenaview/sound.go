package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/content"
)

var burstCues = map[arena.BurstKind]content.Cue{
	arena.Shot: content.CueShot, arena.Bump: content.CueBump, arena.Impact: content.CueHit, arena.Wreck: content.CueBlast,
}

// playSounds plays those of the turn in view.
func (r *run) playSounds() {
	for _, burst := range r.game.Frame.Bursts {
		if cue, ok := burstCues[burst.Kind]; ok {
			r.host.Sound(cue)
		}
	}
}
