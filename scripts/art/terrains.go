package main

import (
	"cmp"
	"image"
	"math"

	"playbench/runtime/content"
)

// joins is the neighbours of a tile that have the same terrain.
type joins content.Parts

func (j joins) has(dx, dy int) bool { return content.Parts(j)&content.PartAt(image.Pt(dx, dy)) != 0 }

// depth is how far inside the terrain a pixel is, where its outer corners are rounded by a radius.
func (j joins) depth(x, y int, radius float64) float64 {
	px, py, depth := float64(x)+0.5-side/2, float64(y)+0.5-side/2, float64(side)
	for p := range content.CellsIn(image.Rect(-1, -1, 2, 2)) {
		if !j.has(p.X, p.Y) {
			dx, dy := math.Abs(px-float64(p.X*side))-side/2, math.Abs(py-float64(p.Y*side))-side/2
			depth = min(depth, math.Hypot(max(dx, 0), max(dy, 0)))
		}
		dx, dy := px*float64(p.X)-side/2+radius, py*float64(p.Y)-side/2+radius
		if p.X*p.Y != 0 && !j.has(p.X, 0) && !j.has(0, p.Y) && dx > 0 && dy > 0 {
			depth = min(depth, radius-math.Hypot(dx, dy))
		}
	}
	return depth
}

// ragged is depth with an edge that wanders by up to some pixels.
func (j joins) ragged(x, y int, radius, wander float64) float64 {
	return j.depth(x, y, radius) - wander*smooth(speck, x, y, 4, 4, 7)
}

// patch is ground that wears through the grass.
func patch(surface texture) func(*canvas, joins, int) {
	return func(c *canvas, j joins, _ int) {
		inside := func(x, y int) bool { return j.ragged(x, y, 7, 2.6)-speck(x, y, 4) > -0.2 }
		c.paint(everywhere, func(x, y int) ink {
			switch {
			case !inside(x, y):
				return ink{}
			case !inside(x, y-1) || !inside(x-1, y) || !inside(x+1, y) || !inside(x, y+1):
				return surface(x, y).plus(-1)
			}
			return surface(x, y)
		})
	}
}

// bordered is a surface inside bands of a pixel each, from the outermost.
func bordered(surface texture, radius float64, bands ...ink) func(*canvas, joins, int) {
	return func(c *canvas, j joins, _ int) {
		c.paint(everywhere, func(x, y int) ink {
			depth := j.depth(x, y, radius)
			if depth < 0 {
				return ink{}
			}
			if int(depth) < len(bands) {
				return bands[int(depth)]
			}
			return surface(x, y)
		})
	}
}

// pool is a liquid below a bank, which shows on the far side.
func pool(bank ramp, surface func(x, y, frame int) ink) func(*canvas, joins, int) {
	return func(c *canvas, j joins, frame int) {
		depth := func(x, y int) float64 { return j.ragged(x, y, 8, 1.6) }
		c.paint(everywhere, func(x, y int) ink {
			liquid, shore := surface(x, y, frame), min(depth(x, y), depth(x, y-3))
			switch lap := 1.7 + 0.9*smooth(speck, x+4*frame, y, 4, 4, frame); {
			case depth(x, y) < -0.4:
				return ink{}
			case depth(x, y) < 0.7:
				return bank.at(1)
			case shore < 0.7:
				return bank.at(2 + round(speck(x, 0, 1)*0.8))
			case shore < lap:
				return liquid.ramp.at(5)
			case shore < 4.2:
				return liquid.ramp.at(4)
			}
			return liquid
		})
	}
}

// ripples has crests that swell and fade in turn.
func ripples(base ink) func(x, y, frame int) ink {
	return func(x, y, frame int) ink {
		for i, crest := range [...]image.Point{{1, 2}, {9, 5}, {3, 10}, {11, 13}} {
			age := (frame + i) % 3
			along, below := mod(x-crest.X-age, side), mod(y-crest.Y, side)
			length := [...]int{3, 5, 2}[age]
			switch {
			case below == 0 && age == 1 && along == 2:
				return base.plus(2)
			case below == 0 && along < length || below == 1 && age == 1 && (along == side-1 || along == length):
				return base.plus(1)
			case below == 1 && age == 1 && along < length:
				return base.plus(-1)
			}
		}
		return base
	}
}

// raised is something with a top, and a face of some height where it ends to the south.
type raised struct {
	top, face      texture
	height         int
	radius, wander float64
	// rim is the inks round the top, from the outermost. Where one is clear, the face shows.
	rim []ink
}

func (r raised) draw(c *canvas, j joins, _ int) {
	depth := func(x, y int) float64 { return j.ragged(x, y, r.radius, r.wander) - 0.01 }
	inside := func(x, y int) bool { return depth(x, y) > 0 }
	onTop := func(x, y int) bool { return inside(x, y) && inside(x, y+r.height) }
	c.paint(everywhere, func(x, y int) ink {
		face := r.face(x, y)
		switch {
		case !inside(x, y) && inside(x-1, y-2) && r.wander > 0:
			return shadow
		case !inside(x, y):
			return ink{}
		case !inside(x-1, y) || !inside(x+1, y) || !inside(x, y-1) || !inside(x, y+1):
			return face.ramp.at(0)
		case onTop(x, y):
			if band := int(min(depth(x, y)-1, depth(x, y+r.height))); band >= 0 && band < len(r.rim) {
				return cmp.Or(r.rim[band], face)
			}
			return r.top(x, y)
		case onTop(x, y-1):
			return face.plus(-2)
		case !inside(x, y+3) || !inside(x+3, y):
			return face.plus(-1)
		}
		return face
	})
}

// upright is the face of a wall, of any height.
func upright(face texture, foot ...ink) func(*canvas, joins, int) {
	return func(c *canvas, j joins, _ int) {
		c.paint(everywhere, face)
		if !j.has(0, -1) {
			c.shade(rect(0, 0, side, 3), -1)
			c.shade(rect(0, 0, side, 1), -1)
		}
		for i := 0; !j.has(0, 1) && i < len(foot); i++ {
			c.box(0, side-len(foot)+i, side, 1, foot[i])
		}
		if !j.has(-1, 0) {
			c.shade(rect(0, 0, 1, side), -2)
		}
		if !j.has(1, 0) {
			c.shade(rect(side-1, 0, 1, side), -3)
			c.shade(rect(side-2, 0, 1, side), -1)
		}
	}
}

// woods is crowns that grow together, over trunks where it ends to the south.
func woods(c *canvas, j joins, _ int) {
	const trunk = 4
	// Each bunch has its place in the cell, its radius and its level. They make a tree, and one between four cells.
	bunches := [...][4]float64{
		{0, 3, 5, 1.4}, {8, 15, 4, 1.4}, {11.6, 8, 3.8, 2}, {4.4, 8, 3.8, 2.6}, {8, 8.6, 3.6, 2.4},
		{11, 4.4, 3.8, 3}, {5, 4.4, 3.8, 3.6}, {7.6, 3.6, 3.5, 4.2}, {2, 14, 3.8, 2.4}, {14, 14, 3.8, 3}, {0, 11.6, 3.8, 3.7},
	}
	c.paint(everywhere, func(x, y int) ink {
		if j.depth(x, y, 7) > 2 && j.depth(x, y+2, 7) > 2 {
			return leaf.at(0)
		}
		if j.depth(x, y, 7) > 0.6 && j.depth(x, y-4, 7) > 2 {
			return shadow
		}
		return ink{}
	})
	if !j.has(0, 1) {
		c.grid(4, 10, "..0110.. ..0210.. ..0320.. ..0420.. .043210. .000000.", wood)
	}
	leaves := newCanvas(3*side, 3*side)
	for _, b := range bunches {
		for cell := range content.CellsIn(image.Rect(-1, -1, 2, 2)) {
			x, y := b[0]+float64(cell.X*side), b[1]+float64(cell.Y*side)
			if min(j.depth(int(x), int(y), 0), j.depth(int(x), int(y)+trunk, 0)) >= b[2]-1.4 {
				leaves.tuft(everywhere, x+side, y+side, b[2], leaf, b[3])
			}
		}
	}
	leaves.outline()
	c.put(-side, -side, leaves)
}

func fence(c *canvas, j joins, _ int) {
	wide := newCanvas(3*side, 3*side)
	if j.has(0, -1) {
		wide.slab(rect(23, 8, 2, 14), wood.at(4))
	}
	for _, dx := range [...]int{-1, 1} {
		for y := 22; j.has(dx, 0) && y < 28; y += 4 {
			wide.box(16+8*dx, y, 16, 1, wood.at(5))
			wide.box(16+8*dx, y+1, 16, 1, wood.at(3))
			wide.box(16+8*dx, 29, 16, 2, shadow)
		}
	}
	wide.grid(22, 19, ".65. 6553 5432 5432 5432 5332 5432 5432 5432 4432 3321", wood)
	if j.has(0, 1) {
		wide.slab(rect(23, 24, 2, 14), wood.at(4))
	}
	wide.stand(oval(25, 30, 4, 2))
	c.put(-side, -side, wide)
}
