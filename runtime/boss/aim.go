package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// maxLead is the furthest ahead that an aim leads its target.
const maxLead = 3 * content.Second

// aim is where one release of an action goes.
type aim struct {
	caster  plane.Box
	point   plane.Vec
	heading plane.Direction
	// angle is the heading, if exact is set. Turning by it again and again loses nothing.
	angle plane.Angle
	exact bool
	draw  chance.Hash
}

// edge is where the heading leaves the caster.
func (a aim) edge() plane.Vec { return a.caster.Edge(a.heading) }

// targetBox returns the box of a's target and how it last moved.
func (g *Game) targetBox(a *actor, skill *skillRule) (plane.Box, plane.Vec) {
	if a.serial == g.actors[0].serial && skill.Trigger != content.TriggerAuto {
		return plane.Box{Centre: g.aim}, plane.Vec{}
	}
	if target := g.target(a.friendly); target != nil {
		return target.box, target.moved
	}
	return plane.Box{Centre: a.box.Centre.Add(a.facing.Times(100 * plane.P))}, plane.Vec{}
}

// aimRule is an action's own aim, or has no From. Its angle is drawn from Angle up to Angle+Above.
type aimRule struct {
	From         content.Bearing
	Angle, Above plane.Angle
}

// bearing is the heading as an angle.
func (a aim) bearing() plane.Angle {
	if a.exact {
		return a.angle
	}
	return a.heading.Angle()
}

// aimOf aims one release of an action.
func (g *Game) aimOf(by origin, action *actionRule) aim {
	if by.body == nil || by.from != "" {
		return g.ownAim(by, action)
	}
	skill := by.body.skill(by.skill)
	target, moved := by.body.casts[by.skill].mark, plane.Vec{}
	if skill.Aim == content.AimAtRelease || skill.Aim == content.AimLeading {
		target, moved = g.targetBox(by.body, skill)
	}
	at := skill.aim(action, by.turn, by.body.box, target, moved)
	at.draw = by.draw
	return at
}

// ownAim aims by an angle. What lands does so as far away as the target is or, from a shot that has no aim, where that is.
func (g *Game) ownAim(by origin, action *actionRule) aim {
	at := aim{caster: by.box(), angle: by.motion().heading(), exact: true, draw: by.draw}
	var toTarget plane.Vec
	if by.from != "" {
		toTarget = g.targetOf(by).Sub(at.caster.Centre)
	}
	switch last := by.last(); {
	case by.from == content.FromLastShot && last.fired:
		at.angle = plane.Angle(last.angle)
	case by.from == content.FromTarget, by.from == content.FromLastShot:
		at.angle = toTarget.Direction().Angle()
	case by.from == content.FromRight:
		at.angle = 0
	}
	at.angle = (at.angle + by.angle + by.turn) % plane.FullTurn
	at.heading = at.angle.Direction()
	distance := toTarget.Len()
	if action.Throw > 0 {
		distance = min(distance, action.Throw)
	}
	at.point = at.caster.Centre.Add(at.heading.Times(distance))
	return at
}

// targetOf is where the target now stands or, for a shot that has none, a point ahead.
func (g *Game) targetOf(by origin) plane.Vec {
	if by.body != nil {
		target, _ := g.targetBox(by.body, by.body.skill(by.skill))
		return target.Centre
	}
	if target := g.target(by.shot.from.friendly); target != nil {
		return target.box.Centre
	}
	return by.shot.at.Add(by.shot.heading.Times(100 * plane.P))
}

// aim aims an action, turned by its repeats, at a target that moves so far in a tick.
func (s *skillRule) aim(action *actionRule, turn plane.Angle, caster, target plane.Box, moved plane.Vec) aim {
	point := target.Centre
	switch s.Aim {
	case content.AimAtCast, content.AimAtRelease:
	case content.AimLeading:
		var ahead int64
		if action.Lands {
			ahead = int64(action.Duration)
		} else if action.Stride > 0 {
			ahead = int64(caster.Gap(target) / action.Stride)
		}
		point = point.Add(moved.Times(min(ahead, int64(maxLead))))
	case content.AimAngle:
		point = caster.Centre.Add(s.Heading.Times(max(plane.P, point.Sub(caster.Centre).Len())))
	case content.AimPlace:
		point = s.Offset
	case content.AimOffset:
		halves := target.Half.Add(action.Clearance)
		point = point.Add(plane.Vec{X: beyond(halves.X, s.Offset.X), Y: beyond(halves.Y, s.Offset.Y)})
	}
	to := point.Sub(caster.Centre)
	heading := to.Direction()
	if s.Aim == content.AimAngle {
		heading = s.Heading
	}
	if turn != 0 {
		heading = heading.Turned(turn.Direction())
		point = caster.Centre.Add(heading.Times(to.Len()))
	}
	if action.Throw > 0 && to.Len() > action.Throw {
		point = caster.Centre.Add(heading.Times(action.Throw))
	}
	return aim{caster: caster, point: point, heading: heading}
}

// beyond turns a gap between two boxes into a distance between their centres.
func beyond(halves, gap plane.Length) plane.Length {
	return gap + halves*min(max(gap, -1), 1)
}
