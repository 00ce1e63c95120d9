package tiled

import (
	"cmp"
	"image"
	"iter"
	"maps"
	"slices"

	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// template is an object that others are made from.
type template struct {
	Tileset *tileset `xml:"tileset" json:"tileset"`
	Object  *object  `xml:"object" json:"object"`
	// set is nil unless the object is a tile, which then has this number in it.
	set    *openTileset
	number int
}

// template reads a file once, however many objects name it. One that is missing gives only its name as a class.
func (r *reader) template(name string) (*template, error) {
	path := foreignmap.Resolve(r.Path, name)
	if t := r.templates[path]; t != nil {
		return t, nil
	}
	t := &template{}
	r.templates[path] = t
	found, err := r.Decode(path, []string{".tx", ".tj", ".json", ".xml"}, "foreign.no-template", func(data []byte) error {
		err := decode(data, t)
		if err == nil && t.Object == nil {
			return locale.M("foreign.not-a-template")
		}
		return err
	})
	if !found {
		t.Object = &object{Class: stem(path)}
	} else if t.Tileset != nil && t.Object.GID != 0 {
		t.number = int(t.Object.GID&gidMask) - int(t.Tileset.FirstGID)
		t.set, err = r.templateTileset(path, *t.Tileset)
	}
	return t, err
}

// templateTileset opens a tileset that the map or another template has not opened already.
func (r *reader) templateTileset(from string, named tileset) (*openTileset, error) {
	file := foreignmap.Resolve(from, named.Source)
	known := slices.Concat(r.sets, r.templateSets)
	if i := slices.IndexFunc(known, func(s *openTileset) bool { return s.file == file }); i >= 0 {
		return known[i], nil
	}
	set, err := open(r.Reading, from, named, r.cell)
	r.templateSets = append(r.templateSets, set)
	return set, err
}

// inherit gives an object all of its template's that it does not set itself.
func (o *object) inherit(from *object) {
	o.Name, o.Class = cmp.Or(o.Name, from.Name), cmp.Or(o.Class, o.Type, from.Class, from.Type)
	o.Width, o.Height, o.Rotation = cmp.Or(o.Width, from.Width), cmp.Or(o.Height, from.Height), cmp.Or(o.Rotation, from.Rotation)
	o.GID, o.Properties = cmp.Or(o.GID, from.GID), o.Properties.over(from.Properties)
	if !o.isShaped() {
		o.shape = from.shape
	}
}

// over is the properties, with the inherited ones that they do not set.
func (p properties) over(inherited properties) properties {
	all := properties{}
	maps.Copy(all, inherited)
	maps.Copy(all, p)
	return all
}

// resolve completes an object from its template, and finds its tile. The tileset is nil if it has none.
func (r *reader) resolve(o *object) (set *openTileset, number int, err error) {
	if o.GID != 0 {
		set, number = r.find(o.GID)
	}
	if o.Template == "" {
		return set, number, nil
	}
	t, err := r.template(o.Template)
	if err != nil {
		return nil, 0, err
	}
	if o.GID == 0 {
		set, number = t.set, t.number
	}
	o.inherit(t.Object)
	return set, number, r.CountCells(len(o.Properties))
}

func (r *reader) readObject(o *object, k layerStyle) error {
	set, number, err := r.resolve(o)
	if err != nil {
		return err
	}
	read := foreignmap.Object{
		Layer: k.name(), LayerHints: k.hints, Class: cmp.Or(o.Class, o.Type), Name: o.Name, Properties: o.Properties,
	}
	if o.Text != nil {
		read.LayerHints = nil // A caption in a layer of walls is no wall.
	}
	own := o.outline()
	var blocking []figure
	if o.GID != 0 {
		r.Notes.AddLost("foreign.lost.object-art", k.name())
		set = cmp.Or(set, &openTileset{})
		if t := set.tiles[number]; t != nil {
			read.Class, read.Properties = cmp.Or(read.Class, t.Class, t.Type), o.Properties.over(t.Properties)
			read.Hints = set.classes[number]
		}
		own, blocking = set.objectFigures(o, number, r.cell)
	}
	toCells := func(p point) point {
		p = o.place(p)
		corner := r.level.Bounds.Min
		x, y := (p.X+k.offset.X)/float64(r.cell.X), (p.Y+k.offset.Y)/float64(r.cell.Y)
		return point{x - float64(corner.X), y - float64(corner.Y)}
	}
	if len(blocking) == 0 {
		blocking = []figure{own}
	}
	read.Middle = own.moved(toCells).middle()
	read.Cells, err = r.cover(blocking, toCells, image.Rectangle{Max: r.level.Bounds.Size()})
	if err != nil {
		return err
	}
	r.level.Objects = append(r.level.Objects, read)
	return r.CountCells(len(read.Properties))
}

// cover lists the cells of an area that some figures cover.
func (r *reader) cover(figures []figure, toCells func(point) point, within image.Rectangle) (iter.Seq[image.Point], error) {
	var all []iter.Seq[image.Point]
	for _, f := range figures {
		f = f.moved(toCells)
		box := f.box().Intersect(within)
		if err := r.CountCells(box.Dx()*box.Dy()*(1+len(f.corners)/8) + 4*len(f.corners)); err != nil {
			return nil, err
		}
		all = append(all, f.cells(box))
	}
	return foreignmap.Chain(all...), nil
}

// anchor is the point of a tile object that lies on its position, as shares of its width and height.
func (s *openTileset) anchor() point {
	anchors := map[string]point{
		"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
		"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
		"bottom": {0.5, 1}, "bottomright": {1, 1},
	}
	if anchor, named := anchors[s.Alignment]; named {
		return anchor
	}
	return point{0, 1}
}

// objectFigures returns the outline of a tile object and its tile's collision shapes, from the object's position.
func (s *openTileset) objectFigures(o *object, number int, cell image.Point) (own figure, blocking []figure) {
	natural, anchor, offset := s.tileSize(number, cell), s.anchor(), s.offset()
	size := point{cmp.Or(o.Width, natural.X), cmp.Or(o.Height, natural.Y)}
	stretch := func(p point) point {
		return point{((p.X+offset.X)/natural.X - anchor.X) * size.X, ((p.Y+offset.Y)/natural.Y - anchor.Y) * size.Y}
	}
	for _, f := range s.tiles[number].collisionShapes(o.GID, natural) {
		blocking = append(blocking, f.moved(stretch))
	}
	return rectangle(natural).moved(stretch), blocking
}
