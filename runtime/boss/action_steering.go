package boss

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type steer struct {
	unseen
	over content.Ticks
}

func (c actionCompiler) Steer(from *content.Steer) {
	c.Aim.From = cmp.Or(c.Aim.From, content.FromTarget)
	c.Steers = true
	c.does = &steer{over: c.ticks(from.Over)}
}

func (s *steer) release(_ *Game, by origin, at aim) {
	m := by.steered()
	m.face(m.heading())
	m.curve = nil
	m.angle.begin(int64(m.heading()+(at.bearing()-m.heading()).Shortest()), s.over)
}

type curve struct {
	unseen
	*actionRule
}

func (c actionCompiler) Curve(from *content.Curve) {
	c.Rate, c.Duration, c.Orbits = c.angle(from.Rate), c.ticks(from.Duration), from.Orbits
	c.Steers = true
	c.does = &curve{actionRule: c.actionRule}
}

func (c *curve) release(_ *Game, by origin, _ aim) {
	m := by.steered()
	m.face(m.heading()) // It takes over from a steer at once.
	m.curve, m.curved = c.actionRule, 0
}

type speedChange struct {
	unseen
	speed plane.Length
	adds  bool
	over  content.Ticks
}

func (c actionCompiler) SpeedChange(from *content.SpeedChange) {
	c.Steers = true
	c.does = &speedChange{speed: c.stride(from.Speed), adds: from.Adds, over: c.ticks(from.Over)}
}

func (s *speedChange) release(_ *Game, by origin, _ aim) {
	speed := &by.steered().speed
	if s.adds {
		speed.beginSpeed(speed.length()+s.speed, s.over)
	} else {
		speed.beginSpeed(s.speed-by.baseSpeed(), s.over)
	}
}

type drift struct {
	unseen
	by   plane.Vec
	adds bool
	over content.Ticks
}

func (c actionCompiler) Drift(from *content.Drift) {
	c.Steers = true
	c.does = &drift{by: plane.Vec{X: c.stride(from.X), Y: c.stride(from.Y)}, adds: from.Adds, over: c.ticks(from.Over)}
}

func (d *drift) release(_ *Game, by origin, _ aim) {
	m, to := by.steered(), d.by
	if d.adds {
		to = to.Add(plane.Vec{X: m.driftX.length(), Y: m.driftY.length()})
	}
	m.driftX.beginSpeed(to.X, d.over)
	m.driftY.beginSpeed(to.Y, d.over)
}
