package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// maxLead is the furthest ahead that an aim leads its target.
const maxLead = 3 * content.Second

// aim is where one release of an action goes.
type aim struct {
	caster  plane.Box
	point   plane.Vec
	heading plane.Direction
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

// aimOf aims the next release of an action of a's skill i.
func (g *Game) aimOf(a *actor, i int, action *actionRule) aim {
	skill, c := &a.kind.Skills[i], &a.casts[i]
	target, moved := c.mark, plane.Vec{}
	if skill.Aim == content.AimAtRelease || skill.Aim == content.AimLeading {
		target, moved = g.targetBox(a, skill)
	}
	return skill.aim(action, int(c.released[action.Index]), a.box, target, moved)
}

// aim aims one repeat of an action at a target that moves so far in a tick.
func (s *skillRule) aim(action *actionRule, repeat int, caster, target plane.Box, moved plane.Vec) aim {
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
	case content.AimOffset:
		halves := target.Half.Add(action.Clearance)
		point = point.Add(plane.Vec{X: beyond(halves.X, s.Offset.X), Y: beyond(halves.Y, s.Offset.Y)})
	}
	to := point.Sub(caster.Centre)
	heading := to.Direction()
	if s.Aim == content.AimAngle {
		heading = s.Heading
	}
	if turn := action.Turn * plane.Angle(repeat); turn != 0 {
		heading = heading.Turned(turn.Direction())
		point = caster.Centre.Add(heading.Times(to.Len()))
	}
	if action.Throw > 0 && to.Len() > action.Throw {
		point = caster.Centre.Add(heading.Times(action.Throw))
	}
	return aim{caster, point, heading}
}

// beyond turns a gap between two boxes into a distance between their centres.
func beyond(halves, gap plane.Length) plane.Length {
	return gap + halves*min(max(gap, -1), 1)
}
