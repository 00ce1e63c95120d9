package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// KeepingOpen is the draft without the walls that it would put on the start, on an event or where a teleport arrives.
// A wall that is put in one cell alone is meant, and stays. [Draft.Apply] does this by itself.
func (d Draft) KeepingOpen(p *content.Project) Draft {
	oneCell := d.Area.Size() == image.Pt(1, 1) && d.layer == nil && d.events.carry == nil
	if d.Area.Empty() || oneCell {
		return d
	}
	edited, before := *d.Map, *d.base
	d.Map = &edited
	isGone := func(e *content.Event) bool { return slices.Contains(d.events.gone, e) }
	before.Events = slices.DeleteFunc(slices.Clone(before.Events), isGone)
	used := p.CellsInUse(&before)
	if start := before.Start.Point(); !before.Cells.At(start).Solid() {
		used = append(used, start)
	}
	for _, was := range used {
		cell := was
		if d.events.carry != nil {
			cell = d.events.carry(was)
		}
		if !d.Map.Cells.At(cell).Solid() {
			continue
		}
		area := content.CellArea(cell)
		if cell == was && d.Map.Cells.Size() == before.Cells.Size() {
			d.lay(area, before.Cells.Crop(area), objectsIn(before.Objects, area))
		} else {
			d.lay(area, content.NewGrid[content.Cell](area.Size(), nil), nil)
		}
	}
	return d
}
