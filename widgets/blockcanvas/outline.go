package blockcanvas

import "playbench/widgets/paint"

// longestPoint keeps the ends of a tall value block from growing with it.
const longestPoint = 16

// More shapes, which no block has.
const (
	square Shape = -1 - iota
	arrowDown
	arrowRight
)

// outline is all that decides the edge of a block or a slot, so that equal ones share a picture.
type outline struct {
	shape  Shape
	w, h   float32
	mouths [mostMouths]span
}

// span is the height of a mouth within its block. A closed one ends in a cap, and has no notch below.
type span struct {
	top, bottom float32
	closed      bool
}

// path runs clockwise, with the top left corner at 0,0.
func (o outline) path() paint.Path {
	var p paint.Path
	point := min(o.h/2, longestPoint)
	switch o.shape {
	case Round:
		return roundedBox(o.w, o.h, point)
	case square:
		return roundedBox(o.w, o.h, cornerRound+1)
	case Pointed:
		return p.To(point, 0).To(o.w-point, 0).To(o.w, o.h/2).To(o.w-point, o.h).To(point, o.h).To(0, o.h/2)
	case arrowDown:
		return p.To(0, 0).To(o.w, 0).To(o.w/2, o.h)
	case arrowRight:
		return p.To(0, 0).To(o.w, o.h/2).To(0, o.h)
	case Hat:
		const steps = 16
		for i := range steps + 1 {
			along := float32(i) / steps
			p = p.To(hatWidth*along, hatRise*(2*along-1)*(2*along-1))
		}
		p = corner(p, o.w, hatRise, cornerRound, topRight)
	case Statement, Cap:
		p = notch(corner(p, 0, 0, cornerRound, topLeft), notchLeft, notchLeft+notchWidth, 0)
		p = corner(p, o.w, 0, cornerRound, topRight)
	}
	for _, mouth := range o.mouths {
		if mouth.bottom == 0 {
			continue
		}
		const left, right = armWidth + notchLeft, armWidth + notchLeft + notchWidth
		p = notch(corner(p, o.w, mouth.top, cornerRound, bottomRight), right, left, mouth.top)
		p = p.To(armWidth+1, mouth.top).To(armWidth, mouth.top+1).To(armWidth, mouth.bottom-1).To(armWidth+1, mouth.bottom)
		if !mouth.closed {
			p = notch(p, left, right, mouth.bottom)
		}
		p = corner(p, o.w, mouth.bottom, cornerRound, topRight)
	}
	p = corner(p, o.w, o.h, cornerRound, bottomRight)
	if o.shape != Cap {
		p = notch(p, notchLeft+notchWidth, notchLeft, o.h)
	}
	return corner(p, 0, o.h, cornerRound, bottomLeft)
}

// notch dips a level edge between two places, in either direction.
func notch(p paint.Path, from, to, y float32) paint.Path {
	slope := (to - from) / 4
	return p.To(from, y).To(from+slope, y+notchDepth).To(to-slope, y+notchDepth).To(to, y)
}

// quarter is a corner of a box, counted clockwise.
type quarter int

const (
	topLeft quarter = iota
	topRight
	bottomRight
	bottomLeft
)

// corner goes on round the corner of a box at x, y. A small arc of gg's own has steps too short for it to stroke.
func corner(p paint.Path, x, y, radius float32, q quarter) paint.Path {
	const steps = 6
	x += radius * [...]float32{1, -1, -1, 1}[q]
	y += radius * [...]float32{1, 1, -1, -1}[q]
	return append(p, paint.Radial(4*steps, float64(q-1)/4, 1)[:steps+1].Placed(x, y, radius)...)
}

func roundedBox(w, h, r float32) paint.Path {
	top := corner(corner(nil, 0, 0, r, topLeft), w, 0, r, topRight)
	return corner(corner(top, w, h, r, bottomRight), 0, h, r, bottomLeft)
}
