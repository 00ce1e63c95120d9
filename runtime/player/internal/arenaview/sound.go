package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/content"
)

// sound plays the effects of a turn.
func (r *run) sound(frame arena.Frame) {
	for _, burst := range frame.Bursts {
		switch burst.Kind {
		case arena.Shot:
			r.host.Sound(content.CueShot)
		case arena.Bump:
			r.host.Sound(content.CueBump)
		case arena.Impact:
			r.host.Sound(content.CueHit)
		case arena.Wreck:
			r.host.Sound(content.CueBlast)
		case arena.Spark:
		}
	}
}
