package repaint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// fynePainter is Fyne's internal gl.Painter. For each frame Fyne frees the textures of what was refreshed,
// sets the scale and the size, clears, and then gives it every object in view, from the back to the front.
type fynePainter interface {
	Init()
	Capture(c fyne.Canvas) image.Image
	Free(object fyne.CanvasObject)
	SetFrameBufferScale(scale float32)
	SetOutputSize(width, height int)
	Clear()
	StartClipping(at fyne.Position, size fyne.Size)
	StopClipping()
	Paint(object fyne.CanvasObject, at fyne.Position, frame fyne.Size)
}

// painter lists a frame's objects, and then has Fyne's painter paint the areas that differ from the frame before.
type painter struct {
	fynePainter
	canvas      fyne.Canvas
	withContext func(func())
	buffer      BackBuffer

	// next is the surface that Fyne is describing, and surface is that of the marks.
	next, surface surface
	shown, listed []mark
	freed         map[fyne.CanvasObject]bool
	clip          image.Rectangle
	// settled is false after the first frame on a surface. Mesa may paint that into the old buffer, so it is painted again.
	settled   bool
	remaining int // objects that Fyne has yet to give for this frame
}

func newPainter(own fynePainter, c fyne.Canvas, withContext func(func()), buffer BackBuffer) *painter {
	return &painter{fynePainter: own, canvas: c, withContext: withContext, buffer: buffer, freed: map[fyne.CanvasObject]bool{}}
}

// surface is what a whole frame depends on. Its pixels are counted from the bottom left, as OpenGL's are.
type surface struct {
	size       fyne.Size
	scale      float32
	pixels     image.Rectangle
	bufferSize image.Point
	background color.RGBA64
}

// area rounds a box to pixels, exactly as Fyne rounds a clip.
func (s surface) area(at fyne.Position, size fyne.Size) image.Rectangle {
	round := func(length float32) int { return int(math.Round(float64(length * s.scale))) }
	corner := image.Pt(round(at.X), round(s.size.Height-at.Y-size.Height))
	return image.Rectangle{corner, corner.Add(image.Pt(round(size.Width), round(size.Height)))}
}

// box is the inverse of area.
func (s surface) box(area image.Rectangle) (fyne.Position, fyne.Size) {
	units := func(pixels int) float32 { return float32(pixels) / s.scale }
	return fyne.NewPos(units(area.Min.X), s.size.Height-units(area.Max.Y)), fyne.NewSize(units(area.Dx()), units(area.Dy()))
}

func (p *painter) Free(object fyne.CanvasObject) {
	p.freed[object] = true
	p.fynePainter.Free(object)
}

func (p *painter) SetFrameBufferScale(scale float32) {
	p.next.scale = scale * p.canvas.Scale()
	p.fynePainter.SetFrameBufferScale(scale)
}

func (p *painter) SetOutputSize(width, height int) {
	p.next.pixels = image.Rect(0, 0, width, height)
	p.fynePainter.SetOutputSize(width, height)
}

// Clear begins a frame. Fyne does not say when one ends, so its objects are counted.
func (p *painter) Clear() {
	p.next.size, p.next.background = p.canvas.Size(), valueOf(theme.Color(theme.ColorNameBackground))
	p.next.bufferSize = p.buffer.Size()
	p.listed, p.clip, p.remaining = p.listed[:0], p.next.pixels, 0
	walk(p.canvas, func(fyne.CanvasObject) { p.remaining++ })
}

func (p *painter) StartClipping(at fyne.Position, size fyne.Size) {
	p.clip = p.next.area(at, size).Intersect(p.next.pixels)
}

func (p *painter) StopClipping() { p.clip = p.next.pixels }

func (p *painter) Paint(object fyne.CanvasObject, at fyne.Position, _ fyne.Size) {
	if m := markOf(object, at, p.next, p.clip); !m.area.Empty() {
		p.listed = append(p.listed, m)
	}
	p.remaining--
	if p.remaining == 0 {
		p.paintChanges()
	}
}

func (p *painter) paintChanges() {
	areas := []image.Rectangle{p.next.pixels}
	if p.next == p.surface && p.settled {
		areas = changes(p.shown, p.listed, p.freed)
	}
	p.settled = p.next == p.surface
	if !p.settled {
		p.canvas.Refresh(p.canvas.Content())
	}
	p.surface, p.shown, p.listed = p.next, p.listed, p.shown
	clear(p.freed)
	for _, area := range areas {
		p.fynePainter.StartClipping(p.surface.box(area))
		p.fynePainter.Clear()
		for i := range p.shown {
			p.paintIn(area, &p.shown[i])
		}
	}
	p.fynePainter.StopClipping()
}

func (p *painter) paintIn(area image.Rectangle, m *mark) {
	if m.area.Overlaps(area) {
		p.fynePainter.StartClipping(p.surface.box(area.Intersect(m.clip)))
		p.fynePainter.Paint(m.object, m.at, p.surface.size)
	}
}

// paintAlone paints an opaque raster and shows it. It reports false,
// and does nothing, if the raster is covered or has changed its size since the last frame.
func (p *painter) paintAlone(raster *canvas.Raster, before, after *image.RGBA) bool {
	i := slices.IndexFunc(p.shown, func(m mark) bool { return m.object == raster })
	if i < 0 || p.shown[i].size != raster.Size() || p.canvas.Size() != p.surface.size {
		return false
	}
	m := &p.shown[i]
	own := p.surface.area(m.at, m.size)
	if slices.ContainsFunc(p.shown[i+1:], func(above mark) bool { return above.area.Overlaps(own) }) {
		return false
	}
	areas := []image.Rectangle{m.area}
	if before.Rect == after.Rect && after.Rect.Size() == own.Size() {
		areas = differences(before, after)
		for i, band := range areas {
			upright := image.Rect(band.Min.X, own.Dy()-band.Max.Y, band.Max.X, own.Dy()-band.Min.Y)
			areas[i] = upright.Add(own.Min).Inset(-1) // A picture is rounded to pixels otherwise than a clip.
		}
	}
	if len(areas) == 0 {
		areas = append(areas, image.Rectangle{own.Min, own.Min.Add(image.Pt(1, 1))}) // The raster is still asked for its picture.
	}
	p.withContext(func() {
		p.fynePainter.Free(raster)
		for _, area := range areas {
			p.paintIn(area, m)
		}
		p.fynePainter.StopClipping()
		p.buffer.Show()
	})
	return true
}
