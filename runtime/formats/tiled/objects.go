package tiled

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// ellipseCorners is how many corners stand in for an ellipse.
const ellipseCorners = 24

func (r *reader) readObjects(l *layer, k look) error {
	for i := range l.Objects {
		o := &l.Objects[i]
		read := foreignmap.Object{Layer: k.name(), Class: cmp.Or(o.Class, o.Type), Name: o.Name, Properties: o.Properties}
		if o.Template != "" {
			read.Class = cmp.Or(read.Class, stem(o.Template))
			r.Notes.Lose("foreign.lost.templates", stem(o.Template))
		}
		if set, number := r.find(o.GID); o.GID != 0 {
			if set != nil && len(set.classes[number]) > 0 {
				read.Class = cmp.Or(read.Class, set.classes[number][len(set.classes[number])-1])
			}
			r.Notes.Lose("foreign.lost.object-art", k.name())
		}
		corners, closed, err := o.outline()
		if err != nil {
			return err
		}
		sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
		for i, p := range corners {
			corners[i].X = (o.X+k.offset.X+p.X*cos-p.Y*sin)/float64(r.cell.X) - float64(r.level.Bounds.Min.X)
			corners[i].Y = (o.Y+k.offset.Y+p.X*sin+p.Y*cos)/float64(r.cell.Y) - float64(r.level.Bounds.Min.Y)
		}
		if err := r.addObject(read, corners, closed); err != nil {
			return err
		}
	}
	return nil
}

// addObject takes corners that are measured in cells. A shape covers the cells
// whose middles it holds, or else its own middle's, and a line those that it runs through.
func (r *reader) addObject(o foreignmap.Object, corners []point, closed bool) error {
	low, high := corners[0], corners[0]
	for _, p := range corners {
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	unit := image.Pt(1, 1)
	middle := foreignmap.CellAt((low.X+high.X)/2, (low.Y+high.Y)/2, unit)
	box := image.Rectangle{Min: foreignmap.CellAt(low.X, low.Y, unit), Max: foreignmap.CellAt(high.X, high.Y, unit).Add(unit)}
	box = box.Intersect(image.Rectangle{Max: r.level.Bounds.Size()})
	if !closed {
		middle = foreignmap.CellAt(corners[0].X, corners[0].Y, unit)
	}
	thin := image.Pt(0, 0)
	if high.X-low.X < 1 {
		thin.X = 1
	}
	if high.Y-low.Y < 1 {
		thin.Y = 1
	}
	o.Middle, o.Cells = middle, foreignmap.CellsWhere(box, func(cell image.Point) bool {
		p := point{float64(cell.X) + 0.5, float64(cell.Y) + 0.5}
		if !closed {
			return near(corners, p)
		}
		// A fence that is thinner than a cell still fills one row or column.
		if thin.X == 1 && cell.X == middle.X {
			p.X = (low.X + high.X) / 2
		}
		if thin.Y == 1 && cell.Y == middle.Y {
			p.Y = (low.Y + high.Y) / 2
		}
		return thin == unit && cell == middle || holds(corners, p)
	})
	r.level.Objects = append(r.level.Objects, o)
	return r.Spend(box.Dx() * box.Dy() * (1 + len(corners)/8))
}

// outline lists an object's corners from its position, before it is turned.
func (o *object) outline() (corners []point, closed bool, err error) {
	switch {
	case o.Polygon != nil:
		corners, err = o.Polygon.parse()
		return corners, true, err
	case o.Polyline != nil:
		corners, err = o.Polyline.parse()
		return corners, false, err
	case len(o.JSONPolygon) > 0:
		return slices.Clone(o.JSONPolygon), true, nil
	case len(o.JSONPolyline) > 0:
		return slices.Clone(o.JSONPolyline), false, nil
	case o.Ellipse != nil || o.JSONEllipse:
		for i := range ellipseCorners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / ellipseCorners)
			corners = append(corners, point{(1 + cos) * o.Width / 2, (1 + sin) * o.Height / 2})
		}
		return corners, true, nil
	case o.GID != 0: // A tile stands on its position.
		return []point{{0, -o.Height}, {o.Width, -o.Height}, {o.Width, 0}, {0, 0}}, true, nil
	}
	return []point{{0, 0}, {o.Width, 0}, {o.Width, o.Height}, {0, o.Height}}, true, nil
}

func (p *points) parse() (corners []point, err error) {
	for pair := range strings.FieldsSeq(cmp.Or(strings.TrimSpace(p.Points), "0,0")) {
		left, right, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return nil, locale.M("content.not-number", locale.String("Got", pair))
		}
		corners = append(corners, point{x, y})
	}
	return corners, nil
}

// holds counts the sides that a ray from p crosses.
func holds(corners []point, p point) (inside bool) {
	a := corners[len(corners)-1]
	for _, b := range corners {
		if a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// near reports whether a line passes within half a cell of p.
func near(corners []point, p point) bool {
	for i, b := range corners {
		a := corners[max(i-1, 0)]
		dx, dy, along := b.X-a.X, b.Y-a.Y, 0.0
		if length := dx*dx + dy*dy; length > 0 {
			along = min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/length, 0), 1)
		}
		if math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y) <= 0.5 {
			return true
		}
	}
	return false
}
