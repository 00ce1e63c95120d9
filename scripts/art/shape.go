package main

import (
	"math"
	"slices"
)

// shape says whether a point is inside. A pixel is, if its middle is.
type shape func(x, y float64) bool

func everywhere(_, _ float64) bool { return true }

func (s shape) has(x, y int) bool { return s(float64(x)+0.5, float64(y)+0.5) }

func (s shape) or(others ...shape) shape {
	return func(x, y float64) bool {
		return s(x, y) || slices.ContainsFunc(others, func(o shape) bool { return o(x, y) })
	}
}

func (s shape) and(o shape) shape   { return func(x, y float64) bool { return s(x, y) && o(x, y) } }
func (s shape) minus(o shape) shape { return func(x, y float64) bool { return s(x, y) && !o(x, y) } }

func (s shape) moved(dx, dy float64) shape { return func(x, y float64) bool { return s(x-dx, y-dy) } }

// paired adds the mirror image in an upright line.
func (s shape) paired(axis float64) shape {
	return func(x, y float64) bool { return s(x, y) || s(2*axis-x, y) }
}

func rect[N int | float64](left, top, width, height N) shape {
	return func(x, y float64) bool {
		return x >= float64(left) && x < float64(left+width) && y >= float64(top) && y < float64(top+height)
	}
}

func oval(cx, cy, rx, ry float64) shape {
	return func(x, y float64) bool { return math.Hypot((x-cx)/rx, (y-cy)/ry) <= 1 }
}

// arch is a rectangle with a round top.
func arch(left, top, width, height float64) shape {
	return oval(left+width/2, top+width/2, width/2, width/2).and(rect(left, top, width, height)).
		or(rect(left, top+width/2, width, height-width/2))
}

// poly takes the x and y of each corner.
func poly(xy ...float64) shape {
	return func(x, y float64) (inside bool) {
		for i := 0; i < len(xy); i += 2 {
			ax, ay, bx, by := xy[i], xy[i+1], xy[(i+2)%len(xy)], xy[(i+3)%len(xy)]
			if (ay > y) != (by > y) && x < ax+(y-ay)/(by-ay)*(bx-ax) {
				inside = !inside
			}
		}
		return inside
	}
}

// blob is a poly with its corners rounded off. One that is given twice stays sharp.
func blob(xy ...float64) shape { return poly(smoothed(slices.Concat(xy, xy[:2]), 2, false)...) }

// limb is a smooth stroke through points, each given as x, y and radius.
func limb(xyr ...float64) shape {
	points := smoothed(xyr, 3, true)
	return func(x, y float64) bool {
		for i := 0; i+3 < len(points); i += 3 {
			ax, ay, dx, dy := points[i], points[i+1], points[i+3]-points[i], points[i+4]-points[i+1]
			t := min(max(((x-ax)*dx+(y-ay)*dy)/(dx*dx+dy*dy+1e-9), 0), 1)
			if math.Hypot(x-ax-t*dx, y-ay-t*dy) <= points[i+2]+t*(points[i+5]-points[i+2]) {
				return true
			}
		}
		return false
	}
}

// smoothed cuts the corners of a line of points, twice. Unless the line is open, it ends with its first point.
func smoothed(points []float64, stride int, open bool) []float64 {
	for range 2 {
		var cut []float64
		for i := 0; i+stride < len(points); i += stride {
			for _, t := range [...]float64{0.25, 0.75} {
				for k := range stride {
					cut = append(cut, points[i+k]+t*(points[i+stride+k]-points[i+k]))
				}
			}
		}
		if open {
			points = slices.Concat(points[:stride], cut, points[len(points)-stride:])
		} else {
			points = slices.Concat(cut, cut[:stride])
		}
	}
	return points
}
