package arena

import "math"

// ram is a collision that the rammer caused.
type ram struct {
	rammer, victim *Tank
	fatal          bool
}

// move plays one tank's part of a turn.
func (r *Round) move(t *Tank) {
	t.Heat = snapToZero(max(0, t.Heat-r.rules.Cooling))
	turned, from := t.turnParts(), t.Point
	t.pickVelocity()
	t.travel = Point{}
	if t.Velocity != 0 {
		t.travel = t.ahead.of(t.Heading).times(t.Velocity)
		t.Point = from.plus(t.travel)
		r.meetWalls(t)
	}
	if t.Velocity != 0 || t.Point != from {
		r.meetRobots(t, from)
	}
	t.Scanning = turned || t.Point != from
}

// meetWalls pulls a tank that has left the field back along its step.
func (r *Round) meetWalls(t *Tank) {
	over := t.minus(r.rules.Inside(t.Point))
	share := 0.0
	if math.Abs(over.X) > epsilon {
		share = over.X / t.travel.X
	}
	if math.Abs(over.Y) > epsilon {
		share = max(share, over.Y/t.travel.Y)
	}
	t.Point = r.rules.Inside(t.minus(t.travel.times(share)))
	if share > 0 {
		t.halt()
		t.lose(r.rules.WallDamage)
		t.tally.Walls++
		t.Events.add(WallCollide)
		r.burst(Bump, t.Point, t.seat, r.rules.WallDamage)
	}
}

// meetRobots undoes the step of a tank that drove into another.
func (r *Round) meetRobots(t *Tank, from Point) {
	for _, other := range r.living {
		bothAlive := t.Alive && other.Alive
		if other == t || !bothAlive || !Overlap(t.Point, other.Point) || !t.drivesAt(other) {
			continue
		}
		t.Point = from
		t.halt()
		t.lose(r.rules.RamDamage)
		r.rams = append(r.rams, ram{t, other, other.lose(r.rules.RamDamage)})
		r.recentLoss += 2 * r.rules.RamDamage
		t.Events.add(RobotCollide)
		other.Events.add(RobotCollide)
		r.burst(Bump, t.plus(other.Point).times(0.5), other.seat, r.rules.RamDamage)
		return
	}
}

func (t *Tank) drivesAt(other *Tank) bool { return t.travel.dot(other.minus(t.Point)) > epsilon }

// scoreRams runs when every tank has moved, so that whether the victim was
// driving at the rammer does not depend on which of them moved first.
func (r *Round) scoreRams() {
	for _, ram := range r.rams {
		ram.rammer.dealt[ram.victim.seat] += r.rules.RamDamage
		if ram.victim.drivesAt(ram.rammer) {
			continue
		}
		ram.rammer.score.RamDamage += 2 * r.rules.RamDamage
		if ram.fatal {
			ram.rammer.score.RamBonus += 0.3 * ram.rammer.dealt[ram.victim.seat]
		}
	}
	r.rams = r.rams[:0]
}
