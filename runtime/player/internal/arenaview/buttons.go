package arenaview

import (
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
)

// matchButtons skip and leave a match that was chosen on the title screen. The editor has buttons of its own.
func (r *run) matchButtons() []draw.Button {
	if !r.setup.Title {
		return nil
	}
	buttons := []draw.Button{{Label: locale.M("arena.view.leave"), Choose: r.host.Restart}}
	if r.game.Stage != arenamode.MatchOver {
		buttons = append(buttons,
			draw.Button{Label: locale.M("arena.values.skip"), Choose: r.skipRound},
			draw.Button{Label: locale.M("arena.view.skip-match"), Choose: r.skipMatch})
	}
	return draw.Arrange(buttons, draw.R(6, draw.Height-34, 140*float64(len(buttons)), 28), len(buttons), 4)
}

func (r *run) skipRound() { r.Command(mode.Pack(arenamode.Command{SkipRound: true})) }
func (r *run) skipMatch() { r.Command(mode.Pack(arenamode.Command{SkipMatch: true})) }

// operateButtons reports whether the input was for one of them. Escape leaves, and Enter skips a round.
func (r *run) operateButtons(in *input.Snapshot) bool {
	switch {
	case !r.setup.Title:
		return false
	case in.Cancelled():
		r.host.Restart()
		return true
	case in.Confirmed() && r.game.Stage == arenamode.Fighting:
		r.skipRound()
		return true
	default:
		return in.Clicked() && new(draw.Menu).Update(in, r.matchButtons())
	}
}

func (r *run) drawButtons(c *draw.Canvas) { c.Menu(draw.Menu{Selected: -1}, r.matchButtons()) }
