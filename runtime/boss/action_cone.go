package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type cone struct {
	*actionRule
	from    *content.Cone
	opening plane.Angle
}

func (c actionCompiler) Cone(from *content.Cone) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Stride, c.Reach = from.Color, max(1, c.stride(from.Speed)), c.length(from.Range)
	c.does = &cone{c.actionRule, from, c.angle(from.Opening)}
}

// region is all that the cone will cover. A full circle starts at the caster's centre.
func (c *cone) region(at aim) plane.Shape {
	if c.opening >= plane.FullTurn {
		return plane.Sector(at.caster.Centre, at.heading, c.Reach, c.opening)
	}
	return plane.Sector(at.edge(), at.heading, c.Reach, c.opening)
}

func (c *cone) release(g *Game, by origin, at aim) {
	g.launch(by, c, c.region(at).Origin.Centre, at.heading)
}

func (c *cone) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPath, c.region(at)))
}

func (c *cone) advance(g *Game, h *hazard) bool {
	before := plane.Sector(h.at, h.heading, h.flown, c.opening)
	h.flown = min(c.Stride*plane.Length(h.age), c.Reach)
	now := before
	now.Reach = h.flown
	for foe := range g.exposedFoes(h.from.friendly) {
		if now.Touches(foe.hitBox()) && h.claimHit(before.Touches(foe.before())) {
			g.strike(foe, &c.hitRule, h.from)
		}
	}
	return h.flown < c.Reach
}

func (c *cone) show(h *hazard, s *Scene) {
	s.Warnings = append(s.Warnings, h.warning(SignCone, plane.Sector(h.at, h.heading, c.Reach, c.opening)))
}

func (c *cone) draw(s sketch) {
	region := c.region(s.aim)
	s.region(region)
	if c.opening < plane.FullTurn {
		region.Heading = region.Heading.Turned(region.Opening.Mirrored())
	}
	s.measure(region.End(), c.from.Range)
}

func (c *cone) handles(h handleMaker, at aim) {
	from := c.region(at).Origin.Centre
	h.along("cone/range", from, at.heading, c.Reach)
	h.spread("cone/opening", from, at.heading, c.Reach, c.opening)
}
