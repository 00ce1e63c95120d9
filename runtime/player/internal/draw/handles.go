package draw

import (
	"image"
	"math"

	"playbench/runtime/content"
)

// NumberHandle offers a handle at the end of a line, for a number of the content. Measure says what
// the number comes to in the game if the handle is at a point, which weakening and upgrades may
// have made other than what is written.
func (c *Canvas) NumberHandle(path content.Path, from, at Point, measure func(Point) float64) {
	n, ok := c.project.At(path)
	if !ok {
		return
	}
	written, shown, scale := n.Number().Float(), measure(at), 1.0
	if written*shown > 0 {
		scale = written / shown
	}
	c.Handle(Handle{
		Path: path, Label: n.Field.Label, Opens: path, From: &from, At: at,
		Move: func(change *content.Change, to Point) bool {
			change.SetNumber(path, snap(n.Field, written+(measure(to)-shown)*scale))
			return true
		},
	})
}

// snap is the nearest number in a field's range that an author would type.
func snap(field *content.Field, value float64) content.Decimal {
	step := 5 * content.One
	if field.Unit == "unit.seconds" {
		step = content.One / 20
	} else if math.Abs(value) < 20 {
		step = content.One
	}
	return min(max(content.Decimal(math.Round(value/step.Float()))*step, field.Min), field.Max)
}

// StartHandle offers a handle that moves a map's start to any open cell.
func (c *Canvas) StartHandle(m *content.Map, side float64) {
	path := content.MapPath(m.ID).Join("start")
	c.Handle(Handle{
		Path: path, Label: "field.Map.start", At: cellRect(m.Start.Point(), side).Middle(),
		Move: func(change *content.Change, to Point) bool {
			cell, start := cellAt(to, side), m.Start
			start.X, start.Y = cell.X, cell.Y
			change.Set(path, start)
			return !change.Project().Obstacles(m).At(cell)
		},
	})
}

// CellHandles offers a handle on each cell of a kind, which moves it to any empty cell.
func (c *Canvas) CellHandles(m *content.Map, side float64, kind content.Cell) {
	only := func(kind content.Cell) content.Grid[content.Cell] {
		return content.NewGrid(image.Pt(1, 1), func(image.Point) content.Cell { return kind })
	}
	for _, from := range m.Find(kind) {
		c.Handle(Handle{
			Path: content.MapPath(m.ID).Join("cells"), Label: kind.Label(), At: cellRect(from, side).Middle(),
			Move: func(change *content.Change, to Point) bool {
				cell := cellAt(to, side)
				change.Paint(m.ID, from, only(content.CellEmpty))
				change.Paint(m.ID, cell, only(kind))
				return cell == from || cell.In(m.Cells.Bounds()) && m.Cells.At(cell) == content.CellEmpty
			},
		})
	}
}
