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

// The depths. Only overhead tiles and the layers that are over the cells are in front.
const (
	AnyDepth Depth = iota
	Behind
	InFront
)

// Options says how to draw a map. The zero value shows all of it, standing still.
type Options struct {
	// ArtOnly leaves out every marker: the start flag, monsters, shops and the like.
	ArtOnly bool
	// MarkWalls hatches the cells that tiles block, and the walls for which a map's art takes the place of the built-in picture.
	MarkWalls bool
	// Depth lets a game draw its figures between two lists.
	Depth Depth
	// Step is the step of the markers' idle loops and of animated tiles; see [sprites.Sprite.Frame].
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
	job := listing{Lister: l, Options: options, project: p, m: m, area: area, floors: floorsOf(m), list: list}
	if m.Art != nil {
		l.tiles.update(p, m.Art)
	}
	if options.Depth != InFront {
		job.addBehind()
	}
	if m.Art != nil && options.Depth != Behind {
		if l.tiles.overhead {
			job.addLayers(overheadTiles)
		}
		job.addLayers(overLayers)
	}
	return job.list
}

// listing is one call of [Lister.Append] under way.
type listing struct {
	*Lister
	Options
	project *content.Project
	m       *content.Map
	area    image.Rectangle
	floors  floors
	list    []Placed
}

func (l *listing) add(picture *image.NRGBA, cell image.Point) {
	l.list = append(l.list, Placed{Picture: picture, Cell: cell})
}

// addBehind lists the ground, the layers under the cells, and then walls, markers and fog.
func (l *listing) addBehind() {
	m, cells := l.m, l.area.Intersect(l.m.Cells.Bounds())
	if m.Art != nil && m.Art.Ground {
		for cell := range content.CellsIn(cells) {
			l.add(l.floors.at(cell), cell)
		}
	}
	if m.Art != nil {
		l.addLayers(lowTiles)
	}
	var obstacles content.Obstacles
	if l.MarkWalls {
		obstacles = l.project.Obstacles(m)
	}
	markers, wall, fog := newMarkers(l), plainWall(m.Scenery), sprites.Named("fog").Frames[0]
	for cell := range content.CellsIn(cells) {
		kind, showing := m.Cells.At(cell), Whole
		if l.Show != nil {
			showing = l.Show(cell)
		}
		isWall := kind == content.CellWall && showing != Bare
		switch {
		case showing == Fogged:
			l.add(fog, cell)
		case isWall && (m.Art == nil || m.Art.Walls && !m.Art.Blocks(cell)):
			l.addWall(wall, cell)
		case l.MarkWalls && (isWall || obstacles.Tile(cell)):
			l.add(wallMark(), cell)
		case m.Art == nil:
			l.add(l.floors.at(cell), cell)
		}
		if showing == Whole && !l.ArtOnly {
			markers.addCell(cell, kind)
		}
	}
	if !l.ArtOnly {
		l.addEvents(cells)
	}
}

// floors holds the floor tiles of a map, each as often as it should appear.
type floors [8]*image.NRGBA

func floorsOf(m *content.Map) (f floors) {
	for i, name := range [len(f)]string{"floor", "floor", "floor", "floor", "floor", "floor-2", "floor-2", "floor-3"} {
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
