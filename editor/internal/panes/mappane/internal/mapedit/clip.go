package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// Clip is a piece of a map, with its top left at the origin.
type Clip struct {
	Cells   content.Cells
	Objects content.Objects
	Events  content.List[content.Event]
}

// Copy takes an area that lies within a map.
func Copy(m *content.Map, area image.Rectangle) Clip {
	by := area.Min.Mul(-1)
	return Clip{content.Cells{Grid: m.Cells.Crop(area)}, shifted(objectsIn(m.Objects, area), by), eventsIn(m.Events, area, by)}
}

// Paste lays a clip over a map, cut to fit. Events that were there stay.
func Paste(m *content.Map, clip Clip, at image.Point) Draft {
	d := newDraft(m)
	d.paste(clip, at)
	if m.Use == content.MapForRPG {
		d.events.added = eventsIn(clip.Events, m.Cells.Bounds().Sub(at), at)
		d.Map.Events = slices.Concat(m.Events, d.events.added)
	}
	return d
}

func (d *Draft) paste(clip Clip, at image.Point) {
	if area := clip.Cells.Bounds().Add(at).Intersect(d.Map.Cells.Bounds()); !area.Empty() {
		d.lay(area, clip.Cells.Crop(area.Sub(at)), shifted(objectsIn(clip.Objects, area.Sub(at)), at))
	}
}

// Move carries an area of a map, with the start, the events and the teleports'
// arrivals in it, and leaves empty cells behind.
// It stops at the map's edge, so that nothing falls off, and
// returns where the area came to.
func Move(m *content.Map, area image.Rectangle, by image.Point) (Draft, image.Rectangle) {
	by = clamp(by, area.Min.Mul(-1), m.Cells.Size().Sub(area.Max))
	d := Paint(m, Box(area), Brush{})
	d.paste(Copy(m, area), area.Min.Add(by))
	if m.Start.Point().In(area) {
		d.setStart(m.Start.Point().Add(by))
	}
	d.carryEvents(func(cell image.Point) image.Point {
		if cell.In(area) {
			return cell.Add(by)
		}
		return cell
	})
	return d, area.Add(by)
}

// Resize makes the map cover a rectangle of its present cells, which may reach
// outside it. A start or an arrival that is cut off goes to the nearest cell that is left.
func Resize(m *content.Map, bounds image.Rectangle) Draft {
	d := newDraft(m)
	if d.err = content.CheckMapSize(bounds.Size()); d.err != nil {
		return d
	}
	clip := Copy(m, bounds)
	d.Map.Cells, d.Map.Objects, d.Area = clip.Cells, clip.Objects, clip.Cells.Bounds()
	cropArt(d.Map, bounds)
	carry := func(cell image.Point) image.Point {
		return clamp(cell.Sub(bounds.Min), image.Point{}, bounds.Size().Sub(image.Pt(1, 1)))
	}
	d.setStart(carry(m.Start.Point()))
	d.dropEvents(func(cell image.Point) bool { return !cell.In(bounds) })
	d.carryEvents(carry)
	return d
}

func clamp(p, least, most image.Point) image.Point {
	return image.Pt(min(max(p.X, least.X), most.X), min(max(p.Y, least.Y), most.Y))
}
