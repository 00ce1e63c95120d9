package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type dash struct {
	*actionRule
	distance content.Scalable
}

func (c actionCompiler) Dash(from *content.Dash) {
	c.Reach, c.Duration, c.Evades = c.length(from.Distance), max(1, c.ticks(from.Duration)), from.Evades
	c.does = &dash{c.actionRule, from.Distance}
}

// heroDash is the dash that the hero has without a skill.
func heroDash(hero *content.BossHero) *actionRule {
	a := &actionRule{Reach: lengthOf(hero.DashDistance), Duration: max(1, content.TicksOf(hero.DashTime)), Evades: true}
	a.moves = &dash{actionRule: a}
	return a
}

func (d *dash) release(g *Game, by origin, at aim) {
	g.startRush(by, d, at.heading)
}

func (d *dash) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPlace, plane.Around(at.caster.Moved(at.heading.Times(d.Reach)), 0)))
}

func (*dash) warnOfRush(to []Warning, _ Warning, _ plane.Box) []Warning { return to }

func (d *dash) move(g *Game, caster *actor) {
	r := &caster.rush
	covered := func() plane.Vec { return r.heading.Times(d.Reach * plane.Length(r.elapsed) / plane.Length(d.Duration)) }
	before := covered()
	r.elapsed++
	g.fight.walls.Move(&caster.box, covered().Sub(before))
}

func (d *dash) draw(s sketch) { s.moveCaster(d.distance) }

func (d *dash) handles(h handleMaker, at aim) {
	h.along("dash/distance", at.caster.Centre, at.heading, d.Reach)
}
