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

// carry takes the start, the events and the arrivals to other cells.
func (d *Draft) carry(to func(image.Point) image.Point) {
	d.setStart(to(d.Map.Start.Point()))
	d.events.carry, d.Map.Events = to, content.MovedEvents(d.Map.Events, to)
}

// eventsIn returns the events of an area, shifted.
func eventsIn(events content.List[content.Event], area image.Rectangle, by image.Point) content.List[content.Event] {
	outside := func(e *content.Event) bool { return !e.Placed() || !e.At.Point().In(area) }
	return content.MovedEvents(slices.DeleteFunc(slices.Clone(events), outside), by.Add)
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
		change.Set(content.EventPath(id, e.ID).Join("route"), e.Route)
	}
	change.MoveArrivals(id, d.events.carry)
}
