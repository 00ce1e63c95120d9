package bulletml

import (
	"math"

	"playbench/runtime/content"
)

// fastestTurn is the greatest rate of a curve, in degrees a tick.
const fastestTurn = 60

// term is how long a change takes. One of no time still acts only in the next tick.
func (t *translator) term(e *element, in scope) number {
	term := t.value(e.child("term"), in).whole()
	if term.high > longest {
		t.warn(e, "bulletml.shortened")
	}
	return term.within(0, longest)
}

// beforeFastest shortens a term, so that a speed which gains so much in each tick stops at the greatest there is.
func beforeFastest(term, gain number) number {
	return term.within(0, max(1, math.Floor(fastest/gain.size())))
}

// passTime keeps the ends of the changes under way where they are, though they count from a way and a speed that move to them.
func (s *state) passTime(ticks float64) {
	stillToGo := func(all number, left float64) number { return all.times(exactly(max(0, 1-ticks/left))) }
	switch {
	case s.aimLeft == 0 || s.aim.from == content.FromRight:
	case s.aimLeft <= ticks:
		s.aim = heading{from: content.FromOwnWay}
	case s.aim.from == content.FromOwnWay:
		s.aim.angle = stillToGo(s.aim.angle, s.aimLeft)
	}
	if s.speedLeft > 0 && s.speed.base == content.SpeedOwn {
		s.speed.speed = stillToGo(s.speed.speed, s.speedLeft)
	}
	s.aimLeft, s.speedLeft = max(0, s.aimLeft-ticks), max(0, s.speedLeft-ticks)
}

func (r *runner) changeDirection(e *element, in scope) []command {
	direction, term := e.child("direction"), r.term(e, in)
	over := term.within(1, longest)
	if direction.kind != "sequence" {
		r.aim, r.aimLeft = r.heading(direction, in, heading{}), over.high
		r.aim.angle = r.aim.angle.angle()
		return []command{{verb: steer, from: r.aim.from, angle: r.aim.angle, over: over}}
	}
	rate := r.value(direction, in).angle()
	switch {
	case term.high == 0:
		return nil
	case term.high == 1:
		return []command{{verb: steer, from: content.FromOwnWay, angle: rate, over: over}}
	case rate.size() > fastestTurn:
		r.fail(direction, "bulletml.turns-too-fast", limit(fastestTurn))
	}
	return []command{{verb: curve, angle: rate, over: over}}
}

func (r *runner) changeSpeed(e *element, in scope) command {
	speed, term := e.child("speed"), r.term(e, in)
	c := command{verb: changeSpeed, adds: speed.kind == "relative" || speed.kind == "sequence"}
	if speed.kind == "sequence" {
		gain := r.value(speed, in)
		term = beforeFastest(term, gain)
		c.speed = gain.times(term)
		r.checkSpeed(speed, c.speed)
	} else {
		c.speed, r.speedLeft = r.velocity(speed, in).speed, max(1, term.high)
	}
	c.over = term.within(1, longest)
	return c
}

// accel sets both axes, since a drift does. One that the file leaves alone goes on to where it was heading.
func (r *runner) accel(e *element, in scope) command {
	axes := [2]*element{e.child("horizontal"), e.child("vertical")}
	if r.file.horizontal {
		axes[0], axes[1] = axes[1], axes[0]
	}
	var by [2]number
	term, adds := r.term(e, in), true
	for i, axis := range axes {
		if axis == nil {
			continue
		}
		by[i] = r.value(axis, in)
		if r.file.horizontal && i == 1 {
			by[i] = by[i].negated()
		}
		if axis.kind == "sequence" {
			term = beforeFastest(term, by[i])
		}
	}
	for i, axis := range axes {
		switch {
		case axis == nil:
		case axis.kind == "sequence":
			by[i] = by[i].times(term)
			fallthrough
		case axis.kind == "relative":
			r.drift[i] = r.drift[i].plus(by[i]).within(-fastest, fastest)
		default:
			r.drift[i], adds = by[i], false
		}
		r.checkSpeed(e, by[i])
	}
	if !adds {
		by = r.drift
	}
	return command{verb: drift, x: by[0], y: by[1], adds: adds, over: term.within(1, longest)}
}
