package rpgview

import (
	"image"
	"math"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

const (
	itemsKey     wire.Key = "I"
	equipmentKey wire.Key = "B"
)

// waitTicks pass between two steps of the characters while the hero stands still.
const waitTicks = session.TicksPerSecond / 3

// goal is where a click has sent the hero: to a cell or, unless that is nil, to a character wherever it goes.
type goal struct {
	cell      image.Point
	character *walker
}

func menuButton() draw.Rect { return draw.R(draw.Width-margin-92, margin, 92, 44) }

func (v *view) offerMap() {
	open := draw.Button{Rect: menuButton().Inset(4), Label: locale.M("rpg.view.menu"), Choose: func() { v.open(menuScreen) }}
	v.menu.aside = []draw.Button{open}
}

func (v *view) controlMap(in *input.Snapshot) {
	if in.Any() {
		v.goal, v.hinted = nil, true
	}
	dx, dy := in.Nudge()
	onHUD := hudRect().Under(in.Pointer) || menuButton().Under(in.Pointer)
	switch {
	case in.Pressed(itemsKey, wire.PadNorth):
		v.open(menuScreen)
		v.chooseCommand("rpg.items")
	case in.Pressed(equipmentKey, wire.PadWest) && hasEquipment(v.game.Project()):
		v.open(menuScreen)
		v.chooseCommand("rpg.view.equipment")
	case in.Cancelled() || in.Pressed(wire.PadStart, wire.MouseRight) || in.Clicked() && onHUD:
		v.open(menuScreen)
	case in.Typed(wire.MouseLeft) && in.Pointer.Inside && !onHUD:
		v.setGoal(v.camera().ToWorld(draw.Pt(in.Pointer.X, in.Pointer.Y)))
		if in.Clicked() {
			v.approachGoal()
		}
	case dx != 0 || dy != 0:
		v.play(rpg.Input{Action: toward(float64(dx), float64(dy))})
	}
}

func (v *view) setGoal(at draw.Point) {
	v.goal = &goal{cell: image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))}
	for _, w := range v.crowd.characters {
		if w.cell == v.goal.cell {
			v.goal.character = w
		}
	}
}

// approachGoal takes one step. The walk ends with the first that does more than move the hero.
func (v *view) approachGoal() {
	from, to := v.game.Position(), v.goal
	if to.character != nil {
		to.cell = to.character.cell
	}
	v.goal = nil
	next := to.cell
	if distance(from, next) != 1 {
		path := v.pathBetween(from, next, v.caution())
		if len(path) == 0 {
			return
		}
		next = path[0]
	}
	v.play(rpg.Input{Action: toward(float64(next.X-from.X), float64(next.Y-from.Y))})
	_, _, moved := v.animating(rpg.Moved)
	if moved && len(v.pending) == 1 && v.game.Screen() == rpg.MapScreen && next != to.cell {
		v.goal = to
	}
}

// passTime walks on to a goal, or else lets the characters walk.
func (v *view) passTime() {
	switch {
	case v.goal != nil && len(v.crowd.leader().route) == 0:
		v.approachGoal()
	case v.goal == nil && v.sinceInput >= waitTicks && !v.Resting() && !v.tape.Ahead() && v.game.Lively():
		idle := v.idle
		v.play(rpg.Input{Action: rpg.Wait})
		if v.game.Screen() == rpg.MapScreen {
			v.idle = idle
		}
	}
}
