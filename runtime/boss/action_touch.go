package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type touch struct {
	*actionRule
	from *content.Touch
}

func (c actionCompiler) Touch(from *content.Touch) {
	c.hit(&c.hitRule, &from.Hit)
	c.Reach = c.length(from.Range)
	c.Holds = true
	c.Heals = from.Whom != content.WhomFoes
	c.does = &touch{c.actionRule, from}
}

func (t *touch) release(g *Game, by origin, at aim) {
	from := by.source()
	reaches := func(other *actor) bool { return t.Reach == 0 || at.caster.Within(other.box, t.Reach) }
	heal := func(serial Serial) {
		if friend := g.find(serial); friend != nil {
			g.heal(friend, t.Heal)
		}
	}
	switch t.from.Whom {
	case content.WhomSelf:
		heal(from.caster)
	case content.WhomLeader:
		if from.friendly {
			heal(g.actors[0].serial)
		} else {
			heal(g.boss)
		}
	case content.WhomAllies:
		for i := range g.actors {
			ally := &g.actors[i]
			if ally != by.body && ally.friendly == from.friendly && reaches(ally) {
				g.heal(ally, t.Heal)
			}
		}
	case content.WhomFoes:
		fallthrough
	default: // A file may hold a value that is no option.
		for foe := range g.exposedFoes(from.friendly) {
			if !g.hidden(foe) && reaches(foe) {
				g.strike(foe, &t.hitRule, by.source())
			}
		}
	}
}

func (t *touch) warn(to []Warning, w Warning, at aim) []Warning {
	switch {
	case t.Heals:
		return append(to, w.of(SignPlace, plane.Around(at.caster, 0)))
	case t.Reach == 0: // It reaches anywhere, so mark its victim.
		return append(to, w.of(SignPlace, plane.Disc(at.point, 20*plane.P)))
	default:
		return append(to, w.of(SignStrike, plane.Around(at.caster, t.Reach)))
	}
}

func (t *touch) draw(s sketch) {
	switch {
	case t.from.Whom == content.WhomSelf || t.from.Whom == content.WhomLeader:
		const arm, halfWidth = 10 * plane.P, 7 * plane.P / 2
		cross := s.caster.Above(16 * plane.P)
		s.solid(plane.Around(plane.Box{Centre: cross, Half: plane.Vec{X: arm, Y: halfWidth}}, 0))
		s.solid(plane.Around(plane.Box{Centre: cross, Half: plane.Vec{X: halfWidth, Y: arm}}, 0))
	case t.Reach > 0:
		s.aroundCaster(t.from.Range)
	default:
		s.dashes(s.caster.Edge(plane.Direction{X: plane.Unit}), s.target.Edge(plane.Direction{X: -plane.Unit}))
	}
	start := s.target.Centre.Add(plane.Vec{Y: s.target.Half.Y + 6*plane.P})
	arrow := func(shove *content.Shove, by plane.Length) {
		if shove != nil {
			s.arrow(start, plane.Direction{X: plane.Unit}, by)
			s.measure(start.Add(plane.Vec{X: by / 2, Y: 10 * plane.P}), shove.Distance)
		}
	}
	arrow(t.from.Hit.Pull, -t.Pull.Distance)
	arrow(t.from.Hit.Push, t.Push.Distance)
}

func (t *touch) handles(h handleMaker, at aim) {
	if t.from.Whom == content.WhomFoes || t.from.Whom == content.WhomAllies {
		h.limit("touch/range", at.caster, t.Reach)
	}
}
