package arena

import (
	"math"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/content"
)

// The measures of a tank, in pixels, degrees and turns.
const (
	tankSize    = float64(content.TankSize)
	MaxVelocity = 8.0
	MaxTurnRate = 10.0
	RadarRange  = 1200.0

	halfTank   = tankSize / 2
	turretRate = 20.0
	radarRate  = 45.0
	startHeat  = 3.0
)

// Readings is what can be seen of a tank.
type Readings struct {
	Point
	Heading  float64 `json:"heading"`
	Turret   float64 `json:"turret"`
	Radar    float64 `json:"radar"`
	Velocity float64 `json:"velocity"`
	Health   float64 `json:"hp"`
	Heat     float64 `json:"heat,omitzero"`
	// Sweep is the angle that the radar passed over in this turn, clockwise.
	Sweep float64 `json:"sweep,omitzero"`
	// Scanning is false in a turn in which the tank did not move or turn, and so saw nothing.
	Scanning bool `json:"scanning,omitzero"`
	Alive    bool `json:"alive,omitzero"`
}

// Orders is what a pilot asks of its tank.
type Orders struct {
	// Remaining is the distance or the clockwise angle that each part has yet to go.
	Remaining [robotapi.Parts]float64 `json:"remaining"`
	// Shoot asks for a shot of Power in the next turn.
	Shoot bool    `json:"shoot,omitzero"`
	Power float64 `json:"power,omitzero"`
	// OnSight is set if the spot handler asked for the shot, in the turn of the spot.
	OnSight bool `json:"onSight,omitzero"`
	// VelocityCap and TurnRateCap last for the round.
	VelocityCap float64 `json:"velocityCap"`
	TurnRateCap float64 `json:"turnRateCap"`
}

// Pilot gives a tank its orders. It is called once before the first turn, and after each
// turn that the tank and the round survive. It may change only the tank's Orders.
type Pilot func(tank *Tank)

// Tank is one robot's machine in a round.
type Tank struct {
	Readings
	Orders
	// Events is what happened to the tank in the turn just played.
	Events Events
	// Spotted is the nearest robot seen, if Events has EnemySpot.
	Spotted Sighting

	seat  int
	pilot Pilot
	// travel is the step that the tank tried in this turn, even if it was undone.
	travel Point
	// ahead and beam go with Heading and Radar.
	ahead, beam lastDirection
	// overshooting is set while the tank is too fast to stop at its goal.
	overshooting bool
	score        Score
	tally        Tally
	// dealt is the damage done to each seat, on which the kill bonuses depend.
	dealt [MaxRobots]float64
}

// turnParts turns body, turret and radar, each carrying the next, and reports
// whether any heading changed.
func (t *Tank) turnParts() bool {
	body := t.spend(robotapi.Body, min(t.TurnRateCap, MaxTurnRate-0.75*math.Abs(t.Velocity)))
	turret := body + t.spend(robotapi.Turret, turretRate)
	t.Sweep = turret + t.spend(robotapi.Radar, radarRate)
	t.Heading = asHeading(t.Heading + body)
	t.Turret = asHeading(t.Turret + turret)
	t.Radar = asHeading(t.Radar + t.Sweep)
	return body != 0 || turret != 0 || t.Sweep != 0
}

// spend takes one turn's worth from a part's remainder.
func (t *Tank) spend(part robotapi.Part, rate float64) float64 {
	step := max(-rate, min(rate, t.Remaining[part]))
	t.Remaining[part] = snapToZero(t.Remaining[part] - step)
	return step
}

// pickVelocity sets this turn's velocity and takes it from the distance left.
func (t *Tank) pickVelocity() {
	left := t.Remaining[robotapi.Drive]
	if left < 0 {
		t.Velocity = snapToZero(-nextVelocity(-t.Velocity, -left, t.VelocityCap))
	} else {
		t.Velocity = snapToZero(nextVelocity(t.Velocity, left, t.VelocityCap))
	}
	if t.Velocity == 0 && t.overshooting {
		left = 0
	}
	if left*t.Velocity >= 0 {
		t.overshooting = brakingDistance(t.Velocity) > math.Abs(left)
	}
	t.Remaining[robotapi.Drive] = snapToZero(left - t.Velocity)
}

// nextVelocity is the velocity toward a goal that follows u.
func nextVelocity(u, distance, limit float64) float64 {
	wanted := limit
	// From 20 pixels on, even full speed can stop in time.
	if distance < 20 {
		n := 1.0
		for n*(n+1) < distance {
			n++
		}
		wanted = min(limit, n-1+distance/n)
	}
	switch {
	case u >= 0:
		return max(u-2, min(wanted, u+1))
	case u <= -2:
		return min(wanted, u+2)
	default:
		return min(wanted, 1+u/2)
	}
}

func brakingDistance(velocity float64) float64 {
	distance := 0.0
	for speed := math.Abs(velocity) - 2; speed > 0; speed -= 2 {
		distance += speed
	}
	return distance
}

func (t *Tank) halt() {
	t.Velocity, t.Remaining[robotapi.Drive] = 0, 0
}

// lose takes health, and reports whether that destroyed the tank.
func (t *Tank) lose(health float64) bool {
	t.Health = snapToZero(t.Health - health)
	destroyed := t.Alive && t.Health < 0
	if destroyed {
		t.Alive = false
	}
	return destroyed
}
