package draw

import (
	"hash/maphash"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Renderer paints canvases. It gathers sprites and shapes, however they are
// interleaved, into one batch of triangles from each text to the next.
type Renderer struct {
	atlas atlas
	white placement // Shapes are drawn with this one pixel.

	changes  changes
	screen   *ebiten.Image // What was painted last.
	target   *ebiten.Image
	scale    float64
	page     *ebiten.Image // What the batch is drawn from.
	vertices []ebiten.Vertex
	indices  []uint32
}

// NewRenderer returns a renderer.
func NewRenderer() *Renderer {
	r := &Renderer{changes: changes{seed: maphash.MakeSeed()}}
	r.forget()
	return r
}

// forget starts a new atlas.
func (r *Renderer) forget() {
	r.atlas = atlas{placed: map[*image.NRGBA]placement{}}
	white := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	white.Set(0, 0, color.White)
	r.white = r.atlas.place(white)
}

// Render paints a canvas over the whole of an image that has the screen's shape.
// If it painted that image last, the image must be as it left it: only what has changed is painted again.
func (r *Renderer) Render(screen *ebiten.Image, c *Canvas) {
	if r.atlas.pixels > mostPixels {
		r.forget()
	}
	r.scale = float64(screen.Bounds().Dx()) / Width
	areas := r.changes.find(c, r.scale)
	if screen != r.screen {
		r.screen, areas = screen, []image.Rectangle{allTiles()}
	}
	for _, area := range areas {
		r.paint(c, area)
	}
}

// paint paints a rectangle of tiles.
func (r *Renderer) paint(c *Canvas, tiles image.Rectangle) {
	corner, size := tiles.Min.Mul(tileSide), tiles.Size().Mul(tileSide)
	area := Rect{float64(corner.X), float64(corner.Y), float64(size.X), float64(size.Y)}
	r.clip(area, Screen())
	r.rectangle(&mark{rect: area, color: Night})
	for i := range c.marks {
		m := &c.marks[i]
		if m.kind != clipMark && !r.changes.tiles[i].Overlaps(tiles) {
			continue
		}
		switch m.kind {
		case rectMark, shadeMark:
			r.rectangle(m)
		case polygonMark, bandMark:
			r.shape(m, c.points[m.from:m.to])
		case spriteMark:
			p := r.atlas.place(m.picture)
			r.sprite(m, &p, p.picture, m.color)
			if m.flash > 0 {
				r.sprite(m, &p, p.silhouette, (m.color | White&^0xff).Fade(m.flash))
			}
		case textMark:
			r.flush()
			r.text(m)
		case clipMark:
			r.clip(area, m.rect)
		}
	}
	r.flush()
}

// clip cuts what is painted next to what two rectangles share.
func (r *Renderer) clip(area, window Rect) {
	pixels := func(rect Rect) image.Rectangle {
		p := r.snap(rect)
		return image.Rect(int(p.X), int(p.Y), int(p.X+p.W), int(p.Y+p.H))
	}
	shared := pixels(area).Intersect(pixels(window)).Intersect(r.screen.Bounds())
	if len(r.indices) > 0 && shared == r.target.Bounds() {
		return // The batch can go on.
	}
	r.flush()
	r.target = r.screen.SubImage(shared).(*ebiten.Image)
}

// snap gives a rectangle in whole pixels. Tiles meet without seams, and a thin
// line does not vanish.
func (r *Renderer) snap(rect Rect) Rect {
	x, y := math.Round(rect.X*r.scale), math.Round(rect.Y*r.scale)
	return Rect{x, y, max(math.Round((rect.X+rect.W)*r.scale)-x, 1), max(math.Round((rect.Y+rect.H)*r.scale)-y, 1)}
}

func (r *Renderer) rectangle(m *mark) {
	first, p := r.begin(r.white.page), r.snap(m.rect)
	for i, corner := range [...]Point{{p.X, p.Y}, {p.X + p.W, p.Y}, {p.X, p.Y + p.H}, {p.X + p.W, p.Y + p.H}} {
		if m.kind == shadeMark && i > 0 {
			r.solid(corner, m.shades[i-1])
		} else {
			r.solid(corner, m.color)
		}
	}
	r.quad(first)
}

// shape makes a triangle of each corner, the one before it and, in a polygon,
// the first or, in a band, the one before that.
func (r *Renderer) shape(m *mark, corners []Point) {
	first := r.begin(r.white.page)
	last := first
	for i, corner := range corners {
		r.solid(Point{corner.X * r.scale, corner.Y * r.scale}, m.color)
		if m.light {
			r.shine(m.kind, i)
		}
		if last >= first+2 && m.kind == bandMark {
			r.indices = append(r.indices, last-2, last-1, last)
		} else if last >= first+2 {
			r.indices = append(r.indices, first, last-1, last)
		}
		last++
	}
}

func (r *Renderer) sprite(m *mark, placed *placement, source image.Rectangle, tint Color) {
	first, p, ink := r.begin(placed.page), r.snap(m.rect), placed.inked
	if m.flip {
		p.X, p.W = p.X+p.W, -p.W
	}
	sin, cos := math.Sincos(m.angle)
	for _, corner := range [...]image.Point{ink.Min, {ink.Max.X, ink.Min.Y}, {ink.Min.X, ink.Max.Y}, ink.Max} {
		x, y := (float64(corner.X)/float64(source.Dx())-0.5)*p.W, (float64(corner.Y)/float64(source.Dy())-0.5)*p.H
		from := source.Min.Add(corner)
		r.vertex(p.Middle().Add(x*cos-y*sin, x*sin+y*cos), Point{float64(from.X), float64(from.Y)}, tint)
	}
	r.quad(first)
}

// begin readies the batch for triangles from a page, and returns the index of the next vertex.
func (r *Renderer) begin(page *ebiten.Image) uint32 {
	if page != r.page {
		r.flush()
		r.page = page
	}
	return uint32(len(r.vertices)) //nolint:gosec // Far fewer fit in memory.
}

func (r *Renderer) solid(at Point, tint Color) {
	r.vertex(at, Point{float64(r.white.picture.Min.X) + 0.5, float64(r.white.picture.Min.Y) + 0.5}, tint)
}

func (r *Renderer) vertex(at, from Point, tint Color) {
	v := ebiten.Vertex{DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(from.X), SrcY: float32(from.Y)}
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = tint.premultiplied()
	r.vertices = append(r.vertices, v)
}

func (r *Renderer) quad(first uint32) {
	r.indices = append(r.indices, first, first+1, first+2, first+1, first+2, first+3)
}

func (r *Renderer) flush() {
	if len(r.indices) > 0 {
		r.target.DrawTriangles32(r.vertices, r.indices, r.page, &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
		})
	}
	r.vertices, r.indices = r.vertices[:0], r.indices[:0]
}

func (r *Renderer) text(m *mark) {
	var options text.DrawOptions
	options.DisableMipmaps = true
	size, at := m.place(r.scale)
	options.GeoM.Translate(at.X, at.Y-math.Round(m.font.lift(size)))
	options.ColorScale.Scale(m.color.premultiplied())
	face := m.font.face(size, m.bold)
	text.Draw(r.target, m.name, face, &options)
	if m.bold && !m.font.hasBold() {
		options.GeoM.Translate(math.Ceil(size/40), 0)
		text.Draw(r.target, m.name, face, &options)
	}
}
