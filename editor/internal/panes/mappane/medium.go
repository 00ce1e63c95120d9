package mappane

import (
	"image"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

// medium is what the tools work in: the map's cells, or the tiles of one layer.
type medium interface {
	// paint is the map with a shape painted during a drag.
	paint(shape mapedit.Shape, d drag) mapedit.Draft
	// trail is the shape that the pencil leaves between the last two cells of a drag.
	trail(d drag) mapedit.Shape
	erase(shape mapedit.Shape) mapedit.Draft
	// region is what a fill covers.
	region(cell image.Point) mapedit.Shape
	move(area image.Rectangle, by image.Point) (mapedit.Draft, image.Rectangle)
	// pick takes what a drag went over into the palette.
	pick(d drag)
}

// medium is the one in hand. On the art tab, ask [board.canPaint] first.
func (b *board) medium() medium {
	if b.art.on {
		return tiles{b}
	}
	return cells{b}
}

// switchMedium goes to the art or back to the cells. A tool that was taken up for the
// one is not carried to the other, where it would paint with whatever is in that palette.
func (b *board) switchMedium(art bool) {
	b.abandon()
	next := selectKind()
	if !art {
		b.art.tool = new(b.tool)
	} else if b.art.tool != nil {
		next = *b.art.tool
	}
	b.art.on = art
	b.canvas.InvalidateDetail()
	b.setTool(next)
}

// cells is the medium of walls, monsters and the like.
type cells struct{ *board }

// paint puts the start, if that is the swatch, where the drag is.
func (c cells) paint(shape mapedit.Shape, d drag) mapedit.Draft {
	if c.swatch.start {
		return mapedit.PlaceStart(c.current(), d.at)
	}
	return mapedit.Paint(c.current(), shape, c.brush())
}

func (cells) trail(d drag) mapedit.Shape { return mapedit.Line(d.previous, d.at) }

func (c cells) erase(shape mapedit.Shape) mapedit.Draft {
	return mapedit.Erase(c.current(), shape)
}

func (c cells) region(cell image.Point) mapedit.Shape { return mapedit.Region(c.current(), cell) }

func (c cells) move(area image.Rectangle, by image.Point) (mapedit.Draft, image.Rectangle) {
	return mapedit.Move(c.current(), area, by)
}

func (c cells) pick(d drag) {
	m := c.current()
	brush := mapedit.BrushAt(m, d.at)
	picked := swatch{cell: brush.Cell, start: brush.Cell == content.CellEmpty && d.at == m.Start.Point()}
	if d.at.In(m.Cells.Bounds()) && picked.suits(m.Use) {
		c.holds[brush.Cell] = brush.Holds
		c.setSwatch(picked)
	}
}
