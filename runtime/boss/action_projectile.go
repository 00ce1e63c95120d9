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
	// longestStand is how long a shot stays once it stands still and its timeline is over.
	longestStand = 10 * content.Second
)

type projectile struct {
	*actionRule
	from   *content.Projectile
	count  int
	spread plane.Angle
	shape  shotShape
	half   plane.Vec       // of a box that holds a shot at any heading
	homing plane.Direction // the most that a shot turns in a tick
	// steered is set unless its shots fly on at one speed, up to a wall.
	steered bool
}

func (c actionCompiler) Projectile(from *content.Projectile) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Stride, c.Reach = from.Color, c.stride(from.Speed), c.length(from.Range)
	p := &projectile{
		actionRule: c.actionRule, from: from,
		count:  max(1, from.Count.Whole(c.factor)) + c.bonus.Shots,
		spread: min(c.angle(from.Spread)+extraShotAngle*plane.Angle(c.bonus.Shots), plane.FullTurn),
		shape:  shotShape{c.half(from.Width, from.Height), from.Sprite.IsShape()},
		homing: (c.angle(from.Homing) / plane.Angle(content.Second)).Direction(),
	}
	p.half = p.shape.reach()
	p.steered = len(from.Actions) > 0 || c.Stride <= 0 || from.SpeedBase != content.SpeedAlone || from.AtWall != content.WallEnds
	c.shotTimeline(&c.Carries, c.place.within("/projectile/actions"), from.Actions)
	c.does = p
}

// turn is how far from the aim one shot of a volley flies. Shots spread evenly about the aim, and a full ring starts at it.
func (p *projectile) turn(shot int) plane.Angle {
	n, count := plane.Angle(shot), plane.Angle(p.count)
	switch {
	case count == 1:
		return 0
	case p.spread >= plane.FullTurn:
		return plane.FullTurn * n / count
	default:
		return p.spread*n/(count-1) - p.spread/2
	}
}

// path is the strip that one shot of a volley sets out along.
func (p *projectile) path(at aim, shot int) plane.Shape {
	if p.count > 1 {
		at.heading = at.heading.Turned(p.turn(shot).Direction())
	}
	start := at.caster.Centre
	if !p.from.FromCentre {
		start = at.edge()
	}
	return plane.Strip(start, at.heading, p.Reach, p.shape.halfWidth())
}

// shot draws the random ranges anew for each shot of a volley.
func (p *projectile) shot(at aim, n int) *projectile {
	if p.variants == nil || n == 0 {
		return p
	}
	return p.variants.pick(at.draw.With(int64(n)), p.actionRule).does.(*projectile)
}

// bends reports whether a shot may do anything but fly straight on for its range.
func (p *projectile) bends() bool { return p.steered || p.homing.Y != 0 }

// addedSpeed is the speed to which that of a volley's shots is added.
func (p *projectile) addedSpeed(by origin) plane.Length {
	switch p.from.SpeedBase {
	case content.SpeedOwn:
		return by.baseSpeed() + by.motion().speed.length()
	case content.SpeedLastShot:
		return plane.Length(by.last().speed)
	case content.SpeedAlone:
	}
	return 0
}

// setOut makes a new hazard one shot of a volley.
func (p *projectile) setOut(h *hazard, at aim, n int, bearing plane.Angle, added plane.Length) {
	path := p.path(at, n)
	h.at, h.heading, h.draw = path.Origin.Centre, path.Heading, h.draw+uint32(n)
	h.motion.face(bearing + p.turn(n))
	h.motion.speed.beginSpeed(added, 0)
}

func (p *projectile) release(g *Game, by origin, at aim) {
	bearing, added := at.bearing(), p.addedSpeed(by)
	*by.last() = lastShot{int32(bearing), int32(min(max(p.Stride+added, -fastest), fastest)), true}
	for n := range p.count {
		h := g.launch(by, p.shot(at, n), at.point, at.heading)
		if h == nil {
			return
		}
		p.setOut(h, at, n, bearing, added)
	}
}

// warn is for shots that fly straight. [Game.appendWarnings] does the others.
func (p *projectile) warn(to []Warning, w Warning, at aim) []Warning {
	if p.count > mostWarned {
		fan := plane.Sector(at.caster.Centre, at.heading, p.Reach, p.spread)
		fan.HalfWidth = p.shape.halfWidth()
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
	shot.Serial, shot.Box.Centre, shot.Box.Half = h.serial, h.at, p.shape.bounds(h.heading)
	shot.Size, shot.Dyed = p.shape.size, p.from.Color != ""
	shot.Velocity, shot.Heading, shot.Path = h.heading.Times(p.Stride), h.heading, p.Path
	shot.Sprite, shot.Color, shot.Friendly = p.from.Sprite, p.Color, h.from.friendly
	if !p.steered {
		return
	}
	shot.Velocity = h.motion.way(h.heading, p.Stride)
	if curve := h.motion.curve; curve != nil && curve.Orbits {
		shot.Velocity = shot.Velocity.Add(orbitStep(h.at, h.from.origin.Centre, curve.Rate/plane.Angle(content.Second)))
	}
}

func (p *projectile) advance(g *Game, h *hazard) bool {
	if p.steered {
		return p.advanceSteered(g, h)
	}
	var left plane.Length
	if h.age > 0 {
		if p.homing.Y != 0 {
			p.home(g, h)
		}
		left = max(0, min(p.Stride, p.Reach-h.flown))
	}
	for first := true; first || left > 0; first = false {
		before := h.at
		step := min(left, shotStep)
		h.at = h.at.Add(h.heading.Times(step))
		h.flown += step
		left -= step
		spent := p.mayTouch(g, h) && p.strikeTouched(g, h, before, first)
		if spent || !g.fight.walls.Free(h.at) {
			return false
		}
	}
	return h.flown < p.Reach
}

func (p *projectile) advanceSteered(g *Game, h *hazard) bool {
	var way plane.Vec
	if h.age > 0 {
		if p.homing.Y != 0 {
			p.home(g, h)
			h.motion.face(h.heading.Angle())
		}
		way = g.steerHazard(h)
		if way != (plane.Vec{}) {
			h.stood = 0
		} else if !g.keepStanding(h) {
			return false
		}
	}
	length := way.Len()
	h.flown += length
	for steps, first := length/shotStep+1, true; steps > 0 && !h.ended; steps, first = steps-1, false {
		before, step := h.at, way
		if steps > 1 {
			step = plane.Vec{X: way.X / steps, Y: way.Y / steps}
		}
		h.at, way = h.at.Add(step), way.Sub(step)
		if p.mayTouch(g, h) && p.strikeTouched(g, h, before, first) {
			return false
		}
		if p.from.AtWall == content.WallPasses || g.fight.walls.Free(h.at) {
			continue
		}
		return p.from.AtWall == content.WallBounces && bounce(g, h, before) && h.flown < p.Reach
	}
	return !h.ended && h.flown < p.Reach && g.fight.bounds().Nearest(h.at) == h.at
}

// keepStanding counts a tick in which a shot stands still, and reports whether it lasts. It uses up none of
// its range then, so it ends by time, or sooner with the phase that fired it.
func (g *Game) keepStanding(h *hazard) bool {
	if h.action.Carries == nil || h.wakes >= never {
		h.stood++
	}
	phaseOver := h.from.caster == g.boss && g.casterOfHazard(h) == nil
	return h.stood <= longestStand && !phaseOver
}

// bounce takes a shot back out of the wall that it has entered, and mirrors its way. It fails for one that began in a wall.
func bounce(g *Game, h *hazard, from plane.Vec) bool {
	free := func(x, y plane.Length) bool { return g.fight.walls.Free(plane.Vec{X: x, Y: y}) }
	freeX, freeY, m := free(h.at.X, from.Y), free(from.X, h.at.Y), &h.motion
	if !freeX || freeY == freeX {
		m.face(plane.FullTurn/2 - m.heading())
		m.driftX.now = -m.driftX.now
	}
	if !freeY || freeY == freeX {
		m.face(-m.heading())
		m.driftY.now = -m.driftY.now
	}
	h.at, h.heading = from, m.heading().Direction()
	return free(from.X, from.Y)
}

// mayTouch is a quick test, which nearly all of the enemies' shots fail.
func (p *projectile) mayTouch(g *Game, h *hazard) bool {
	return h.from.friendly || g.actors[0].hitBox().Overlaps(plane.Box{Centre: h.at, Half: p.half})
}

// strikeTouched strikes what a shot touches, and reports whether that used it up.
func (p *projectile) strikeTouched(g *Game, h *hazard, from plane.Vec, first bool) (spent bool) {
	now := plane.Box{Centre: h.at, Half: p.half}
	if g.foresight.on { // The way of a seeker ends at its target. Any other goes on, as it will if the target steps aside.
		target := g.target(h.from.friendly)
		return p.homing.Y != 0 && target != nil && now.Within(target.hitBox(), 0)
	}
	meet := func(foe *actor) {
		if spent || !p.shape.touches(now, h.heading, foe.hitBox()) || !g.exposed(foe) {
			return
		}
		if foe.serial == g.boss && g.headsForWeakPoint(h.at, h.heading) {
			return
		}
		was := foe.hitBox()
		if first {
			was = foe.before()
		}
		if !p.from.Piercing || h.claimHit(p.shape.touches(plane.Box{Centre: from, Half: p.half}, h.heading, was)) {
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

func (p *projectile) home(g *Game, h *hazard) {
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

func (p *projectile) handles(h handleMaker, at aim) {
	if !p.bends() {
		h.along("projectile/range", at.edge(), at.heading, p.Reach)
	}
	if p.count > 1 {
		h.spread("projectile/spread", at.caster.Centre, at.heading, p.Reach, p.spread)
	}
}
