package main

import "math"

// house describes one. The cell of its door is counted from the left.
type house struct {
	roof, shutters ramp
	// wall is nil for plaster between beams.
	wall    texture
	door    int
	windows []int
	// eaves is the height of the wall, in pixels.
	eaves int
	gable bool
}

// shingles hangs rows of rounded tiles, or bundles of straw.
func shingles(base ink) texture {
	return func(x, y int) ink {
		if base.ramp == straw {
			down := mod(y+int(2*noise(x/2, 0, 1)), 8)
			return base.plus(round(0.9 - 0.27*float64(down) - float64(down/7) + 1.5*(smooth(noise, x, y, 1, 4, 2)-0.5)))
		}
		row := y / 4
		across, down := mod(x+row*3, 6), mod(y, 4)
		tone := base
		if luck := noise((x+row*3)/6, row, 4); luck > 0.86 {
			tone = base.plus(1)
		}
		switch {
		case down == 3 && (across == 0 || across == 5):
			return base.plus(-2)
		case down == 3 || across == 0:
			return base.plus(-1)
		case down == 2 && across < 4:
			return base.plus(1)
		}
		return tone
	}
}

func (h house) draw(c *canvas) {
	top := c.h - h.eaves
	h.drawWall(c, top)
	for _, cell := range h.windows {
		c.put(cell*side+h.inward(c, cell), c.h-24, window(h.shutters))
	}
	h.drawRoof(c, top)
	if h.gable {
		h.drawGable(c, top)
	}
	c.put(h.door*side+h.inward(c, h.door)/2, c.h-23, door())
	c.stand(poly(float64(c.w-4), float64(top), float64(c.w), float64(top), float64(c.w), float64(c.h), 4, float64(c.h)))
}

// inward moves what is in an outer cell clear of the corner.
func (h house) inward(c *canvas, cell int) int {
	switch cell {
	case 0:
		return 6
	case c.w/side - 1:
		return -6
	}
	return 0
}

func (h house) drawWall(c *canvas, top int) {
	whole := rect(4, top, c.w-8, c.h-top-1)
	if h.wall != nil {
		c.paint(whole, h.wall)
	} else {
		c.paint(whole, mottled(plaster.at(5), 2))
		for _, x := range [...]int{4, h.door*side - 4, h.door*side + side + 1, c.w - 7} {
			c.slab(rect(x, top, 3, c.h-top-1).and(whole), wood.at(2))
		}
		c.slab(rect(4, top+3, c.w-8, 3), wood.at(2))
	}
	c.paint(whole.and(rect(0, c.h-7, c.w, 6)), func(x, y int) ink { return bricks(stone.at(3), 8, 3)(x, y-c.h+7) })
	c.shade(rect(0, top, c.w, 5), -1)
	c.shade(rect(0, top, c.w, 3), -1)
}

func (h house) drawRoof(c *canvas, bottom int) {
	w, low, ridge := float64(c.w), float64(bottom+1), float64(8+(bottom-8)/5)
	hip := min(15, w/5)
	c.paint(poly(1, low, 1, ridge+2, hip, 7, w-hip, 7, w-1, ridge+2, w-1, low), shingles(h.roof.at(2)))
	c.paint(poly(1, low, 1, ridge+2, hip-4, 8, hip, ridge), shingles(h.roof.at(4)).turned())
	c.paint(poly(w-1, low, w-1, ridge+2, w-hip+4, 8, w-hip, ridge), shingles(h.roof.at(2)).turned())
	c.paint(poly(1, low, hip, ridge, w-hip, ridge, w-1, low), shingles(h.roof.at(3)))
	c.slab(limb(2, low-1.5, 1.2, hip, ridge, 1.2), h.roof.at(5))
	c.slab(limb(w-2, low-1.5, 1.2, w-hip, ridge, 1.2), h.roof.at(4))
	c.slab(rect(hip-1, ridge-2, w-2*hip+2, 3), h.roof.at(5))
	c.box(1, bottom, c.w-2, 1, h.roof.at(1))
	c.box(2, bottom+1, c.w-4, 1, wood.at(0))
	x, y := c.w-int(hip)-12, int(ridge)-11
	c.shade(rect(x+3, y+6, 9, 12), -1)
	c.contact(rect(x, y, 8, 16), 2)
	c.paint(rect(x, y, 8, 16), bricks(stone.at(4), 4, 3))
	c.grid(x-1, y-1, "0000000000 0666666550 0510000150 0555554440 0222221110", stone)
}

func (h house) drawGable(c *canvas, bottom int) {
	x, low := float64(h.door*side+side/2), float64(bottom+3)
	const half, rise, deep = 19, 19, 11
	slopes := poly(x-half, low, x-half, low-deep/2, x, low-rise-deep, x+half, low-deep/2, x+half, low)
	c.shade(slopes.moved(4, 0).and(rect(0, 0, c.w, bottom)), -1)
	c.contact(slopes, 2)
	c.paint(slopes, func(px, py int) ink {
		along := py + int(math.Abs(float64(px)+0.5-x))*-1 + 64
		if float64(px) < x {
			return shingles(h.roof.at(4))(along, px)
		}
		return shingles(h.roof.at(2))(along, c.w-px)
	})
	front := poly(x-half, low, x, low-rise, x+half, low)
	wall := h.wall
	if wall == nil {
		wall = mottled(plaster.at(5), 3)
	}
	c.paint(front, wall)
	c.shade(front.minus(front.moved(0, 5).or(rect(x-half+5, low-1, 2*half-10, 1))), -1)
	c.slab(rect(x-half+3, low-1, 2*half-6, 3), wood.at(2))
	c.slab(limb(x-half, low-0.5, 1.6, x, low-rise, 1.6).paired(x), wood.at(4))
	c.grid(int(x)-4, bottom-8, "..1111.. .1gf2e1. 1gfe2ed1 12222221 1fee2dc1 .1ed2c1. ..1111..", wood, blue)
}

func window(shutters ramp) *canvas {
	c := newCanvas(side, 18)
	c.grid(0, 0, `...1111111111... ABB1dddd2dddd1BA AEC1dgfe2efed1DA ADC1gfee2fedd1CA AEC1feed2eddd1DA
		ADC12222222221CA AEC1eeed2eddc1DA ADC1eedd2dddc1CA AEC1eddd2ddcc1DA ABB1111111111BBA ..155555555541.. ..011111111110..`,
		wood, blue, shutters)
	c.grid(2, 9, ".e5d.Ee.5d.E de4cdDcd4ecd AAAAAAAAAAAA", gold, leaf, pink)
	c.grid(2, 11, "044444444430 032222222210 .0000000000.", wood)
	return c
}

func door() *canvas {
	c := newCanvas(side, 23)
	c.slab(arch(0, 0, 16, 21), stone.at(4))
	c.fill(arch(2, 2, 12, 19), wood.at(0))
	c.paint(arch(3, 3, 10, 18), func(x, _ int) ink { return wood.at([...]int{4, 3, 2}[x%3]) })
	c.shade(arch(3, 3, 10, 18).minus(arch(4, 5, 10, 18)), -1)
	c.box(3, 9, 10, 1, steel.at(1))
	c.box(3, 17, 10, 1, steel.at(1))
	c.grid(10, 12, "65 32", gold)
	c.slab(rect(1, 20, 14, 3), stone.at(4))
	return c
}

// The emblems on signs.
const (
	bedEmblem    = "2....... 2ww.ddd2 2wwddcc2 22222222 2......2"
	potionEmblem = "...22... ...ww... ..wddc.. .wdeddc. ..dccc.."
	swordEmblem  = "......wk ....wwk. .2wwk... ..2k.... .2.2...."
)

func hangingSign(emblem string, colour ramp) *canvas {
	c := newCanvas(side, side)
	c.slab(rect(2, 5, 12, 9), sand.at(4))
	c.outline()
	c.grid(1, 1, "k2222222222222k kkkkkkkkkkkkkkk ...k......k....", steel)
	c.grid(4, 7, emblem, wood, colour)
	return c
}

func awning(c *canvas, left, top, width int, colour ramp) {
	c.shade(rect(left, top+8, width, 4), -1)
	cloth := rect(left, top, width, 9).minus(func(x, y float64) bool { return int(y) == top+8 && (int(x)-left)%4%3 == 0 })
	c.contact(cloth, 3)
	c.paint(cloth, func(x, y int) ink {
		stripe := colour.at(4)
		if (x-left)/4%2 == 1 {
			stripe = plaster.at(6)
		}
		if y > top+5 || y == top {
			return stripe.plus(-1 - (x-left)/4%2)
		}
		return stripe
	})
}

func tower(c *canvas) {
	body := rect(7, 34, 34, 58).or(oval(24, 91, 17, 4))
	c.paint(body, func(x, y int) ink {
		across := (float64(x) + 0.5 - 24) / 17
		return bricks(stone.at(4), 8, 4)(x, y-round(3*math.Sqrt(1-across*across))).plus(round(0.3 - across - 1.2*across*across))
	})
	c.shade(oval(24, 38, 22, 8), -1)
	cone := poly(24, 2, 33, 22, 46, 37, 2, 37, 15, 22).or(oval(24, 37, 22, 5))
	c.contact(cone, 2)
	c.paint(cone, func(x, y int) ink {
		across := (float64(x) + 0.5 - 24) / (float64(y)/2 + 2)
		return shingles(blue.at(3))(x, y+round(3*across*across)).plus(round(-1.4 * across))
	})
	c.grid(23, 1, "65 43 42", gold)
	c.slab(arch(19, 50, 10, 14), stone.at(5))
	c.fill(arch(21, 52, 6, 10), gold.at(5))
	c.line(wood.at(1), 24, 52, 24, 61)
	c.line(wood.at(1), 21, 56, 26, 56)
	c.put(16, 73, door())
	c.stand(oval(29, 90, 19, 6))
}

func addHouses(s *sheet) {
	masonry, boards := bricks(stone.at(4), 8, 4), planks(wood.at(4), 1)
	add := func(name, plan string, h house, extra func(c *canvas)) {
		s.thing(name, plan, func(c *canvas) {
			h.draw(c)
			extra(c)
		})
		for _, cell := range h.windows {
			s.shine(cell, s.picture.Stamps[len(s.picture.Stamps)-1].Height-2, 2, lampLight)
		}
	}
	bare, five := func(*canvas) {}, "^^^^^ xxxxx xxxxx xxxxx xx.xx"
	add("Red house|빨간 지붕 집", five, house{red, teal, nil, 2, []int{0, 4}, 33, true}, bare)
	add("Blue house|파란 지붕 집", five, house{blue, wood, masonry, 2, []int{0, 4}, 33, true}, bare)
	add("Cottage|초가집", "^^^^ xxxx xxxx x.xx", house{straw, leaf, nil, 1, []int{3}, 30, false}, bare)
	add("Hut|오두막", "xxx xxx xx.", house{red, teal, boards, 2, []int{0}, 27, false}, bare)
	inn := house{teal, red, nil, 3, []int{0, 5}, 49, true}
	add("Inn|여관", "^^^^^^^ xxxxxxx xxxxxxx xxxxxxx xxxxxxx xxx.xxx", inn, func(c *canvas) {
		for _, x := range [...]int{6, 26, 70, 90} {
			c.put(x, 54, window(red))
		}
		c.put(27, 72, hangingSign(bedEmblem, crimson))
		c.put(48, 54, window(red))
	})
	add("Item shop|도구점", "^^^^^ xxxxx xxxxx xxxxx x.xxx", house{purple, wood, nil, 1, []int{3}, 35, false}, func(c *canvas) {
		c.slab(rect(40, 56, 32, 16), wood.at(3))
		c.box(42, 58, 28, 11, wood.at(1))
		for i, colour := range [...]ramp{crimson, water, leaf, gold, purple} {
			c.grid(43+i*5, 63, ".cc. .ww. 5w43 5443 4332 .22.", colour, wood)
		}
		awning(c, 38, 50, 36, crimson)
		c.put(1, 52, hangingSign(potionEmblem, crimson))
	})
	add("Smithy|대장간", "^^^^^ xxxxx xxxxx x.xxx", house{slate, wood, masonry, 1, nil, 30, false}, func(c *canvas) {
		c.slab(arch(50, 42, 22, 21), red.at(2))
		c.fill(arch(53, 45, 16, 17), steel.at(0))
		c.put(53, 47, flame(16, 14, 0))
		c.put(33, 38, hangingSign(swordEmblem, steel))
	})
	s.shine(3, 3, 3, fireLight)
	s.thing("Tower|탑", "^^^ ^^^ ^^^ xxx xxx x.x", tower)
	s.shine(1, 3, 2, lampLight)
	s.thing("Inn sign|여관 간판", ".", func(c *canvas) { c.put(0, 0, hangingSign(bedEmblem, crimson)) })
	s.thing("Item sign|도구점 간판", ".", func(c *canvas) { c.put(0, 0, hangingSign(potionEmblem, crimson)) })
	s.thing("Weapon sign|무기점 간판", ".", func(c *canvas) { c.put(0, 0, hangingSign(swordEmblem, steel)) })
}
