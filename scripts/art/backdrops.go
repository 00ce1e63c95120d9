package main

import "math"

// A backdrop is half the size of the screen. Fighters stand anywhere below its horizon.
const (
	backdropWidth  = 320
	backdropHeight = 240
	horizon        = 104
)

func backdrops() map[string]*canvas {
	all := map[string]*canvas{}
	for name, draw := range map[string]func(*canvas){"field": field, "town": street, "dungeon": hall, "cave": cavern} {
		all["backdrop-"+name] = newCanvas(backdropWidth, backdropHeight)
		draw(all["backdrop-"+name])
	}
	return all
}

// dithered rounds a level, with a band of checks between one colour and the next.
func dithered(r ramp, level float64, x, y int) ink {
	return r.at(round(level + 0.16*float64((x+y)%2*2-1)))
}

func drawn(w, h int, draw func(*canvas)) *canvas {
	c := newCanvas(w, h)
	draw(c)
	return c
}

func below(y int) shape { return rect(0, y, backdropWidth, backdropHeight) }

// ridge is what lies under a line that rises by up to a height from a base.
func ridge(base, height float64, width, seed int) shape {
	return func(x, y float64) bool {
		return y > base-height*(0.8*smooth(noise, int(x), 0, width, 1, seed)+0.2*smooth(noise, int(x), 0, width/4, 1, seed))
	}
}

// receding lays a texture on the ground, smaller towards the horizon.
func receding(t texture) texture {
	return func(x, y int) ink {
		scale := 0.75 + float64(y-horizon)/70
		return t(int(math.Floor(float64(x-backdropWidth/2)/scale)), int(100*math.Log(scale)+64))
	}
}

func daylight(c *canvas) {
	c.paint(everywhere, func(x, y int) ink { return dithered(sky, 0.4+4.6*float64(y)/horizon, x, y) })
	for i, at := range [...][2]float64{{40, 52}, {150, 30}, {262, 56}, {305, 18}, {75, 14}} {
		x, y := at[0], at[1]
		cloud := oval(x, y, 30, 7).or(oval(x-9, y-6, 11, 9), oval(x+7+float64(i), y-5, 10, 7)).and(rect(0, 0, backdropWidth, y+4))
		c.fill(cloud, sky.at(5))
		c.fill(cloud.and(cloud.moved(-3, -3)), sky.at(6))
	}
	peaks := c.frozen(ridge(horizon, 62, 36, 11))
	c.paint(peaks, func(x, y int) ink {
		lit := !peaks.has(x-9-int(6*smooth(noise, 0, y, 1, 4, 1)), y-2)
		switch snow := float64(y) < 62+8*smooth(noise, x, 0, 3, 1, 2); {
		case snow && lit:
			return sky.at(6)
		case snow:
			return sky.at(4)
		case lit:
			return blue.at(5)
		}
		return blue.at(4)
	})
	c.fill(ridge(horizon, 20, 48, 2), teal.at(4))
	c.fill(ridge(horizon+2, 13, 8, 3), teal.at(3))
}

func field(c *canvas) {
	daylight(c)
	c.paint(below(horizon), func(x, y int) ink {
		patches := smooth(noise, x, y, 48, 8, 1) - 0.5
		return dithered(grass, 5-1.9*float64(y-horizon)/(backdropHeight-horizon)+1.1*patches, x, y)
	})
	c.paint(func(x, y float64) bool {
		return oval(160, 168, 138, 34)(x+26*smooth(noise, int(x), int(y), 12, 2, 4)-13, y)
	},
		func(x, y int) ink { return dithered(dirt, 3.7+1.3*smooth(noise, x, y, 24, 3, 6), x, y) })
	for i := range 150 {
		x, y := int(backdropWidth*noise(i, 0, 1)), horizon+6+int(130*noise(i, 0, 2))
		if under := c.at(x, y); under.ramp == grass {
			c.grid(x, y, [...]string{"5.5 .3.", "..5.. 5.4.5 .333.", ".w. wfw .w3"}[min(y/170+i%15/14*2, 2)], grass, gold)
		}
	}
	oak, pineTree := drawn(48, 48, tree(leaf, 3.4)), drawn(32, 48, fir)
	for _, at := range [...][2]int{{52, 62}, {236, 61}, {-6, 64}, {296, 63}, {258, 67}} {
		c.put(at[0], at[1], pineTree)
	}
	c.put(14, 70, oak)
	c.put(276, 74, oak)
	c.put(204, 100, drawn(side, side, boulder(stone)))
	c.put(4, 200, drawn(2*side, 2*side, boulder(stone)))
}

func street(c *canvas) {
	daylight(c)
	c.fill(below(horizon-4), grass.at(4))
	c.paint(below(horizon+4), receding(boulders(plaster.at(3), 2, 2, 1)))
	c.slab(rect(-1, horizon+2, backdropWidth+2, 3), plaster.at(4))
	oak := drawn(48, 48, tree(leaf, 3.4))
	c.put(56, 52, oak)
	c.put(196, 54, oak)
	c.put(150, 8, drawn(48, 96, tower))
	c.put(-10, 26, drawn(80, 80, house{red, teal, nil, 2, []int{0, 4}, 33, true}.draw))
	c.put(90, 42, drawn(64, 64, house{straw, leaf, nil, 1, []int{3}, 30, false}.draw))
	c.put(236, 26, drawn(80, 80, house{blue, wood, bricks(stone.at(4), 8, 4), 2, []int{0, 4}, 33, true}.draw))
	c.put(72, 94, drawn(side, side, barrel))
	c.put(218, 94, drawn(side, side, crate))
}

// gloom darkens a picture away from its middle.
func gloom(c *canvas) {
	c.paint(everywhere, func(x, y int) ink {
		far := math.Hypot(float64(x-160)/190, float64(y-130)/135)
		return c.at(x, y).plus(-max(0, round(3.4*far*far-1+0.12*float64((x+y)%2*2-1))))
	})
}

func hall(c *canvas) {
	c.paint(everywhere, bricks(slate.at(4), 16, 8))
	c.paint(below(horizon), receding(flagstones(slate.at(4), 16, 1)))
	c.shade(rect(0, horizon, backdropWidth, 6), -1)
	c.slab(rect(-1, horizon-6, backdropWidth+2, 7), slate.at(4))
	for _, x := range [...]float64{36, 136, 236} {
		c.contact(arch(x-6, 30, 60, horizon-29), 2)
		c.paint(arch(x-6, 30, 60, horizon-29), bricks(stone.at(3), 8, 8))
		c.fill(arch(x, 36, 48, horizon-35), slate.at(1))
		c.fill(arch(x+4, 41, 44, horizon-46), slate.at(0))
		c.paint(arch(x, 36, 48, 44), func(x, y int) ink { return [...]ink{steel.at(2), steel.at(1), {}}[min(x%8, y%16, 2)] })
	}
	for _, x := range [...]int{0, 100, 200, 300} {
		c.shade(rect(x+20, 0, 5, horizon+6), -1)
		c.paint(rect(x, 0, 20, horizon+4), func(px, y int) ink {
			return stone.at([...]int{1, 3, 4, 4, 3, 3, 3, 2, 2, 1}[(px-x)/2] - y%16/15)
		})
		c.slab(rect(x-3, horizon, 26, 9), stone.at(3))
	}
	gloom(c)
	for _, x := range [...]int{110, 210} {
		c.shade(oval(float64(x), 58, 16, 18), 1)
		c.grid(x-4, 64, "05444320 .033220. ..adca.. ...ca... ...ca... ...ba...", steel, wood)
		c.put(x-6, 47, flame(12, 18, x%3))
	}
}

func cavern(c *canvas) {
	crags := boulders(rock.at(2), 2, 1, 1)
	c.paint(everywhere, func(x, y int) ink { return crags(x/2+int(9*smooth(noise, x, y, 40, 20, 1)), y/2) })
	c.fill(blob(120, 120, 124, 56, 165, 38, 204, 60, 210, 120), rock.at(1))
	c.fill(blob(134, 120, 138, 66, 166, 52, 194, 68, 198, 120), rock.at(0))
	c.paint(ridge(horizon+4, 10, 20, 1), func(x, y int) ink {
		return dithered(rock, 2.2+min(float64(y-horizon)/30, 1.2)+1.1*smooth(noise, x, y, 32, 4, 3), x, y)
	})
	for i := range 14 {
		x, length := 24*float64(i)+10*noise(i, 0, 1), 34+44*noise(i, 0, 2)
		c.rough(poly(x-13, -8, x+13, -8, x+4, length/2, x, length, x-5, length/2), rock.at(3), streaks(6, 3, 0.6))
	}
	for _, at := range [...][3]float64{{22, 122, 52}, {44, 114, 30}, {100, 110, 22}, {240, 112, 34}, {296, 126, 58}} {
		x, y, height := at[0], at[1], at[2]
		spike := poly(x-height/4, y, x-4, y-height/2, x, y-height, x+5, y-height/2, x+height/4, y, x, y+3)
		c.rough(spike, rock.at(4), streaks(6, 3, 0.6))
	}
	for i := range 40 {
		c.grid(int(backdropWidth*noise(i, 1, 1)), horizon+14+int(120*noise(i, 1, 2)), ".55. 5443 .222", rock)
	}
	gloom(c)
	for _, at := range [...][2]int{{60, 98}, {70, 102}, {214, 96}, {264, 104}} {
		c.shade(oval(float64(at[0]+8), float64(at[1]+10), 16, 10), 1)
		c.put(at[0], at[1], drawn(side, side, crystals))
	}
}
