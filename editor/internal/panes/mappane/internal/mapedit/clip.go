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

// Resize makes the map cover a rectangle of its present cells, which may reach
// outside it. A start or an arrival that is cut off goes to the nearest cell that is left.
func Resize(m *content.Map, bounds image.Rectangle) Draft {
	d := newDraft(m)
	d.err = content.CheckMapSize(bounds.Size())
	if d.err != nil {
		return d
	}
	clip := Copy(m, bounds)
	d.Map.Cells, d.Map.Objects, d.Area = clip.Cells, clip.Objects, clip.Cells.Bounds()
	cropArt(d.Map, bounds)
	d.Map.Regions = content.CroppedRegions(m.Regions, bounds)
	d.dropEvents(func(cell image.Point) bool { return !cell.In(bounds) })
	d.carry(func(cell image.Point) image.Point { return content.NearestCell(bounds, cell).Sub(bounds.Min) })
	return d
}

// cropArt keeps a map's art, and its record of an import, in line with its cells through a resize.
func cropArt(m *content.Map, bounds image.Rectangle) {
	if m.Source != nil {
		source := *m.Source
		source.Left, source.Top = source.Left+bounds.Min.X, source.Top+bounds.Min.Y
		source.Cells.Grid, m.Source = source.Cells.Crop(bounds), &source
	}
	if m.Art != nil {
		m.Art = new(*m.Art)
		m.Art.Layers = slices.Clone(m.Art.Layers)
		for i, layer := range m.Art.Layers {
			m.Art.Layers[i] = layer.Redrawn(func(tiles tileGrid) tileGrid { return tiles.Crop(bounds) })
		}
	}
}
