package bossview

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// dashBuffer is how many ticks a press of the dash waits for the dash to be ready.
const dashBuffer = 8

// controller turns a person's keys, mouse and gamepad into the simulation's input.
type controller struct {
	// pointing is set while the mouse aims. Without it or the right stick, skills go to the nearest enemy.
	pointing bool
	aim      plane.Vec
	dashFor  int
	// focused is set while the focus key is held, or was in the recording that is being watched.
	focused bool
}

// skillKeys lists the keys of each skill. The display names the first.
func skillKeys() [content.MaxHeroSkills][4]wire.Key {
	return [...][4]wire.Key{
		{"Q", wire.MouseLeft, wire.Digit(1), wire.PadWest},
		{"E", wire.MouseRight, wire.Digit(2), wire.PadNorth},
		{"R", wire.Digit(3), wire.PadEast, wire.PadEast},
		{"F", wire.Digit(4), wire.PadShoulder, wire.PadShoulder},
	}
}

func (h *controller) read(in *input.Snapshot, scene *boss.Scene, camera draw.Camera) boss.Input {
	h.dashFor--
	if in.Pressed(wire.KeySpace, wire.PadSouth) {
		h.dashFor = dashBuffer
	}
	stick := in.Aim != input.Axes{}
	h.pointing = in.Pointer.Inside && !stick && (h.pointing || in.PointerMoved)
	switch hero := scene.Hero.Box.Centre; {
	case stick:
		h.aim = hero.Add(directionOf(in.Aim).Times(120 * plane.P))
	case h.pointing:
		h.aim = vec(camera.ToWorld(draw.Pt(in.Pointer.X, in.Pointer.Y)))
	default:
		h.aim = nearestEnemy(scene)
	}
	h.focused = scene.CanFocus && in.Held(wire.KeyShift, "ShiftRight", wire.PadLeftShoulder)
	command := boss.Input{Move: directionOf(in.Direction()), Aim: h.aim, Dash: h.dashFor > 0, Focus: h.focused}
	for i, keys := range skillKeys() {
		command.Skills[i] = in.Held(keys[:]...)
	}
	return command
}

func directionOf(a input.Axes) plane.Direction {
	return plane.Direction{X: int32(a.X * plane.Unit), Y: int32(a.Y * plane.Unit)}
}

// nearestEnemy is where the nearest that can be hurt stands or, if there is none, a point ahead of the hero.
func nearestEnemy(scene *boss.Scene) plane.Vec {
	hero := scene.Hero.Box.Centre
	nearest, least := hero.Add(scene.Hero.Facing.Times(100*plane.P)), int64(-1)
	for i := range scene.Bodies {
		b := &scene.Bodies[i]
		d := b.Box.Centre.Sub(hero).Square()
		if !b.Friendly && !b.Closed && !b.Shielded && (least < 0 || d < least) {
			nearest, least = b.Box.Centre, d
		}
	}
	return nearest
}
