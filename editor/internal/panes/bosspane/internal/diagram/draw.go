package diagram

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"playbench/runtime/content"
)

const (
	// margin is the room round a figure, and scaleRoom more below it for the scale bar.
	margin, scaleRoom = 12, 10
	// largestScale stops a small figure from being blown up.
	largestScale = 2.5
	// dash is the length of a dash and of the space after it.
	dash = 4
	// labelHalf is about half the size of a written length.
	labelHalf = 24 + 9i
)

// Label is a length to write on a drawing, centred on X and Y.
type Label struct {
	X, Y   float64
	Length content.Scalable
}

// Drawing is a figure fitted to a size, in the caller's units.
type Drawing struct {
	figure        *Figure
	width, height float64
	scale         float64 // units to the pixel
	origin        point
}

// Fit centres the figure in a size.
func (f *Figure) Fit(width, height float64) Drawing {
	extent := f.high - f.low
	scale := max(min((width-2*margin)/real(extent), (height-2*margin-scaleRoom)/imag(extent), largestScale), 1e-6)
	return Drawing{f, width, height, scale, complex(width/2, (height-scaleRoom)/2) - scaled(f.low+extent/2, scale)}
}

// bar is the length of the scale bar: the longest round number of pixels within a quarter of the width.
func (d Drawing) bar() float64 {
	longest := max(d.width, 4) / 4 / d.scale
	power := math.Pow(10, math.Floor(math.Log10(longest)))
	for _, factor := range [...]float64{5, 2} {
		if power*factor <= longest {
			return power * factor
		}
	}
	return power
}

// Labels lists what to write on the picture. The scale bar's length is the first.
func (d Drawing) Labels() []Label {
	labels := []Label{{margin + d.bar()*d.scale/2, d.height - 18, content.Fixed(content.Decimal(d.bar() * float64(content.One)))}}
	for _, n := range d.figure.notes {
		at := d.origin + scaled(n.at, d.scale)
		for _, body := range d.figure.pictures {
			off, half := at-d.origin-scaled(body.centre, d.scale), scaled(body.half, d.scale)+labelHalf
			if math.Abs(real(off)) < real(half) && math.Abs(imag(off)) < imag(half) {
				at -= complex(0, imag(off)+imag(half)) // It would hide the body, and goes above it.
			}
		}
		labels = append(labels, Label{real(at), imag(at), n.length})
	}
	return labels
}

// Picture draws the figure on the dark floor of an arena, so many pixels to the unit.
func (d Drawing) Picture(density float64, scaleBar bool) *image.RGBA {
	p := pen{picture: image.NewRGBA(image.Rect(0, 0, int(d.width*density+0.5), int(d.height*density+0.5))), density: density}
	draw.Draw(p.picture, p.picture.Rect, image.NewUniform(color.NRGBA{0x1d, 0x20, 0x2a, 0xff}), image.Point{}, draw.Src)
	place := func(at point) point { return scaled(d.origin+scaled(at, d.scale), density) }
	for _, s := range d.figure.shapes {
		points := make([]point, len(s.points))
		for i, at := range s.points {
			points[i] = place(at)
		}
		p.fill(s.fill, points)
		p.stroke(s.stroke, points, s.dashed)
	}
	for _, body := range d.figure.pictures {
		size := body.sprite.Rect.Size()
		half := complex(float64(size.X), float64(size.Y))
		half = scaled(half, max(real(body.half)/real(half), imag(body.half)/imag(half)))
		low, high := place(body.centre-half), place(body.centre+half)
		within := image.Rect(int(real(low)+0.5), int(imag(low)+0.5), int(real(high)+0.5), int(imag(high)+0.5))
		draw.NearestNeighbor.Scale(p.picture, within, body.sprite, body.sprite.Rect, draw.Over, nil)
	}
	if scaleBar {
		left := scaled(complex(margin, d.height-8), density)
		right, up := left+complex(d.bar()*d.scale*density, 0), scaled(-3i, density)
		p.stroke(conditionColor(), []point{left + up, left, right, right + up}, false)
	}
	return p.picture
}

// pen draws smooth polygons and lines.
type pen struct {
	picture *image.RGBA
	density float64
	outline vector.Rasterizer
}

// fill rasterises only the polygons' bounds, since most are tiny.
func (p *pen) fill(c color.NRGBA, polygons ...[]point) {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, at := range polygon {
			x, y := int(real(at)), int(imag(at))
			bounds = bounds.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	if bounds = bounds.Intersect(p.picture.Rect); c.A == 0 || bounds.Empty() {
		return
	}
	p.outline.Reset(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		to := p.outline.MoveTo
		for _, at := range polygon {
			to(float32(real(at))-float32(bounds.Min.X), float32(imag(at))-float32(bounds.Min.Y))
			to = p.outline.LineTo
		}
		p.outline.ClosePath()
	}
	p.outline.Draw(p.picture, bounds, image.NewUniform(c), image.Point{})
}

func (p *pen) stroke(c color.NRGBA, points []point, dashed bool) {
	var pieces [][]point
	period, along := 2*dash*p.density, 0.0
	for i := 1; i < len(points); i++ {
		from, length := points[i-1], cmplx.Abs(points[i]-points[i-1])
		if length == 0 {
			continue
		}
		way := scaled(points[i]-from, 1/length)
		if !dashed {
			pieces = append(pieces, strip(from, way, length, 1.3*p.density))
			continue
		}
		for start := -math.Mod(along, period); start < length; start += period {
			if begin, end := max(start, 0), min(start+period/2, length); end > begin {
				pieces = append(pieces, strip(from+scaled(way, begin), way, end-begin, p.density))
			}
		}
		along += length
	}
	p.fill(c, pieces...)
}
