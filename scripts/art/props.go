package main

import "math"

// flame is one of three frames of a fire that fills a size.
func flame(w, h, frame int) *canvas {
	c := newCanvas(w, h)
	c.paint(everywhere, func(x, y int) ink {
		up := 1 - (float64(y)+0.5)/float64(h)
		across := (float64(x)+0.5)/float64(w)*2 - 1 + 0.3*up*math.Sin(5*up+2.1*float64(frame))
		heat := 1 - math.Hypot(across*(1+0.7*up), max((up-0.28)/0.75, (0.28-up)/0.32))
		heat += 0.5 * up * (smooth(noise, x, y+3*frame, 2, 4, frame) - 0.5)
		if heat < 0.08 {
			return ink{}
		}
		return fire.at(2 + int(heat*5.2))
	})
	return c
}

func barrel(c *canvas) {
	c.paint(oval(8, 9, 6.4, 9).and(rect(0, 4, side, 11)), func(x, y int) ink {
		light := [...]int{0, 0, 3, 4, 5, 3, 4, 4, 2, 3, 3, 1, 2, 1, 1, 0}[x]
		if bend := (x - 4) * (x - 11) / 14; y+bend == 8 || y+bend == 12 {
			return steel.at(4 - x/4)
		}
		return wood.at(light)
	})
	c.fill(oval(8, 4, 5.4, 3), wood.at(5))
	c.fill(oval(8, 4, 4.2, 2), wood.at(3))
	c.box(5, 4, 7, 1, wood.at(4))
	c.stand(oval(9, 14, 7, 2))
}

func crate(c *canvas) {
	c.slab(rect(1, 1, 13, 5), wood.at(5))
	c.slab(rect(1, 6, 13, 9), wood.at(4))
	c.box(3, 8, 9, 5, wood.at(2))
	c.line(wood.at(4), 3, 12, 11, 8)
	c.line(wood.at(3), 4, 12, 11, 9)
	c.box(2, 3, 11, 1, wood.at(4))
	c.stand(rect(3, 6, 13, 10))
}

func pot(c *canvas) {
	c.form(oval(8, 9.5, 6, 5.5), red.at(4))
	c.dye(rect(0, 9, side, 1), plaster, 0)
	c.fill(oval(8, 4, 4.2, 2.4), red.at(5))
	c.fill(oval(8, 4, 2.8, 1.2), red.at(0))
	c.stand(oval(9, 14, 6.5, 2))
}

func sacks(c *canvas) {
	c.form(blob(2, 14, 1, 7, 5, 4, 10, 7, 10, 14).or(poly(3, 2, 8, 2, 5.5, 6)), sand.at(3))
	c.form(oval(10.5, 11.5, 4.5, 3.5), sand.at(4))
	c.box(4, 5, 3, 1, wood.at(1))
	c.stand(oval(9, 14, 7, 2))
}

func boulder(r ramp) func(*canvas) {
	return func(c *canvas) {
		k := float64(c.w) / side
		facet := func(level int, xy ...float64) {
			for i := range xy {
				xy[i] *= k
			}
			c.paint(poly(xy...), mottled(r.at(level), 3))
		}
		facet(2, 1, 12, 2, 6, 6, 2.5, 11, 3, 14, 7, 15, 12, 11, 15, 4, 15)
		facet(3, 2, 7, 8, 8, 10, 14, 4, 14, 1, 12)
		facet(4, 2, 7, 6, 2.5, 11, 3, 13, 7, 8, 9.5, 4, 10)
		facet(5, 3, 6.5, 6, 3, 10, 3.5, 7, 6.5)
		c.stand(oval(9*k, 13.5*k, 7*k, 2.5*k))
	}
}

// steps is a flight that is seen from the front, and joins others above, below and beside it.
func steps(r ramp) func(*canvas) {
	return func(c *canvas) {
		c.paint(everywhere, func(x, y int) ink { return mottled(r.at([...]int{5, 4, 3, 1}[y%4]), 6)(x, y) })
	}
}

// stairwell goes down into the floor, or else up from it.
func stairwell(r ramp, down bool) func(*canvas) {
	return func(c *canvas) {
		if down {
			c.slab(rect(0, 0, side, side), r.at(4))
			c.box(2, 2, 12, 12, steel.at(0))
		}
		for i := range 4 {
			if down {
				c.box(2+3*i, 3+2*i, 3, 11-2*i, r.at(4-i))
				c.box(2+3*i, 3+2*i, 1, 11-2*i, r.at(5-i))
			} else {
				c.box(1+i*7/2, 7-2*i, 4, 8+2*i, r.at(2))
				c.slab(rect(1+i*7/2, 7-2*i, 4, 7), r.at(4+i/2))
			}
		}
		c.outline()
	}
}

// bridge is a cell of one that runs from left to right. It is turned for one that runs up and down.
func bridge(turned bool) func(*canvas) {
	return func(c *canvas) {
		deck := texture(func(x, y int) ink {
			switch y {
			case 0, 15:
				return wood.at(0)
			case 1, 13:
				return wood.at(5 - x%8/7*3)
			case 2, 14:
				return wood.at(2)
			}
			return wood.at([...]int{5, 4, 4, 2}[x%4] - map[bool]int{true: 1}[y == 3])
		})
		if turned {
			deck = deck.turned()
		}
		c.paint(everywhere, deck)
	}
}

func addBridges(s *sheet) {
	s.thing("Bridge across|가로 다리", "o", bridge(false))
	s.thing("Bridge up and down|세로 다리", "o", bridge(true))
}

func addStores(s *sheet) {
	s.thing("Barrel|나무통", "x", barrel)
	s.thing("Crate|나무 상자", "x", crate)
	s.thing("Pot|항아리", "x", pot)
	s.thing("Sacks|자루", "x", sacks)
}

func addStairs(s *sheet, r ramp) {
	s.thing("Stairs up|올라가는 계단", "o", stairwell(r, false))
	s.thing("Stairs down|내려가는 계단", "o", stairwell(r, true))
}

func addTorch(s *sheet) {
	s.moving("Torch|횃불", ".", 3, func(c *canvas, frame int) {
		c.grid(5, 8, "054320 .0320. .adca. ..ca.. ..ba..", steel, wood)
		c.put(4, 0, flame(8, 9, frame))
	})
	s.shine(0, 0, 4, fireLight)
}

// pillar is two cells high.
func pillar(r ramp) func(*canvas) {
	return func(c *canvas) {
		c.slab(rect(1, 25, 14, 6), r.at(3))
		c.paint(rect(3, 7, 10, 20), func(x, _ int) ink { return r.at([...]int{4, 5, 6, 4, 5, 4, 3, 4, 2, 2}[x-3]) })
		c.slab(rect(2, 24, 12, 3), r.at(4))
		c.slab(rect(2, 6, 12, 3), r.at(3))
		c.slab(rect(1, 1, 14, 6), r.at(5))
		c.stand(rect(3, 27, 13, 5))
	}
}

func statue(c *canvas) {
	c.slab(rect(1, 22, 14, 9), stone.at(3))
	c.slab(rect(1, 20, 14, 4), stone.at(5))
	c.form(blob(4, 8, 12, 8, 12, 14, 13, 22, 13, 22, 3, 22, 3, 22, 4, 14), stone.at(4))
	c.form(oval(3.6, 10.5, 2.4, 2.4).paired(8), stone.at(5))
	c.form(oval(8, 5.5, 3.4, 4), stone.at(5))
	c.grid(6, 5, "1111 .11.", stone)
	c.grid(5, 11, "..65.. ..54.. 166541 ..63.. ..63.. ..63.. ..63.. ..63.. ..5...", stone)
	c.box(5, 26, 6, 2, gold.at(3))
	c.stand(rect(3, 27, 13, 5))
}
