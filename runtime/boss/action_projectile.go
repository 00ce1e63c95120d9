package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// shotStep is the furthest that a shot moves between two tests, so that it jumps nothing.
	shotStep = 6 * plane.P
	// extraShotAngle is how much wider a volley spreads for each shot that upgrades add.
	extraShotAngle = 10 * plane.Degree
	// mostWarned is the most shots of one release that each get a warning. More are shown as a fan.
	mostWarned = 24
	// mostPaths is how many shots may have their paths drawn before those hide the pattern.
	mostPaths = 16
)

type projectile struct {
	*actionRule
	from   *content.Projectile
	count  int
	spread plane.Angle
	half   plane.Vec
	homing plane.Direction // the most that a shot turns in a tick
}

func (c actionCompiler) Projectile(from *content.Projectile) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Stride, c.Reach = from.Color, max(1, c.stride(from.Speed)), c.length(from.Range)
	c.DrawsRepeats = true
	c.does = &projectile{
		actionRule: c.actionRule, from: from,
		count:  max(1, from.Count.Whole(c.factor)) + c.bonus.Shots,
		spread: min(c.angle(from.Spread)+extraShotAngle*plane.Angle(c.bonus.Shots), plane.FullTurn),
		half:   c.half(from.Width, from.Height),
		homing: (c.angle(from.Homing) / plane.Angle(content.Second)).Direction(),
	}
}

// path is the strip that one shot of a volley flies along. Shots spread evenly about the aim, and a full ring starts at it.
func (p *projectile) path(at aim, shot int) plane.Shape {
	n, count := plane.Angle(shot), plane.Angle(p.count)
	switch {
	case count == 1:
	case p.spread >= plane.FullTurn:
		at.heading = at.heading.Turned((plane.FullTurn * n / count).Direction())
	default:
		at.heading = at.heading.Turned((p.spread*n/(count-1) - p.spread/2).Direction())
	}
	return plane.Strip(at.edge(), at.heading, p.Reach, max(p.half.X, p.half.Y))
}

func (p *projectile) release(g *Game, caster *actor, _ int, at aim) {
	for n := range p.count {
		path := p.path(at, n)
		launched := g.launch(caster, p, path.Origin.Centre, path.Heading)
		if !launched {
			return
		}
	}
}

func (p *projectile) warn(to []Warning, w Warning, at aim) []Warning {
	if p.count > mostWarned {
		fan := plane.Sector(at.caster.Centre, at.heading, p.Reach, p.spread)
		fan.HalfWidth = max(p.half.X, p.half.Y)
		return append(to, w.of(SignPath, fan))
	}
	for n := range p.count {
		to = append(to, w.of(SignPath, p.path(at, n)))
	}
	return to
}

func (p *projectile) show(h *hazard, s *Scene) {
	// Filled in place, since copying thousands of finished shots is slow.
	s.Shots = append(s.Shots, Shot{})
	shot := &s.Shots[len(s.Shots)-1]
	shot.Serial, shot.Box.Centre, shot.Box.Half = h.serial, h.at, p.half
	shot.Velocity, shot.Path = h.heading.Times(p.Stride), p.Path
	shot.Sprite, shot.Color, shot.Friendly = p.from.Sprite, p.Color, h.from.friendly
}

func (p *projectile) advance(g *Game, h *hazard) bool {
	var left plane.Length
	if h.age > 0 {
		if p.homing.Y != 0 {
			p.steer(g, h)
		}
		left = max(0, min(p.Stride, p.Reach-h.flown))
	}
	for first := true; first || left > 0; first = false {
		before := plane.Box{Centre: h.at, Half: p.half}
		step := min(left, shotStep)
		h.at = h.at.Add(h.heading.Times(step))
		h.flown += step
		left -= step
		spent := p.strikeTouched(g, h, before, first)
		if spent || !g.fight.walls.Fits(plane.Box{Centre: h.at}) {
			return false
		}
	}
	return h.flown < p.Reach
}

// strikeTouched strikes what a shot touches, and reports whether that used it up.
func (p *projectile) strikeTouched(g *Game, h *hazard, before plane.Box, first bool) (spent bool) {
	now := plane.Box{Centre: h.at, Half: p.half}
	meet := func(foe *actor) {
		if spent || !now.Within(foe.box, 0) || !g.exposed(foe) {
			return
		}
		was := foe.box
		if first {
			was = foe.before()
		}
		if !p.from.Piercing || h.claimHit(before.Within(was, 0)) {
			g.strike(foe, &p.hitRule, h.from)
			spent = !p.from.Piercing
		}
	}
	if h.from.friendly {
		g.crowd.near(g.actors, now, meet)
	} else {
		meet(&g.actors[0])
	}
	return spent
}

func (p *projectile) steer(g *Game, h *hazard) {
	turn, target := p.homing, g.target(h.from.friendly)
	if target == nil {
		return
	}
	to := target.box.Centre.Sub(h.at)
	if h.heading.Along(to)*plane.Unit >= to.Len()*plane.Length(turn.X) {
		h.heading = to.Direction()
		return
	}
	if h.heading.Across(to) < 0 {
		turn = turn.Mirrored()
	}
	// Through a vector, so that rounding does not shorten the heading turn by turn.
	h.heading = h.heading.Turned(turn).Times(100 * plane.P).Direction()
}

// draw shows the shots as they stand just after the last is thrown, which is when a pattern shows best.
func (p *projectile) draw(s sketch) {
	between := p.Stride * plane.Length(p.Every)
	train := between * plane.Length(p.Repeats-1)
	flown := max(p.Reach/10, (p.Reach-train)*4/10) + train - between*plane.Length(s.repeat)
	showPaths := s.repeat == 0 && p.count <= mostPaths || p.count*p.Repeats <= mostPaths
	for n := range p.count {
		path := p.path(s.aim, n)
		s.include(path.End().Pixels())
		if showPaths {
			s.add(Mark{Points: pixels(path.Origin.Centre, path.End()), Stroke: 0.45})
		}
		if n == 0 {
			s.measure(path.End(), p.from.Range)
		}
		if flown <= p.Reach {
			s.solid(plane.Disc(path.Origin.Centre.Add(path.Heading.Times(flown)), path.HalfWidth))
		}
	}
}

func (p *projectile) handles(h handleMaker, at aim) {
	h.along("projectile/range", at.edge(), at.heading, p.Reach)
	if p.count > 1 {
		h.spread("projectile/spread", at.caster.Centre, at.heading, p.Reach, p.spread)
	}
}
