package blockcanvas

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

const (
	haloWidth = 3
	// largestKept is the area in pixels past which a shape is drawn afresh each time.
	largestKept = 40_000
	// mostKept is how many pictures are kept before starting afresh.
	mostKept = 1000
)

// painter draws blocks, from pictures of their shapes that it makes once for each scale.
type painter struct {
	paint.Painter
	font *paint.Font
	// view is what the picture shows.
	view     paint.Box
	scale    float32
	pictures map[shapeStyle]*image.RGBA
}

type shapeStyle struct {
	outline    outline
	fill, edge color.NRGBA
	halo       bool
}

func (b *painter) begin(width, height int, corner fyne.Position, scale float32, background color.Color) *image.RGBA {
	if scale != b.scale || len(b.pictures) > mostKept {
		b.scale, b.pictures = scale, map[shapeStyle]*image.RGBA{}
	}
	b.view = paint.Rect(corner.X, corner.Y, float32(width)/scale, float32(height)/scale)
	return b.Begin(width, height, scale, corner, background)
}

func (b *painter) text(x, y float32, words string, c color.Color) { b.Text(b.font, x, y, words, c) }

// shape draws an outline with a thin edge.
func (b *painter) shape(x, y float32, o outline, fill, edge color.NRGBA) {
	b.draw(x, y, shapeStyle{outline: o, fill: fill, edge: edge})
}

// halo draws a band round an outline.
func (b *painter) halo(x, y float32, o outline, c color.NRGBA) {
	b.draw(x, y, shapeStyle{outline: o, edge: c, halo: true})
}

// wholePixels rounds a length.
func (b *painter) wholePixels(length float32) float32 { return float32(b.Pixels(length)) / b.scale }

func (b *painter) draw(x, y float32, style shapeStyle) {
	border := 2
	if style.halo {
		border += b.Pixels(haloWidth)
	}
	width, height := b.Pixels(style.outline.w)+2*border, b.Pixels(style.outline.h+notchDepth)+2*border
	if width*height > largestKept {
		style.draw(&b.Painter, b.wholePixels(x), b.wholePixels(y), b.scale)
		return
	}
	picture := b.pictures[style]
	if picture == nil {
		var small paint.Painter
		picture = small.Begin(width, height, b.scale, fyne.Position{}, color.Transparent)
		style.draw(&small, float32(border)/b.scale, float32(border)/b.scale, b.scale)
		picture.Rect = picture.Rect.Sub(image.Pt(border, border))
		b.pictures[style] = picture
	}
	b.Image(x, y, picture)
}

func (s shapeStyle) draw(p *paint.Painter, x, y, scale float32) {
	path := s.outline.path().Placed(x, y, 1)
	if s.halo {
		p.Halo(path, haloWidth, s.edge)
		return
	}
	p.Polygon(path, s.fill)
	// An edge of at least a pixel closes the seam between joined blocks at any scale.
	p.Border(path, max(1, 1/scale), s.edge)
}
