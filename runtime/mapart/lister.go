package mapart

import (
	"image"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// Showing is how much of a cell is drawn.
type Showing uint8

// The ways to show a cell.
const (
	// Whole is the floor or wall, and the marker of what the cell holds.
	Whole Showing = iota
	// Bare leaves out the marker or the wall, as for a monster cell that is used up.
	Bare
	// Fogged hides the cell under a question mark.
	Fogged
)

// Depth is a part of a map's pictures, as seen from the figures that walk on it.
type Depth uint8

// The depths. Only the layers that are over the cells are in front.
const (
	AnyDepth Depth = iota
	Behind
	InFront
)

// Options says how to draw a map. The zero value shows all of it, standing still.
type Options struct {
	// ArtOnly leaves out every marker: the start flag, monsters, shops and the like.
	ArtOnly bool
	// MarkWalls hatches the walls for which a map's art takes the place of the built-in picture.
	MarkWalls bool
	// Depth lets a game draw its figures between two lists.
	Depth Depth
	// Step is the step of the markers' idle loops; see [sprites.Sprite.Frame].
	Step int
	// Show, unless nil, is asked about each cell.
	Show func(cell image.Point) Showing
	// Figure, unless nil, says what is to be seen in a cell that has events.
	Figure func(cell image.Point) content.SpriteID
}

// Lister lists the pictures of maps. It keeps an index of the monsters and tiles,
// which it builds again when an edit changes them. The zero value is ready. It is not
// safe for concurrent use.
type Lister struct {
	monsters monsterIndex
	tiles    tileIndex
}

// Append adds to list the pictures that touch an area of m, a map of p, from
// back to front. Tiles may reach outside the area, and whoever repaints only the
// area must cut them off. The cost follows the size of area, not that of the map.
//
// After an edit, [Spread] says what to draw again.
func (l *Lister) Append(list []Placed, p *content.Project, m *content.Map, area image.Rectangle, options Options) []Placed {
	if m.Art == nil {
		if options.Depth == InFront {
			return list
		}
		return l.appendCells(list, p, m, area, options)
	}
	l.tiles.update(p, m.Art)
	if options.Depth != InFront {
		if m.Art.Ground {
			list = appendGround(list, m, area)
		}
		list = l.tiles.appendLayers(list, m, area, false, nil)
		list = l.appendCells(list, p, m, area, options)
	}
	if options.Depth != Behind {
		list = l.tiles.appendLayers(list, m, area, true, options.Show)
	}
	return list
}

func appendGround(list []Placed, m *content.Map, area image.Rectangle) []Placed {
	floors := floorsOf(m)
	area = area.Intersect(m.Cells.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			list = append(list, Placed{Picture: floors.at(image.Pt(x, y)), Cell: image.Pt(x, y)})
		}
	}
	return list
}

// appendCells lists walls, markers and fog and, unless there is art to go between, the ground.
func (l *Lister) appendCells(list []Placed, p *content.Project, m *content.Map, area image.Rectangle, options Options) []Placed {
	l.monsters.update(p.Monsters)
	floors, markers := floorsOf(m), newMarkers(p, m, &l.monsters, options.Step)
	walls, fog := wallsOf(m), sprites.Named("fog").Frames[0]
	area = area.Intersect(m.Cells.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell, showing := image.Pt(x, y), Whole
			if options.Show != nil {
				showing = options.Show(cell)
			}
			kind := m.Cells.At(cell)
			if showing == Bare {
				kind = content.CellEmpty
			}
			switch {
			case showing == Fogged:
				list = append(list, Placed{Picture: fog, Cell: cell})
			case kind == content.CellWall && (m.Art == nil || m.Art.Walls && !m.Art.Blocks(cell)):
				list = walls.append(list, m, cell, &floors)
			case kind == content.CellWall && options.MarkWalls:
				list = append(list, Placed{Picture: wallMark(), Cell: cell})
			case m.Art == nil:
				list = append(list, Placed{Picture: floors.at(cell), Cell: cell})
			}
			if showing == Whole && !options.ArtOnly {
				list = markers.append(list, cell, kind)
			}
		}
	}
	if !options.ArtOnly {
		list = appendEvents(list, p, m, area, options)
	}
	return list
}

func joinsAt(m *content.Map, cell image.Point) joins {
	var j joins
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if beside := cell.Add(image.Pt(dx, dy)); m.Cells.At(beside) == content.CellWall && (m.Art == nil || !m.Art.Blocks(beside)) {
				j |= join(dx, dy)
			}
		}
	}
	return j
}

// floors holds the floor tiles of a map, each as often as it should appear.
type floors [8]*image.NRGBA

func floorsOf(m *content.Map) floors {
	names := [len(floors{})]string{"floor", "floor", "floor", "floor", "floor", "floor-2", "floor-2", "floor-3"}
	var f floors
	for i, name := range names {
		if m.Scenery == content.SceneryCave {
			name = "cave-floor"
		} else if m.Scenery == content.SceneryCastle || m.Scenery == content.SceneryUsual && m.Use == content.MapForBoss {
			name = "stone-floor"
		}
		f[i] = sprites.Named(name).Frames[0]
	}
	return f
}

// at picks by a hash of the position, so that the ground shows no pattern and
// stays put while the map is edited.
func (f *floors) at(cell image.Point) *image.NRGBA {
	hash := uint32(cell.X)*0x9e3779b1 + uint32(cell.Y)*0x85ebca6b //nolint:gosec // A hash may wrap.
	hash = (hash ^ hash>>15) * 0xc2b2ae35
	return f[hash>>29]
}
