package content

import (
	"cmp"
	"image"
	"slices"
)

// HeldAt is a cell's object, with the project's defaults for what it does not name.
// A monster cell that names no monster draws from its map's table, so there Monster stays empty.
func (p *Project) HeldAt(m *Map, cell image.Point) (held Object) {
	if o := m.Objects.At(cell); o != nil {
		held = *o
	}
	held.Shop, held.RandomTable = cmp.Or(held.Shop, p.Defaults.Shop), cmp.Or(held.RandomTable, p.Defaults.RandomTable)
	if m.Cells.At(cell) == CellBoss {
		held.Monster = cmp.Or(held.Monster, p.Defaults.Boss)
	}
	return held
}

// Find lists the cells of a kind in reading order.
func (m *Map) Find(kind Cell) (found []image.Point) {
	for cell := range CellsIn(m.Cells.Bounds()) {
		if m.Cells.At(cell) == kind {
			found = append(found, cell)
		}
	}
	return found
}

// dependsOnFlags reports whether a flag shows or hides what a cell has.
func (m *Map) dependsOnFlags(cell image.Point) bool {
	o := m.Objects.At(cell)
	return o != nil && o.Visibility != Visibility{}
}

// Solid reports whether a cell is off the map, or a wall that no flag hides.
func (m *Map) Solid(cell image.Point) bool {
	return !cell.In(m.Cells.Bounds()) || m.Cells.At(cell).Solid() && !m.dependsOnFlags(cell)
}

// CellsInUse lists the open cells of a map that hold an event or that a teleport names.
// A change to many cells at once leaves these open, as it does the start.
func (p *Project) CellsInUse(m *Map) []image.Point {
	var cells []image.Point
	for _, e := range m.Events {
		if e.Placed() {
			cells = append(cells, e.At.Point())
		}
	}
	for s := range p.everyStep {
		if s.Teleport.namesCellOf(m.ID) {
			cells = append(cells, s.Teleport.To.Point())
		}
	}
	return slices.DeleteFunc(cells, func(c image.Point) bool { return !c.In(m.Cells.Bounds()) || m.Cells.At(c).Solid() })
}

// MoveArrivals has each teleport that names a cell of a map follow that cell to where it has gone.
func (c *Change) MoveArrivals(id ID[Map], move func(cell image.Point) image.Point) {
	for _, event := range c.project.root().everyEvent() {
		steps, _ := As[[]Step](event.Child("steps"))
		if walkSteps(steps, func(s StepSummary) bool { return !s.Teleport.namesCellOf(id) }) {
			continue
		}
		event.Walk(func(n *Node) bool {
			if t, ok := As[TeleportStep](n); ok && t.namesCellOf(id) {
				to, cell := *t.To, move(t.To.Point())
				to.X, to.Y = cell.X, cell.Y
				c.Set(n.Path().Join("to"), to)
			}
			return true
		})
	}
}

// Opened is the grid with no wall in any of some cells.
func (c Cells) Opened(cells ...image.Point) Cells {
	for _, cell := range cells {
		if c.At(cell).Solid() {
			c.Grid = c.Paste(cell, NewGrid[Cell](image.Pt(1, 1), nil))
		}
	}
	return c
}
