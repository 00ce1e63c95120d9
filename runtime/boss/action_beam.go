package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type beam struct {
	*actionRule
	from      *content.Beam
	halfWidth plane.Length
	// These two apply to one that lasts.
	sweep    plane.Angle
	interval content.Ticks
}

func (c actionCompiler) Beam(from *content.Beam) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Reach = from.Color, c.length(from.Length)
	c.WarnsOfRepeats = true
	b := &beam{actionRule: c.actionRule, from: from, halfWidth: c.length(from.Width) / 2}
	if lasting := from.Lasting; lasting != nil {
		c.Lasts = max(1, c.ticks(lasting.Duration))
		b.sweep, b.interval = c.angle(lasting.Sweep), max(1, c.ticks(lasting.Interval))
	}
	c.does = b
}

// turned is how far from its aim the beam points at an age.
func (b *beam) turned(age content.Ticks) plane.Angle {
	return b.sweep*plane.Angle(age)/plane.Angle(max(1, b.Lasts-1)) - b.sweep/2
}

// region is the strip that it begins with.
func (b *beam) region(at aim) plane.Shape {
	if b.sweep != 0 {
		at.heading = at.heading.Turned(b.turned(0).Direction())
	}
	return plane.Strip(at.edge(), at.heading, b.Reach, b.halfWidth)
}

func (b *beam) release(g *Game, by origin, at aim) {
	if b.Lasts == 0 {
		g.blast(b.actionRule, b.region(at), by.source())
	} else if h := g.launch(by, b, at.caster.Centre, at.heading); h != nil {
		h.motion.face(at.bearing())
	}
}

func (b *beam) warn(to []Warning, w Warning, at aim) []Warning {
	w.Sweep = b.sweep
	return append(to, w.of(SignStrike, b.region(at)))
}

// advance keeps the beam at its caster, and ends it with that.
func (b *beam) advance(g *Game, h *hazard) bool {
	if h.age >= b.Lasts {
		return false
	}
	if h.ofBody {
		caster := g.casterOfHazard(h)
		if caster == nil || g.staggered(caster) {
			return false
		}
		h.from.origin = caster.box
	}
	h.heading = (h.motion.heading() + b.turned(h.age)).Direction()
	h.at = h.from.origin.Edge(h.heading)
	strip := plane.Strip(h.at, h.heading, b.Reach, b.halfWidth)
	g.strikeLasting(h, b.interval, strip.Touches)
	return true
}

func (b *beam) show(h *hazard, s *Scene) {
	w := h.warning(SignBeam, plane.Strip(h.at, h.heading, b.Reach, b.halfWidth))
	w.Left, w.Total, w.Sweep = b.Lasts-h.age, b.Lasts, b.turned(b.Lasts-1)-b.turned(h.age-1)
	s.Warnings = append(s.Warnings, w)
}

func (b *beam) draw(s sketch) {
	region := b.region(s.aim)
	s.region(region)
	s.measure(region.End(), b.from.Length)
	if b.sweep != 0 {
		s.outline(plane.Sector(s.caster.Centre, s.heading, b.Reach, min(max(b.sweep, -b.sweep), plane.FullTurn)))
	}
}

func (b *beam) handles(h handleMaker, at aim) {
	region := b.region(at)
	h.along("beam/length", region.Origin.Centre, region.Heading, b.Reach)
	h.across("beam/width", region)
}
