package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// eventEdits is what a draft does to its map's events, and to the teleports that lead there.
type eventEdits struct {
	gone, added content.List[content.Event]
	// carry, unless nil, says where a cell has gone.
	carry func(cell image.Point) image.Point
}

// Erase empties a shape, and takes the events in it off the map.
func Erase(m *content.Map, shape Shape) Draft {
	d := Paint(m, shape, Brush{})
	d.dropEvents(func(cell image.Point) bool { return cell.In(shape.bounds) && shape.has(cell) })
	return d
}

func (d *Draft) dropEvents(where func(cell image.Point) bool) {
	d.Map.Events = nil
	for _, e := range d.base.Events {
		if e.Placed() && where(e.At.Point()) {
			d.events.gone = append(d.events.gone, e)
		} else {
			d.Map.Events = append(d.Map.Events, e)
		}
	}
}

func (d *Draft) carryEvents(carry func(image.Point) image.Point) {
	d.events.carry, d.Map.Events = carry, slices.Clone(d.Map.Events)
	for i, e := range d.Map.Events {
		if e.Placed() {
			d.Map.Events[i] = eventAt(e, carry(e.At.Point()))
		}
	}
}

func eventAt(e *content.Event, cell image.Point) *content.Event {
	twin := *e
	twin.At.X, twin.At.Y = cell.X, cell.Y
	return &twin
}

// eventsIn returns the events of an area, shifted.
func eventsIn(events content.List[content.Event], area image.Rectangle, by image.Point) (inside content.List[content.Event]) {
	for _, e := range events {
		if e.Placed() && e.At.Point().In(area) {
			inside = append(inside, eventAt(e, e.At.Point().Add(by)))
		}
	}
	return inside
}

func (d Draft) applyEvents(change *content.Change) {
	id := d.Map.ID
	for _, e := range d.events.gone {
		change.Remove(content.EventPath(id, e.ID))
	}
	for _, e := range d.events.added {
		change.AddEvent(id, *e)
	}
	if d.events.carry == nil {
		return
	}
	for _, e := range d.Map.Events {
		change.Set(content.EventPath(id, e.ID).Join("at"), e.At)
	}
	change.MoveArrivals(id, d.events.carry)
}
