package draw

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Renderer paints canvases. Sprites, shapes and letters all come from
// Ebitengine's shared atlas through one shader, so a frame is a few draw calls
// however they are interleaved.
type Renderer struct {
	textures textures
	white    *ebiten.Image
	scale    float64
	vertices []ebiten.Vertex
	indices  []uint32
}

// NewRenderer returns a renderer.
func NewRenderer() *Renderer {
	// Shapes take their colour from the middle pixel, clear of the atlas's padding.
	white := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i := range white.Pix {
		white.Pix[i] = 0xff
	}
	return &Renderer{textures: textures{}, white: ebiten.NewImageFromImage(white)}
}

// Render paints a canvas over the whole of an image that has the screen's shape.
func (r *Renderer) Render(screen *ebiten.Image, c *Canvas) {
	r.scale = float64(screen.Bounds().Dx()) / Width
	screen.Fill(color.RGBA{R: uint8(Night >> 24), G: uint8(Night >> 16 & 0xff), B: uint8(Night >> 8 & 0xff), A: 0xff})
	target := screen
	for i := range c.marks {
		switch m := &c.marks[i]; m.kind {
		case rectMark:
			p := r.snap(m.rect)
			r.band(target, m.color, 1, []Point{{p.X, p.Y}, {p.X + p.W, p.Y}, {p.X, p.Y + p.H}, {p.X + p.W, p.Y + p.H}})
		case polygonMark:
			r.fan(target, m.color, c.points[m.from:m.to])
		case bandMark:
			r.band(target, m.color, r.scale, c.points[m.from:m.to])
		case spriteMark:
			r.sprite(target, m)
		case textMark:
			r.text(target, m)
		case clipMark:
			p := r.snap(m.rect)
			target = screen.SubImage(image.Rect(int(p.X), int(p.Y), int(p.X+p.W), int(p.Y+p.H))).(*ebiten.Image)
		}
	}
}

// snap gives a rectangle in whole pixels. Tiles meet without seams, and a thin
// line does not vanish.
func (r *Renderer) snap(rect Rect) Rect {
	x, y := math.Round(rect.X*r.scale), math.Round(rect.Y*r.scale)
	return Rect{x, y, max(math.Round((rect.X+rect.W)*r.scale)-x, 1), max(math.Round((rect.Y+rect.H)*r.scale)-y, 1)}
}

func (r *Renderer) fan(target *ebiten.Image, tint Color, corners []Point) {
	r.indices = r.indices[:0]
	for i := uint32(2); int(i) < len(corners); i++ {
		r.indices = append(r.indices, 0, i-1, i)
	}
	r.triangles(target, tint, r.scale, corners)
}

func (r *Renderer) band(target *ebiten.Image, tint Color, scale float64, corners []Point) {
	r.indices = r.indices[:0]
	for i := uint32(2); int(i) < len(corners); i++ {
		r.indices = append(r.indices, i-2, i-1, i)
	}
	r.triangles(target, tint, scale, corners)
}

func (r *Renderer) triangles(target *ebiten.Image, tint Color, scale float64, corners []Point) {
	vertex := ebiten.Vertex{SrcX: 1.5, SrcY: 1.5}
	vertex.ColorR, vertex.ColorG, vertex.ColorB, vertex.ColorA = tint.premultiplied()
	r.vertices = r.vertices[:0]
	for _, corner := range corners {
		vertex.DstX, vertex.DstY = float32(corner.X*scale), float32(corner.Y*scale)
		r.vertices = append(r.vertices, vertex)
	}
	target.DrawTriangles32(r.vertices, r.indices, r.white, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
	})
}

func (r *Renderer) sprite(target *ebiten.Image, m *mark) {
	frame := r.textures.of(m.picture)
	size, place := frame.picture.Bounds().Size(), r.snap(m.rect)
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	options.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	options.GeoM.Scale(place.W/float64(size.X), place.H/float64(size.Y))
	if m.flip {
		options.GeoM.Scale(-1, 1)
	}
	options.GeoM.Rotate(m.angle)
	options.GeoM.Translate(place.Middle().X, place.Middle().Y)
	options.ColorScale.Scale(m.color.premultiplied())
	target.DrawImage(frame.picture, &options)
	if m.flash > 0 {
		opacity := options.ColorScale.A() * float32(m.flash)
		options.ColorScale.Reset()
		options.ColorScale.ScaleAlpha(opacity)
		target.DrawImage(frame.silhouette, &options)
	}
}

func (r *Renderer) text(target *ebiten.Image, m *mark) {
	var options text.DrawOptions
	options.DisableMipmaps = true
	// The font's own line is 1.2 of its size, and sits in the middle of ours.
	options.GeoM.Translate(math.Round(m.rect.X*r.scale), math.Round((m.rect.Y+m.rect.H*0.05)*r.scale))
	options.ColorScale.Scale(m.color.premultiplied())
	text.Draw(target, m.name, face(m.rect.H*r.scale, m.bold), &options)
}
