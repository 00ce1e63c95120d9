package mapedit

import (
	"image"

	"playbench/runtime/content"
)

// Target is what the tools work on: a map's [Cells], or the [Tiles] of one of its layers.
type Target interface {
	// Paint covers a shape, which a drag from one cell to another has made, with what is chosen in the palette.
	Paint(shape Shape, from, to image.Point) Draft
	Erase(shape Shape) Draft
	// BrushSize is how many cells one click of the pencil paints.
	BrushSize() image.Point
	// Region is the cells that are like one, and join it side by side.
	Region(seed image.Point) Shape
	// Move carries an area as far as [Within] allows, and leaves nothing behind.
	Move(area image.Rectangle, by image.Point) Draft
}

// Within shortens a move so that it stops at the map's edge, and nothing falls off.
func Within(m *content.Map, area image.Rectangle, by image.Point) image.Point {
	corners := Span(image.Point{}, m.Cells.Size().Sub(area.Size()))
	return content.NearestCell(corners, area.Min.Add(by)).Sub(area.Min)
}

// Cells is a map's walls, monsters and the like, with what to paint there.
type Cells struct {
	Map   *content.Map
	Brush Brush
	// Start has painting move the start instead.
	Start bool
}

// Paint implements [Target].
func (c Cells) Paint(shape Shape, _, to image.Point) Draft {
	if c.Start {
		return PlaceStart(c.Map, to)
	}
	return Paint(c.Map, shape, c.Brush)
}

// Erase takes the events in the shape off the map too.
func (c Cells) Erase(shape Shape) Draft {
	d := Paint(c.Map, shape, Brush{})
	d.dropEvents(shape.contains)
	return d
}

// BrushSize implements [Target].
func (Cells) BrushSize() image.Point { return image.Pt(1, 1) }

// Region implements [Target].
func (c Cells) Region(seed image.Point) Shape {
	return flood(c.Map.Cells.Bounds(), c.Map.Cells.Grid, seed)
}

// Move takes along the start, the events and the teleports' arrivals.
func (c Cells) Move(area image.Rectangle, by image.Point) Draft {
	carry := func(cell image.Point) image.Point {
		if cell.In(area) {
			return cell.Add(by)
		}
		return cell
	}
	d := Paint(c.Map, Box(area), Brush{})
	d.paste(Copy(c.Map, area), area.Min.Add(by))
	d.carry(carry)
	return d
}
