package content

// Ticks is a time in the boss mode.
type Ticks int32

// Second is the number of ticks in a second.
const Second Ticks = 60

// TicksOf rounds seconds to the nearest tick.
func TicksOf(seconds Decimal) Ticks { return Fixed(seconds).Ticks(Unscaled) }

// Seconds is t to the nearest thousandth of a second.
func (t Ticks) Seconds() Decimal { return Decimal(nearest(int64(t)*int64(One), int64(Second))) }

// Factor is how far a phase is weakened, in millionths.
type Factor int64

// Unscaled is the factor of 100%.
const Unscaled Factor = 1_000_000

// Percent is f as a percentage.
func (f Factor) Percent() Decimal { return Decimal(nearest(int64(f), 10)) }

// Factor is the factor of a phase of whose minions so many were killed while
// calm. A kill ratio r is Factor(r, 1) in any common unit.
func (b *Boss) Factor(killed, spawned int64) Factor {
	if spawned == 0 {
		return Unscaled
	}
	// Rounding the loss down keeps an exact half of a scaled value rounding up.
	return Unscaled - (Unscaled-Factor(b.Floor)*10)*Factor(killed)/Factor(spawned)
}

// Samples returns the factors at which scaled values are shown and exported:
// none, half and all of the minions killed. They are 100%, 70% and 40% unless
// the author moves the floor.
func (b *Boss) Samples() [3]Factor { return [3]Factor{Unscaled, b.Factor(1, 2), b.Factor(1, 1)} }

// Fixed is a number that is not marked as scaled.
func Fixed(value Decimal) Scalable { return Scalable{Value: value} }

// nearest divides and rounds to nearest, halves away from zero.
func nearest(n, by int64) int64 {
	if n < 0 {
		return -nearest(-n, by)
	}
	return (n + by/2) / by
}

// in counts s, weakened, in units of which there are perOne to 1. It rounds once.
func (s Scalable) in(perOne int64, f Factor) int64 {
	if !s.Scaled {
		f = Unscaled
	}
	const largest = 1_000_000 * One // The greatest maximum of a field; it keeps the product in range.
	return nearest(int64(min(max(s.Value, -largest), largest))*int64(f)*perOne, int64(One)*int64(Unscaled))
}

// At is a length, a speed, an angle or a share under a factor.
func (s Scalable) At(f Factor) Decimal { return Decimal(s.in(int64(One), f)) }

// Whole is a health, a damage or a count under a factor.
func (s Scalable) Whole(f Factor) int { return int(s.in(1, f)) }

// Ticks is a time under a factor.
func (s Scalable) Ticks(f Factor) Ticks {
	s.Value = min(s.Value, 100_000*One)
	return Ticks(s.in(int64(Second), f)) //nolint:gosec // At most six million.
}

// Weakened is the value that a run uses for a number under a factor, rounded
// as the rules say for its field.
func (n *Node) Weakened(f Factor) Decimal {
	s, scalable := As[Scalable](n)
	switch {
	case !scalable || !s.Scaled:
		return n.Number()
	case n.Field.Whole:
		return max(Whole(s.Whole(f)), n.Field.Min)
	case n.Field.Unit == "unit.seconds":
		return s.Ticks(f).Seconds()
	default:
		return s.At(f)
	}
}

// Share is the width of a phase's segment of the health bar, in HP: a hit of a
// hit-count phase counts as one punch. The hero may be nil.
func (p *Phase) Share(f Factor, hero *BossHero) int64 {
	share := int64(max(p.Health.Whole(f), 1))
	if p.CountsHits && hero != nil {
		share *= int64(max(hero.PunchDamage, 1))
	}
	return share
}
