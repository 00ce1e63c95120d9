package main

import (
	"image"
	"image/color"
	"iter"
	"math"
	"strings"
)

// canvas is a picture in inks. Light comes from the top left.
type canvas struct {
	w, h int
	inks []ink
}

// texture gives each pixel an ink. Where that is clear, painting leaves the pixel as it is.
type texture func(x, y int) ink

func newCanvas(w, h int) *canvas { return &canvas{w, h, make([]ink, w*h)} }

func (c *canvas) at(x, y int) ink {
	if x < 0 || y < 0 || x >= c.w || y >= c.h {
		return ink{}
	}
	return c.inks[y*c.w+x]
}

func (c *canvas) dot(x, y int, i ink) {
	if x >= 0 && y >= 0 && x < c.w && y < c.h {
		c.inks[y*c.w+x] = i
	}
}

func (c *canvas) pixels(s shape) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range c.inks {
			if x, y := i%c.w, i/c.w; s.has(x, y) && !yield(x, y) {
				return
			}
		}
	}
}

func (c *canvas) fill(s shape, i ink) {
	for x, y := range c.pixels(s) {
		c.dot(x, y, i)
	}
}

func (c *canvas) box(x, y, w, h int, i ink) { c.fill(rect(x, y, w, h), i) }

func (c *canvas) paint(s shape, t texture) {
	for x, y := range c.pixels(s) {
		if i := t(x, y); i == shadow && c.at(x, y).solid() {
			c.dot(x, y, c.at(x, y).plus(-1))
		} else if i != (ink{}) {
			c.dot(x, y, i)
		}
	}
}

// put draws another picture with its corner at a point.
func (c *canvas) put(left, top int, other *canvas) {
	c.paint(rect(left, top, other.w, other.h), func(x, y int) ink { return other.at(x-left, y-top) })
}

// shade lightens or darkens what is there.
func (c *canvas) shade(s shape, levels int) {
	for x, y := range c.pixels(s) {
		c.dot(x, y, c.at(x, y).plus(levels))
	}
}

// dye gives what is there another material, and keeps its shading.
func (c *canvas) dye(s shape, r ramp, levels int) {
	for x, y := range c.pixels(s) {
		if old := c.at(x, y); old.solid() {
			c.dot(x, y, r.at(old.level+levels))
		}
	}
}

// line joins points, each given as x and y.
func (c *canvas) line(i ink, xy ...int) {
	for ; len(xy) >= 4; xy = xy[2:] {
		dx, dy := xy[2]-xy[0], xy[3]-xy[1]
		steps := max(dx, -dx, dy, -dy, 1)
		for n := range steps + 1 {
			t := float64(n) / float64(steps)
			c.dot(xy[0]+round(t*float64(dx)), xy[1]+round(t*float64(dy)), i)
		}
	}
}

// grid draws rows that spaces divide. 0 to 6 are the first ramp, a to g the second and A to G the third.
// k is black and w white.
func (c *canvas) grid(left, top int, rows string, ramps ...ramp) {
	for y, row := range strings.Fields(rows) {
		for x, letter := range row {
			switch n := strings.IndexRune("0123456abcdefgABCDEFG", letter); {
			case n >= 0:
				c.dot(left+x, top+y, ramps[n/7].at(n%7))
			case letter == 'k':
				c.dot(left+x, top+y, steel.at(0))
			case letter == 'w':
				c.dot(left+x, top+y, steel.at(6))
			}
		}
	}
}

// gridPair is grid with its mirror image in the middle of the canvas.
func (c *canvas) gridPair(left, top int, rows string, ramps ...ramp) {
	half := newCanvas(c.w, c.h)
	half.grid(left, top, rows, ramps...)
	c.put(0, 0, half)
	c.put(0, 0, half.mirrored())
}

func (c *canvas) mirrored() *canvas {
	twin := newCanvas(c.w, c.h)
	twin.paint(everywhere, func(x, y int) ink { return c.at(c.w-1-x, y) })
	return twin
}

// slab fills a flat shape with a lit upper and left edge, and a dark lower and right one.
func (c *canvas) slab(s shape, i ink) {
	c.contact(s, 1)
	c.paint(s, func(x, y int) ink {
		switch {
		case !s.has(x, y+1) || !s.has(x+1, y):
			return i.plus(-1)
		case !s.has(x, y-1) || !s.has(x-1, y):
			return i.plus(1)
		}
		return i
	})
}

// contact darkens what lies round a shape that is about to be drawn in front of it.
func (c *canvas) contact(s shape, levels int) {
	c.shade(s.moved(1, 0).or(s.moved(-1, 0), s.moved(0, 1), s.moved(0, -1)).minus(s), -levels)
}

// form fills a shape, shaded as if it were blown up like a balloon.
func (c *canvas) form(s shape, i ink) { c.rough(s, i, func(_, _ int) float64 { return 0 }) }

// rough is form with a grain, which adds levels to each pixel.
func (c *canvas) rough(s shape, i ink, grain func(x, y int) float64) {
	s = c.frozen(s)
	c.contact(s, 2)
	height := c.inflated(s)
	c.paint(s, func(x, y int) ink {
		dx, dy := (height(x+1, y)-height(x-1, y))/2, (height(x, y+1)-height(x, y-1))/2
		light := (0.45*dx + 0.62*dy + 0.64) / math.Sqrt(dx*dx+dy*dy+1)
		return i.plus(max(-2, round(2.1*light+0.9*max(light-0.8, 0)-1.15+grain(x, y))))
	})
}

// frozen is the same pixels as a shape, a little past the canvas, and is quick to ask.
func (c *canvas) frozen(s shape) shape {
	inside := map[image.Point]bool{}
	for i := range (c.w + 2) * (c.h + 2) {
		if p := image.Pt(i%(c.w+2)-1, i/(c.w+2)-1); s.has(p.X, p.Y) {
			inside[p] = true
		}
	}
	return func(x, y float64) bool { return inside[image.Pt(int(math.Floor(x)), int(math.Floor(y)))] }
}

// inflated solves Poisson's equation over a shape, which makes a disc a hemisphere and a strip a tube.
func (c *canvas) inflated(s shape) (height func(x, y int) float64) {
	stride := c.w + 2
	u := make([]float64, stride*(c.h+2))
	var inside []int
	for x, y := range c.pixels(s) {
		inside = append(inside, (y+1)*stride+x+1)
	}
	for range 120 {
		for _, i := range inside {
			u[i] += 1.7 * ((u[i-1]+u[i+1]+u[i-stride]+u[i+stride]+1)/4 - u[i])
		}
	}
	return func(x, y int) float64 { return math.Sqrt(3.4 * max(u[(y+1)*stride+x+1], 0)) }
}

// outline draws round the picture in the darkest colour of each material.
func (c *canvas) outline() {
	old := newCanvas(c.w, c.h)
	copy(old.inks, c.inks)
	for x, y := range c.pixels(everywhere) {
		for _, beside := range [...]ink{old.at(x, y+1), old.at(x+1, y), old.at(x-1, y), old.at(x, y-1)} {
			if beside.solid() && !old.at(x, y).solid() {
				c.dot(x, y, beside.ramp.at(0))
			}
		}
	}
}

// stand outlines a thing, and gives it a shadow on the ground.
func (c *canvas) stand(ground shape) {
	c.outline()
	for x, y := range c.pixels(ground) {
		if !c.at(x, y).solid() {
			c.dot(x, y, shadow)
		}
	}
}

// image has a palette, which makes the smallest PNG.
func (c *canvas) image() *image.Paletted {
	picture, index := image.NewPaletted(image.Rect(0, 0, c.w, c.h), color.Palette{color.NRGBA{}}), map[ink]int{{}: 0}
	for n, i := range c.inks {
		if _, known := index[i]; !known {
			index[i], picture.Palette = len(picture.Palette), append(picture.Palette, i.colour())
		}
		picture.Pix[n] = uint8(index[i])
	}
	return picture
}

func round(v float64) int { return int(math.Floor(v + 0.5)) }
