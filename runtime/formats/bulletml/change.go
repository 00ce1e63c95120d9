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
	return term.within(0, max(1, math.Floor(fastest/math.Abs(gain.size()))))
}

func (r *runner) changeDirection(e *element, in scope) []command {
	direction, term := e.child("direction"), r.term(e, in)
	over := term.within(1, longest)
	if direction.kind != "sequence" {
		aim := r.heading(direction, in, heading{})
		return []command{{verb: steer, from: aim.from, angle: aim.angle.angle(), over: over}}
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
		c.speed = r.velocity(speed, in).speed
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
