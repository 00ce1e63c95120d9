package foreignmap

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
)

// layout is what the rules make of a level, in the level's own cells.
type layout struct {
	cells   content.Cells
	objects map[image.Point]content.Object
	// start is nil if nothing became one.
	start *image.Point
}

// layoutBuilder is a layout under way.
type layoutBuilder struct {
	layout
	bounds  image.Rectangle
	grid    []content.Cell
	guesser *guesser
	notes   *Notes
}

func layOut(t *target, g *guesser, notes *Notes) layout {
	size := t.level.Bounds.Size()
	d := layoutBuilder{
		layout: layout{objects: map[image.Point]content.Object{}},
		bounds: image.Rectangle{Max: size}, grid: make([]content.Cell, size.X*size.Y), guesser: g, notes: notes,
	}
	for _, part := range t.parts {
		switch {
		case part.Becomes == content.AsNothing:
			d.noteLeftOut(part)
		case part.cells != nil:
			for cell := range part.cells {
				d.put(cell, part, &Object{Class: part.Name})
			}
		default:
			for _, o := range part.objects {
				d.putObject(o, part)
			}
		}
	}
	d.cells.Grid = content.NewGrid(size, func(p image.Point) content.Cell { return d.grid[p.Y*size.X+p.X] })
	return d.layout
}

func (d *layoutBuilder) noteLeftOut(p *part) {
	switch p.Kind {
	case KindObject:
		d.notes.AddLost("foreign.lost.objects", p.Name)
	case KindValue:
		d.notes.AddLost("foreign.lost.values", p.Name)
	case KindTile:
		d.notes.AddLost("foreign.lost.tiles", p.Name)
	case KindLayer, KindSingle: // It is still art.
	}
}

// putObject fills an object's shape with ground, but makes only one of anything else.
func (d *layoutBuilder) putObject(o *Object, p *part) {
	cells, placed := o.Cells, false
	if p.Becomes != content.AsWall && p.Becomes != content.AsEmpty && p.Becomes != content.AsRandom {
		cells = slices.Values([]image.Point{o.Middle})
	}
	for cell := range cells {
		if cell.In(d.bounds) {
			d.put(cell, p, o)
			placed = true
		}
	}
	if !placed {
		d.notes.AddLost("foreign.lost.outside", p.Name)
	}
}

func (d *layoutBuilder) put(cell image.Point, p *part, o *Object) {
	held := d.holds(o, p.Becomes)
	if p.Becomes == content.AsStart {
		if d.start == nil {
			d.start = &cell
		} else if *d.start != cell {
			d.notes.AddLost("foreign.lost.starts", p.Name)
		}
		return
	}
	kind := slices.Index(content.CellNames(), p.Becomes)
	d.grid[cell.Y*d.bounds.Dx()+cell.X] = content.Cell(kind) //nolint:gosec // The rest are cells.
	if !held.Blank() {
		d.objects[cell] = held
	} else {
		delete(d.objects, cell)
	}
}

// holds finds the entries of the project that an object names.
func (d *layoutBuilder) holds(o *Object, becomes content.ImportedAs) (held content.Object) {
	project, monsters := d.guesser.project, d.guesser.monsters
	fights := becomes == content.AsMonster || becomes == content.AsBoss
	for _, name := range []string{o.Class, o.Name} {
		// A name that is just our word for the cell means the project's default.
		name = normalized(name)
		if fights && !slices.Contains(content.CellNames(), content.ImportedAs(name)) {
			held.Monster = cmp.Or(monsters[name], held.Monster)
		}
	}
	if len(o.Properties) == 0 {
		return held
	}
	for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
		value, used := o.Properties[name], false
		switch normalized(name) {
		case "monster":
			used = refer(&held.Monster, project.Monsters, string(monsters[normalized(value)]))
		case "shop":
			used = refer(&held.Shop, project.Shops, value)
		case "randomtable":
			used = refer(&held.RandomTable, project.RandomTables, value)
		case "shownby":
			used = refer(&held.ShownBy, project.Flags, value)
		case "hiddenby":
			used = refer(&held.HiddenBy, project.Flags, value)
		}
		if !used && wallOrNothing(MarkOf(name, value)) == "" {
			d.notes.AddLost("foreign.lost.properties", name)
		}
	}
	return held
}

func refer[T any](reference *content.ID[T], list content.List[T], id string) bool {
	found := list.Find(content.ID[T](id)) != nil
	if found {
		*reference = content.ID[T](id)
	}
	return found
}
