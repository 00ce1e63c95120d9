package blockcanvas

import "playbench/widgets/blockcanvas/internal/stencil"

// longestPoint keeps the ends of a tall value block from growing with it.
const longestPoint = 16

// More shapes, which no block has.
const (
	boxy Shape = -1 - iota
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

// Size implements [stencil.Figure].
func (o outline) Size() (w, h float32) { return o.w, o.h + notchDepth }

// Edge implements [stencil.Figure].
func (o outline) Edge() stencil.Path {
	var p stencil.Path
	point := min(o.h/2, longestPoint)
	switch o.shape {
	case Round:
		return roundedBox(o.w, o.h, point)
	case boxy:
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
		p = p.Corner(o.w-cornerRound, hatRise+cornerRound, cornerRound, stencil.TopRight)
	default:
		p = p.Corner(cornerRound, cornerRound, cornerRound, stencil.TopLeft)
		p = notch(p, notchLeft, notchLeft+notchWidth, 0).Corner(o.w-cornerRound, cornerRound, cornerRound, stencil.TopRight)
	}
	for _, mouth := range o.mouths {
		if mouth.bottom == 0 {
			continue
		}
		const left, right = armWidth + notchLeft, armWidth + notchLeft + notchWidth
		p = notch(p.Corner(o.w-cornerRound, mouth.top-cornerRound, cornerRound, stencil.BottomRight), right, left, mouth.top)
		p = p.To(armWidth+1, mouth.top).To(armWidth, mouth.top+1).To(armWidth, mouth.bottom-1).To(armWidth+1, mouth.bottom)
		if !mouth.closed {
			p = notch(p, left, right, mouth.bottom)
		}
		p = p.Corner(o.w-cornerRound, mouth.bottom+cornerRound, cornerRound, stencil.TopRight)
	}
	p = p.Corner(o.w-cornerRound, o.h-cornerRound, cornerRound, stencil.BottomRight)
	if o.shape != Cap {
		p = notch(p, notchLeft+notchWidth, notchLeft, o.h)
	}
	return p.Corner(cornerRound, o.h-cornerRound, cornerRound, stencil.BottomLeft)
}

// notch dips a level edge between two places, in either direction.
func notch(p stencil.Path, from, to, y float32) stencil.Path {
	slope := (to - from) / 4
	return p.To(from, y).To(from+slope, y+notchDepth).To(to-slope, y+notchDepth).To(to, y)
}

func roundedBox(w, h, r float32) (p stencil.Path) {
	return p.Corner(r, r, r, stencil.TopLeft).Corner(w-r, r, r, stencil.TopRight).
		Corner(w-r, h-r, r, stencil.BottomRight).Corner(r, h-r, r, stencil.BottomLeft)
}
