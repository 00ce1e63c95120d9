package main

import "math"

// side is that of a tile. Every texture here repeats from one tile to the next.
const side = 16

func mod(a, b int) int { return (a%b + b) % b }

// noise is a number from 0 to 1 for each point and seed.
func noise(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + uint32(seed)*0xc2b2ae35 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)>>8) / (1 << 24)
}

// speck is noise that repeats with the tiles.
func speck(x, y, seed int) float64 { return noise(mod(x, side), mod(y, side), seed) }

// smooth blends the values of a lattice whose cells have a width and a height.
func smooth(lattice func(x, y, seed int) float64, x, y, w, h, seed int) float64 {
	left, top := x-mod(x, w), y-mod(y, h)
	across, down := float64(x-left)/float64(w), float64(y-top)/float64(h)
	row := func(y int) float64 { return lattice(left, y, seed)*(1-across) + lattice(left+w, y, seed)*across }
	return row(top)*(1-down) + row(top+h)*down
}

// streaks is a grain for fur, bark or straw, in patches of a width and a height.
func streaks(w, h int, strength float64) func(x, y int) float64 {
	return func(x, y int) float64 { return (smooth(noise, x, y, w, h, 5) - 0.5) * 2 * strength }
}

// mottled is plain ground with a few darker and lighter grains.
func mottled(base ink, seed int) texture {
	return func(x, y int) ink {
		switch {
		case speck(x, y, seed) > 0.975:
			return base.plus(1)
		case speck(x, y-1, seed) > 0.975 || speck(x-mod(x+y, 2), y, seed+1) > 0.96:
			return base.plus(-1)
		}
		return base
	}
}

// bricks lays courses of a width and a height, each half a brick along from the last.
func bricks(base ink, w, h int) texture {
	return func(x, y int) ink {
		x += mod(y, 2*h) / h * w / 2
		across, down := mod(x, w), mod(y, h)
		luck := speck(x-across, y-down, 3)
		switch {
		case down == h-1 || across == w-1:
			return base.plus(-2)
		case down == 0 && (luck > 0.3 || across < w/2):
			return base.plus(1)
		case luck < 0.3 && down > 0 || down == h-2 && across > w/2:
			return base.plus(-1)
		}
		return base
	}
}

// boulders packs so many rounded stones across and down each tile. Their gaps are some levels darker.
func boulders(base ink, across, down, gap int) texture {
	w, h := side/float64(across), side/float64(down)
	nearest := func(x, y int) (stone [2]int) {
		least := math.Inf(1)
		for i := range 25 {
			column, row := int(float64(x)/w)+i%5-2, int(float64(y)/h)+i/5-2
			luck := func(seed int) float64 { return 0.5 * noise(mod(column, across), mod(row, down), seed) }
			dx, dy := (float64(x)+0.5)/w-float64(column)-luck(1)-0.5*float64(mod(row, 2)), (float64(y)+0.5)/h-float64(row)-luck(2)
			if d := math.Hypot(dx, dy); d < least {
				least, stone = d, [2]int{column, row}
			}
		}
		return stone
	}
	return func(x, y int) ink {
		x, y = mod(x, side), mod(y, side)
		switch own := nearest(x, y); {
		case nearest(x+1, y) != own || nearest(x, y+1) != own:
			return base.plus(-gap)
		case nearest(x, y-1) != own && (gap > 1 || nearest(x-2, y) != own):
			return base.plus(1)
		case gap > 1 && (nearest(x+2, y) != own || nearest(x, y+2) != own):
			return base.plus(-1)
		}
		return base
	}
}

// planks lays boards from left to right.
func planks(base ink, seed int) texture {
	return func(x, y int) ink {
		row := mod(y, side) / 4
		switch {
		case mod(y, 4) == 3 || mod(x, side) == (row*7+seed*5+2)%side && (row+seed)%2 == 0:
			return base.plus(-1)
		case mod(y, 4) == 0 && smooth(speck, x, y, 8, 1, seed) > 0.62:
			return base.plus(1)
		}
		return base
	}
}

// flagstones has square slabs, a few of them worn.
func flagstones(base ink, size, seed int) texture {
	return func(x, y int) ink {
		across, down := mod(x, size), mod(y, size)
		switch {
		case across == size-1 || down == size-1 || across+down == 0 || across+down == 2*size-4:
			return base.plus(-1)
		case down == 0 && across < 2+int(speck(x-across, y, seed)*float64(size)):
			return base.plus(1)
		case speck(x-mod(x, 2), y, seed) > 0.965:
			return base.plus(-1)
		}
		return base
	}
}

func plain(i ink) texture { return func(_, _ int) ink { return i } }

// turned swaps across and down.
func (t texture) turned() texture { return func(x, y int) ink { return t(y, x) } }

// ball is how a sphere is lit at a point from its middle, in radii: from about -1 to 1.
func ball(dx, dy float64) float64 {
	return -0.5*dx - 0.8*dy + 0.5*math.Sqrt(max(1-dx*dx-dy*dy, 0)) - 0.3
}

// tuft draws a round bunch of leaves within a shape, with a ragged edge.
func (c *canvas) tuft(within shape, cx, cy, radius float64, r ramp, level float64) {
	c.paint(within.and(oval(cx, cy, radius+1, radius+1)), func(x, y int) ink {
		dx, dy := (float64(x)+0.5-cx)/radius, (float64(y)+0.5-cy)/radius
		grain := speck(x-mod(x+y, 2), y, 9) - 0.5
		if math.Hypot(dx, dy) > 1+1.2*grain/radius {
			return ink{}
		}
		return r.at(round(level + 1.5*ball(dx, dy) + 0.9*grain))
	})
}

// crown fills an oval with bunches of leaves.
func (c *canvas) crown(cx, cy, rx, ry, bunch float64, r ramp, level float64) {
	c.fill(oval(cx, cy, rx-1.5, ry-1.5), r.at(int(level)-2))
	for ring := 1.0; ring > 0; ring -= 1.15 * bunch / (min(rx, ry) - bunch/2) {
		count := max(2, round(ring*(rx+ry-2*bunch)*2.3/bunch))
		for i := range count {
			// They are drawn from the bottom up on both sides, so that the upper ones overlap the lower.
			turn := (float64((i+1)/2)*float64(1-i%2*2) + 0.5*noise(i, count, 1)) * 2 * math.Pi / float64(count)
			dx, dy := ring*math.Sin(turn), ring*math.Cos(turn)
			c.tuft(everywhere, cx+dx*(rx-bunch), cy+dy*(ry-bunch)-(1-ring), bunch, r, level+1.3*ball(0.9*dx, 0.9*dy))
		}
	}
}
