package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// longestCharge is the most of a charge's run that is shown.
const longestCharge = 5000 * plane.P

type charge struct {
	*actionRule
	from        *content.Charge
	hitRecovery content.Ticks
	run         content.Scalable // in p
}

func (c actionCompiler) Charge(from *content.Charge) {
	c.hit(&c.hitRule, &from.Hit)
	c.Stride, c.Reach, c.Duration = c.stride(from.Speed), c.length(from.Radius), max(1, c.ticks(from.Duration))
	run := from.Duration
	run.Value = run.Value * from.Speed.Value / content.One * c.rules.boss.SpeedUnit / content.One
	c.does = &charge{c.actionRule, from, c.ticks(from.HitRecovery), run}
}

func (c *charge) region(at aim) plane.Shape {
	return plane.Strip(at.caster.Centre, at.heading, min(c.Stride*plane.Length(c.Duration), longestCharge), c.Reach)
}

func (c *charge) release(g *Game, by origin, at aim) {
	g.startRush(by, c, at.heading)
}

func (c *charge) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPath, c.region(at)))
}

func (c *charge) warnOfRush(to []Warning, w Warning, caster plane.Box) []Warning {
	return append(to, w.of(SignCharge, plane.Disc(caster.Centre, c.Reach)))
}

func (c *charge) move(g *Game, caster *actor) {
	r := &caster.rush
	before := plane.Box{Centre: caster.box.Centre}
	blocked := g.fight.walls.Move(&caster.box, r.heading.Times(c.Stride))
	if blocked.X {
		r.heading.X = -r.heading.X
	}
	if blocked.Y {
		r.heading.Y = -r.heading.Y
	}
	stoppedByHit := false
	for foe := range g.exposedFoes(caster.friendly) {
		// A charge that goes on hits only what it has just reached.
		justReached := c.from.StopsOnHit || r.elapsed == 0 || !before.Within(foe.before(), c.Reach)
		if justReached && foe.hitBox().Within(plane.Box{Centre: caster.box.Centre}, c.Reach) {
			g.strike(foe, &c.hitRule, caster.source())
			stoppedByHit = c.from.StopsOnHit
		}
	}
	stoppedByWall := (blocked.X || blocked.Y) && !c.from.Bounces
	if !stoppedByHit && !stoppedByWall {
		r.elapsed++
		return
	}
	cast := &caster.casts[r.skill]
	cast.elapsed += c.Duration - r.elapsed
	cast.staggered, cast.recovery = stoppedByHit, c.hitRecovery
	*r = rush{}
}

func (c *charge) draw(s sketch) {
	s.region(c.region(s.aim))
	s.moveCaster(c.run)
}

func (c *charge) handles(h handleMaker, at aim) {
	h.along("charge/duration", at.caster.Centre, at.heading, c.region(at).Reach)
	h.across("charge/radius", c.region(at))
}
