package mapedit

import (
	"image"
	"strings"

	"playbench/runtime/content"
)

// Brush is what painting puts in a cell. The zero value erases.
type Brush struct {
	Cell content.Cell
	// Holds is the id of the monster, shop or table that this kind of cell can
	// have for its own. Empty leaves the cell to the defaults.
	Holds string
}

// TroopPrefix comes before the id in [Brush.Holds], if it is a troop's. No id has a colon.
const TroopPrefix = "troop:"

// BrushAt returns the brush that would paint a cell as it is.
func BrushAt(m *content.Map, cell image.Point) Brush {
	b := Brush{Cell: m.Cells.At(cell)}
	if o := m.Objects.At(cell); o != nil {
		if field := heldBy(o, b.Cell); field != nil {
			b.Holds = *field
		}
		if o.Troop != "" && Fought(b.Cell) {
			b.Holds = TroopPrefix + string(o.Troop)
		}
	}
	return b
}

// Fought reports whether a kind of cell starts a battle.
func Fought(kind content.Cell) bool { return kind == content.CellMonster || kind == content.CellBoss }

// CanHold reports whether a kind of cell can have a monster, shop or table of its own.
func CanHold(kind content.Cell) bool { return heldBy(new(content.Object), kind) != nil }

// heldBy returns the field of an object that counts in a kind of cell, or nil.
func heldBy(o *content.Object, kind content.Cell) *string {
	switch kind {
	case content.CellMonster, content.CellBoss:
		return (*string)(&o.Monster)
	case content.CellShop:
		return (*string)(&o.Shop)
	case content.CellRandom:
		return (*string)(&o.RandomTable)
	case content.CellEmpty, content.CellWall, content.CellSpawn:
	}
	return nil
}

// object returns what the brush leaves in a cell that has the object old. Either
// may be nil. The flags that hide a cell stay with it until it is emptied.
func (b Brush) object(cell image.Point, old *content.Object) *content.Object {
	holds := b.Holds != "" && CanHold(b.Cell)
	if !holds && (old == nil || old.Visibility == content.Visibility{} || b.Cell == content.CellEmpty) {
		return nil
	}
	o := &content.Object{X: cell.X, Y: cell.Y}
	if old != nil {
		o.Visibility, o.Extra = old.Visibility, old.Extra
	}
	if troop, isTroop := strings.CutPrefix(b.Holds, TroopPrefix); isTroop {
		o.Troop = content.ID[content.Troop](troop)
	} else if holds {
		*heldBy(o, b.Cell) = b.Holds
	}
	return o
}

// Paint covers a shape with a brush. The objects that were there go with their cells.
func Paint(m *content.Map, shape Shape, brush Brush) Draft {
	d, area := newDraft(m), shape.bounds.Intersect(m.Cells.Bounds())
	if area.Empty() {
		return d
	}
	var objects content.Objects
	old := objectsIn(m.Objects, area)
	cells := content.NewGrid(area.Size(), func(p image.Point) content.Cell {
		cell, kind := p.Add(area.Min), brush.Cell
		var object *content.Object
		for len(old) > 0 && old[0].Point() == cell {
			object, old = old[0], old[1:]
		}
		switch {
		case !shape.has(cell):
			kind = m.Cells.At(cell)
		case len(objects) > content.MaxListEntries:
			object = nil // The draft is refused already, and a million more would take seconds.
		default:
			object = brush.object(cell, object)
		}
		if object != nil {
			objects = append(objects, object)
		}
		return kind
	})
	d.lay(area, cells, objects)
	return d
}

// PlaceStart moves the start to a cell of the map, and takes away a wall there.
func PlaceStart(m *content.Map, cell image.Point) Draft {
	d := newDraft(m)
	if m.Cells.At(cell).Solid() {
		d = Paint(m, Line(cell, cell), Brush{})
	}
	if cell.In(m.Cells.Bounds()) {
		d.setStart(cell)
	}
	return d
}
