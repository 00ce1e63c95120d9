package mapedit

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// Regions is the parts of a map that have random battles. Painting gives cells to the region of one table.
type Regions struct {
	Cells
	// Table is empty to take cells out of every region. Name is what a new region is called.
	Table content.ID[content.EncounterTable]
	Name  content.Text
}

// Paint implements [Target].
func (r Regions) Paint(shape Shape, _, _ image.Point) Draft {
	d, bounds := newDraft(r.Map), r.Map.Cells.Bounds()
	d.Area, d.regions, d.Map.Regions = shape.bounds.Intersect(bounds), true, slices.Clone(r.Map.Regions)
	if d.Area.Empty() {
		return newDraft(r.Map)
	}
	own := slices.IndexFunc(d.Map.Regions, func(region *content.Region) bool { return region.Encounters == r.Table })
	if own < 0 && r.Table != "" {
		own = len(d.Map.Regions)
		entry := content.Entry[content.Region]{ID: d.Map.Regions.FreeID(string(r.Table)), Name: r.Name}
		d.Map.Regions = append(d.Map.Regions, &content.Region{Entry: entry, Encounters: r.Table, Steps: content.UsualRegionSteps})
	}
	for i, region := range d.Map.Regions {
		painted := *region
		if painted.Tiles.Size() != bounds.Size() {
			painted.Tiles.Grid = painted.Tiles.Crop(bounds)
		}
		painted.Tiles.Grid = painted.Tiles.Paste(d.Area.Min, content.NewGrid(d.Area.Size(), func(p image.Point) content.Tile {
			switch cell := p.Add(d.Area.Min); {
			case !shape.has(cell):
				return region.Tiles.At(cell)
			case i == own:
				return content.NewTile(0, 0, 0)
			default:
				return 0
			}
		}))
		d.Map.Regions[i] = &painted
	}
	return d
}

func (d Draft) applyRegions(change *content.Change) {
	list := content.MapPath(d.Map.ID).Join("regions")
	for i, region := range d.Map.Regions {
		tiles := list.Join(string(region.ID), "tiles")
		switch {
		case i >= len(d.base.Regions):
			change.Insert(list, i, region)
		case d.base.Regions[i].Tiles.Size() != region.Tiles.Size():
			change.Set(tiles, region.Tiles)
		default:
			change.PaintTiles(tiles, d.Area.Min, region.Tiles.Crop(d.Area))
		}
	}
}
