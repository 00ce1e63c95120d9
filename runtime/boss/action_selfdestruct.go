package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type selfDestruct struct {
	*actionRule
	from *content.SelfDestruct
}

func (c actionCompiler) SelfDestruct(from *content.SelfDestruct) {
	c.hit(&c.hitRule, &from.Hit)
	c.Reach, c.Ends = c.length(from.Radius), true
	c.does = &selfDestruct{c.actionRule, from}
}

func (d *selfDestruct) release(g *Game, by origin, at aim) {
	g.blast(d.actionRule, plane.Around(at.caster, d.Reach), by.source())
	if by.body == nil {
		by.shot.ended = true
	} else if !by.body.remains {
		by.body.dead = true
	}
}

func (d *selfDestruct) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignStrike, plane.Around(at.caster, d.Reach)))
}

func (d *selfDestruct) draw(s sketch) { s.aroundCaster(d.from.Radius) }

func (d *selfDestruct) handles(h handleMaker, at aim) {
	h.around("selfDestruct/radius", at.caster, d.Reach)
}
