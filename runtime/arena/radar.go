package arena

import "math"

// scan finds the nearest robot whose box touches the sector that the radar swept.
func (r *Round) scan(t *Tank) {
	first := t.beam.of(t.Radar - t.Sweep)
	last := t.beam.of(t.Radar)
	if t.Sweep < 0 {
		first, last = last, first
	}
	var nearest *Tank
	least := math.Inf(1)
	for _, other := range r.living {
		offset := other.minus(t.Point)
		// Most robots lie well to one side of the sector.
		if min(first.cross(offset), offset.cross(last)) < -tankSize {
			continue
		}
		squared := offset.dot(offset)
		if other != t && other.Alive && squared < least && inSector(first, last, offset) {
			nearest, least = other, squared
		}
	}
	if nearest == nil {
		return
	}
	t.Events.add(EnemySpot)
	t.Spotted = Sighting{
		Distance: math.Sqrt(least),
		Bearing:  asBearing(nearest.minus(t.Point).heading() - t.Heading),
		Heading:  nearest.Heading,
		Velocity: nearest.Velocity,
		Health:   nearest.Health,
	}
}

// inSector reports whether the box at an offset touches the sector that runs
// clockwise between two directions, which are less than 90 degrees apart.
func inSector(first, last, offset Point) bool {
	touched := first.dot(offset) > 0 && (lineTouchesBox(first, offset) || first.cross(offset) > 0 && offset.cross(last) > 0) ||
		last.dot(offset) > 0 && lineTouchesBox(last, offset)
	if !touched {
		return false
	}
	gap := Point{max(0, math.Abs(offset.X)-halfTank), max(0, math.Abs(offset.Y)-halfTank)}
	return gap.dot(gap) <= RadarRange*RadarRange
}
