package mapart

import (
	"image"

	"playbench/runtime/content"
)

// appendEvents lists the picture of each cell that has events: that of the first with one, unless a game says otherwise.
func appendEvents(list []Placed, p *content.Project, m *content.Map, area image.Rectangle, options Options) []Placed {
	drawn := map[image.Point]bool{}
	for _, e := range m.Events {
		cell, sprite := e.At.Point(), e.Sprite
		if e.Trigger != content.OnTalk && e.Trigger != content.OnStep || !cell.In(area) || drawn[cell] {
			continue
		}
		if options.Figure != nil {
			sprite = options.Figure(cell)
		}
		if sprite != "" {
			drawn[cell] = true
			list = append(list, Placed{Picture: Sprite(p, sprite).Frame(options.Step), Cell: cell})
		}
	}
	return list
}
