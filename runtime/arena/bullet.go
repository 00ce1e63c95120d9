package arena

import (
	"math"
	"slices"

	"playbench/runtime/content"
)

const (
	minPower     = 0.1
	maxPower     = 3.0
	bulletRadius = 3.0
	// topSpeed is that of a bullet with no power.
	topSpeed = 20.0
)

// Bullet is a shot in flight.
type Bullet struct {
	Point
	// Step is how far it flies in a turn.
	Step  Point   `json:"step"`
	Power float64 `json:"power"`
	Owner int     `json:"owner"`

	spent bool
}

func (b *Bullet) damage() float64 { return 4*b.Power + 2*max(0, b.Power-1) }

func (b *Bullet) from() Point { return b.minus(b.Step) }

func (r *Round) fire(t *Tank) {
	asked := t.Shoot
	t.Shoot = false
	if !asked || t.Heat > 0 || t.Health < minPower-epsilon {
		return
	}
	power := min(max(t.Power, minPower), maxPower, t.Health)
	t.lose(power)
	t.tally.Shots++
	r.recentLoss += power
	t.Heat += 1 + power/5
	step := Direction(r.aim(t)).times(topSpeed - 3*power)
	r.bullets = append(r.bullets, Bullet{Point: t.Point, Step: step, Power: power, Owner: t.seat})
	r.burst(Shot, t.Point, t.seat, power)
}

// aim is the heading at which a tank's shot leaves. Nothing has moved since its last sighting.
func (r *Round) aim(t *Tank) float64 {
	aligned := asHeading(t.Turret-t.Radar) == 0
	if r.rules.FireAssist && t.OnSight && aligned {
		return t.Heading + t.Spotted.Bearing
	}
	return t.Turret
}

func (r *Round) moveBullets() {
	shuffle(r.bullets, r.bulletOrder)
	for i := range r.bullets {
		b := &r.bullets[i]
		b.Point = b.plus(b.Step)
		if b.X <= bulletRadius || b.Y <= bulletRadius || b.X >= r.rules.Width-bulletRadius || b.Y >= r.rules.Height-bulletRadius {
			b.spent = true
			r.burst(Spark, b.Point, b.Owner, b.Power)
			continue
		}
		for _, victim := range r.living {
			near := math.Abs(b.X-victim.X) <= halfTank+topSpeed && math.Abs(b.Y-victim.Y) <= halfTank+topSpeed
			if near && victim.seat != b.Owner && victim.Alive && stepTouchesBox(b.from(), b.Step, victim.Point) {
				r.hit(b, victim)
				break
			}
		}
	}
	r.crossBullets()
	r.bullets = slices.DeleteFunc(r.bullets, func(b Bullet) bool { return b.spent })
}

func (r *Round) crossBullets() {
	for i := range r.bullets {
		a := &r.bullets[i]
		for j := i + 1; j < len(r.bullets) && !a.spent; j++ {
			b := &r.bullets[j]
			near := math.Abs(a.X-b.X) <= 2*topSpeed && math.Abs(a.Y-b.Y) <= 2*topSpeed
			if near && !b.spent && a.Owner != b.Owner && stepsCross(a.from(), a.Step, b.from(), b.Step) {
				a.spent, b.spent = true, true
				r.burst(Spark, a.Point, a.Owner, a.Power+b.Power)
			}
		}
	}
}

func (r *Round) hit(b *Bullet, victim *Tank) {
	b.spent = true
	shooter, damage := &r.tanks[b.Owner], b.damage()
	shooter.tally.Hits++
	victim.tally.Struck++
	counted := min(damage, victim.Health)
	shooter.score.BulletDamage += counted
	shooter.dealt[victim.seat] += counted
	if victim.lose(damage) {
		shooter.score.BulletBonus += 0.2 * shooter.dealt[victim.seat]
	}
	r.recentLoss += damage
	victim.Events.add(Hit)
	r.bursts = append(r.bursts, Burst{Point: b.Point, Kind: Impact, Seat: victim.seat, By: b.Owner, Size: damage})

	switch {
	case !shooter.Alive:
	case r.rules.Refund == content.RefundDamage:
		shooter.Health += 3 * damage
	default:
		shooter.Health += 3 * b.Power
	}
}
