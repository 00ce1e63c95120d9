package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type beam struct {
	*actionRule
	from      *content.Beam
	halfWidth plane.Length
}

func (c actionCompiler) Beam(from *content.Beam) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Reach = from.Color, c.length(from.Length)
	c.WarnsOfRepeats = true
	c.does = &beam{c.actionRule, from, c.length(from.Width) / 2}
}

func (b *beam) region(at aim) plane.Shape {
	return plane.Strip(at.edge(), at.heading, b.Reach, b.halfWidth)
}

func (b *beam) release(g *Game, caster *actor, _ int, at aim) {
	g.blast(b.actionRule, b.region(at), caster.source())
}

func (b *beam) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignStrike, b.region(at)))
}

func (b *beam) draw(s sketch) {
	region := b.region(s.aim)
	s.region(region)
	s.measure(region.End(), b.from.Length)
}

func (b *beam) handles(h handleMaker, at aim) {
	h.along("beam/length", at.edge(), at.heading, b.Reach)
	h.across("beam/width", b.region(at))
}
