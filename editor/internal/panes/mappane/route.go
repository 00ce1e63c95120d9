package mappane

import (
	"image"
	"image/color"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/gridcanvas"
)

const routeLabel locale.ID = "story.route"

// drawRoute selects a character, and has the next clicks and drags draw its route anew.
func (b *board) drawRoute(e *content.Event) {
	path, begun := content.EventPath(b.id, e.ID), false
	b.selectCells(gridcanvas.Cell(e.At.Point()))
	b.onSelect()
	b.setTool(tool{label: routeLabel, drag: func(b *board, d drag) {
		now, found := content.Get[content.Event](b.env.Doc.Project(), path)
		if !found || b.env.Doc.Project().Obstacles(b.current()).Always(d.at) {
			return
		}
		if !begun {
			now.Route, begun = nil, true
		}
		b.env.Report(b.env.Doc.DoMerged("route", locale.M(routeLabel), func(c *content.Change) {
			c.Set(path.Join("movement"), content.Patrols)
			c.Set(path.Join("route"), withStop(now.At, now.Route, d.at))
		}))
	}})
}

// withStop adds a stop to a route from a cell. One that goes straight on takes the place of the last.
func withStop(home content.Position, route []content.Position, stop image.Point) []content.Position {
	stops := append([]content.Position{home}, route...)
	last := stops[len(stops)-1].Point()
	if stop == last {
		return route
	}
	if len(stops) > 1 {
		was, is := last.Sub(stops[len(stops)-2].Point()), stop.Sub(last)
		if was.X*is.Y == was.Y*is.X && was.X*is.X+was.Y*is.Y > 0 {
			route = route[:len(route)-1]
		}
	}
	return append(slices.Clip(route), content.PositionOf(stop))
}

// selectedCharacter is the first in the one selected cell, or nil.
func (b *board) selectedCharacter() *content.Event {
	if m := b.current(); m != nil && b.selection.Size() == image.Pt(1, 1) {
		for _, e := range m.EventsAt(b.selection.Min) {
			if e.Trigger == content.OnTalk {
				return e
			}
		}
	}
	return nil
}

// routeMarks frames the stops of the selected patrol, and the straight legs between them.
func (b *board) routeMarks() (marks []gridcanvas.Mark) {
	e, green := b.selectedCharacter(), color.NRGBA{R: 0x70, G: 0xff, B: 0x90, A: 0xff}
	if e == nil || e.Movement != content.Patrols {
		return nil
	}
	from := e.At.Point()
	for _, stop := range append(slices.Clip(e.Route), e.At) {
		to := stop.Point()
		if from.X == to.X || from.Y == to.Y {
			marks = append(marks, gridcanvas.Mark{Cells: gridcanvas.Cell(from).Union(gridcanvas.Cell(to)), Color: green})
		}
		marks, from = append(marks, gridcanvas.Mark{Cells: gridcanvas.Cell(to), Color: green, Bold: true}), to
	}
	return marks
}
