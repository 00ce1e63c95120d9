package ldtk

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// levelReader turns one level into ours.
type levelReader struct {
	*reader
	level *foreignmap.Level
	cell  image.Point
	// tagged is where the tiles with each tag lie. They cover the layers and values.
	tagged []foreignmap.Area
}

func (r *reader) addLevel(l *level) error {
	side := r.cellSide(l)
	lr := levelReader{reader: r, cell: image.Pt(side, side)}
	return locale.ErrorAt(l.Name, lr.read(l))
}

// cellSide is the grid of the first layer of values, which is what the level plays on, or else of tiles.
func (r *reader) cellSide(l *level) int {
	side := r.gridSize
	for _, layer := range l.Layers {
		if layer.Type == valueLayer {
			return layer.GridSize
		} else if layer.Type != entityLayer {
			side = layer.GridSize
		}
	}
	return side
}

func (r *levelReader) read(l *level) (err error) {
	side := max(r.cell.X, 1) // Less is refused.
	size := image.Pt(int(l.Width)+side-1, int(l.Height)+side-1).Div(side)
	r.level, err = foreignmap.NewLevel(l.Name, image.Rectangle{Max: size}, r.cell)
	if err != nil {
		return err
	}
	r.level.Key = cmp.Or(l.IID, l.Name)
	// Its cells, and those kept to compare with later, take this much even if it has no layer.
	if err := r.CountCells(size.X * size.Y); err != nil {
		return err
	}
	r.noteLosses(l)
	for i := range slices.Backward(l.Layers) { // LDtk lists them from the front.
		layer := &l.Layers[i]
		err := foreignmap.CheckTile(image.Pt(layer.GridSize, layer.GridSize))
		if err == nil {
			err = cmp.Or(r.readTiles(layer), r.readValues(layer), r.readEntities(layer))
		}
		if err != nil {
			return foreignmap.InLayer(layer.Name, err)
		}
	}
	r.level.Areas = append(r.level.Areas, r.tagged...)
	r.Levels = append(r.Levels, r.level)
	return nil
}

func (r *levelReader) noteLosses(l *level) {
	for _, background := range []string{l.Background, l.BackgroundImage} {
		if background != "" {
			r.Notes.AddLost("foreign.lost.background", background)
		}
	}
	for _, f := range l.Fields {
		r.Notes.AddLost("foreign.lost.properties", f.Name)
	}
	if len(l.Neighbours) > 0 {
		r.Notes.AddLost("foreign.lost.neighbours", l.Name)
	}
}

// readValues gives each of our cells the value under its middle.
func (r *levelReader) readValues(l *layer) error {
	if l.Type != valueLayer {
		return nil
	}
	grid := image.Rect(0, 0, max(int(l.Columns), 0), max(int(l.Rows), 0))
	if len(l.Values) != grid.Dx()*grid.Dy() {
		return locale.M("foreign.too-little-data", locale.Int("Got", len(l.Values)), locale.Int("Want", grid.Dx()*grid.Dy()))
	}
	if l.GridSize < r.cell.X {
		r.Notes.AddLost("foreign.lost.fine-grid", l.Name)
	}
	if err := r.CountCells(r.level.Bounds.Dx() * r.level.Bounds.Dy()); err != nil {
		return err
	}
	cells, side := map[int][]image.Point{}, float64(r.cell.X)
	for cell := range content.CellsIn(r.level.Bounds) {
		x, y := (float64(cell.X)+0.5)*side-l.OffsetX, (float64(cell.Y)+0.5)*side-l.OffsetY
		at := foreignmap.CellAt(x, y, image.Pt(l.GridSize, l.GridSize))
		if at.In(grid) && l.Values[at.Y*grid.Dx()+at.X] != 0 {
			value := int(l.Values[at.Y*grid.Dx()+at.X])
			cells[value] = append(cells[value], cell)
		}
	}
	names, groups, groupOf := map[int]string{}, map[int]string{}, map[int]int{}
	for _, value := range r.layers[l.Def].Values {
		names[value.Value], groupOf[value.Value] = value.Name, value.Group
	}
	for _, group := range r.layers[l.Def].Groups {
		groups[group.UID] = group.Name
	}
	for _, value := range slices.Sorted(maps.Keys(cells)) {
		r.level.Areas = append(r.level.Areas, foreignmap.Area{
			Kind: foreignmap.KindValue, Name: l.Name + "/" + cmp.Or(names[value], strconv.Itoa(value)),
			Hints: []string{names[value], groups[groupOf[value]], l.Name}, Cells: slices.Values(cells[value]),
		})
	}
	return nil
}

// cellsUnder is the level's cells whose middles a rectangle of pixels holds, with the cell of its own middle.
func (r *levelReader) cellsUnder(left, top, width, height float64) (box image.Rectangle, middle image.Point) {
	middle, half := foreignmap.CellAt(left+width/2, top+height/2, r.cell), float64(r.cell.X)/2
	box.Min, box.Max = foreignmap.CellAt(left+half, top+half, r.cell), foreignmap.CellAt(left+width+half, top+height+half, r.cell)
	return box.Union(content.CellArea(middle)).Intersect(r.level.Bounds), middle
}

func (r *levelReader) readEntities(l *layer) error {
	for _, e := range l.Entities {
		left, top := l.OffsetX+e.At[0]-e.Pivot[0]*e.Width, l.OffsetY+e.At[1]-e.Pivot[1]*e.Height
		box, middle := r.cellsUnder(left, top, e.Width, e.Height)
		if err := r.CountCells(box.Dx() * box.Dy()); err != nil {
			return err
		}
		fields := map[string]string{}
		for _, f := range e.Fields {
			if value := foreignmap.Plain(f.Value); value != "" {
				fields[f.Name] = value
			}
		}
		if e.Tile != nil {
			r.Notes.AddLost("foreign.lost.object-art", l.Name)
		}
		r.level.Objects = append(r.level.Objects, foreignmap.Object{
			Layer: l.Name, LayerHints: []string{l.Name}, Class: e.Name, Hints: e.Tags, Properties: fields, Middle: middle,
			Cells: content.CellsIn(box),
		})
	}
	return nil
}
