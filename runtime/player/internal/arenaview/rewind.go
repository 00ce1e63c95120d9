package arenaview

import (
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/replay"
)

func (r *run) Tape() *replay.Tape {
	if r.choosing {
		return nil
	}
	return r.tape
}

func (r *run) Show(tape *replay.Tape) {
	r.tape, r.game = tape, tape.Game().(*arenamode.Game)
	r.effects, r.skipping, r.finishing, r.waited, r.stop = effects{}, false, false, 0, nil
	if r.game.Stage != arenamode.Fighting {
		r.waited = boardDelay
	}
	for seat, tank := range r.game.Frame.Tanks {
		if !tank.Alive && r.game.Match.Entrants[seat].Fault == nil {
			r.effects.wrecks = append(r.effects.wrecks, tank)
		}
	}
}

func (r *run) Watch() { r.Tick(&input.Snapshot{}) }

// drawGhost draws the tanks of the earlier run, as outlines in their colours.
func (r *run) drawGhost(c *draw.Canvas) {
	ghost, ok := r.tape.Ghost().(*arenamode.Game)
	if !ok {
		return
	}
	for seat, tank := range ghost.Frame.Tanks {
		if !tank.Alive {
			continue
		}
		color, body := mix(draw.ColorOf(ghost.Colors[seat]), draw.White, 0.4), facing(tank.Point, tank.Heading)
		body.box(c, -18, -19, 18, 19, color.Fade(0.2))
		c.Loop([]draw.Point{body.at(-18, -19), body.at(18, -19), body.at(18, 19), body.at(-18, 19)}, 2, color.Fade(0.7))
		c.Line(point(tank.Point), facing(tank.Point, tank.Turret).at(0, 30), 4, color.Fade(0.7))
	}
}
