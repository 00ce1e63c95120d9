package controls

import (
	"cmp"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
)

// Scene is the renderer of a widget that lists what it shows, from the back to
// the front, whenever it is resized or refreshed. It hands out the same canvas
// objects each time, so that what has not changed is not drawn again.
type Scene struct {
	widget     fyne.Widget
	minSize    func() fyne.Size
	draw       func(s *Scene, size fyne.Size)
	objects    []fyne.CanvasObject
	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
	pictures   pool[picture]
}

// NewScene returns the renderer of a widget.
func NewScene(w fyne.Widget, minSize func() fyne.Size, draw func(s *Scene, size fyne.Size)) *Scene {
	return &Scene{widget: w, minSize: minSize, draw: draw}
}

// Fixed is the least size of a widget for which that never changes.
func Fixed(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

// Destroy implements [fyne.WidgetRenderer].
func (s *Scene) Destroy() {}

func (s *Scene) MinSize() fyne.Size { return s.minSize() }

// Objects implements [fyne.WidgetRenderer].
func (s *Scene) Objects() []fyne.CanvasObject {
	if s.objects == nil {
		s.Layout(s.widget.Size())
	}
	return s.objects
}

// Layout implements [fyne.WidgetRenderer].
func (s *Scene) Layout(size fyne.Size) {
	s.objects, s.rectangles.used, s.texts.used, s.pictures.used = []fyne.CanvasObject{}, 0, 0, 0
	s.draw(s, size)
}

// Refresh also has the rasters in the scene generated again.
func (s *Scene) Refresh() {
	s.Layout(s.widget.Size())
	canvas.Refresh(s.widget)
}

// Color is one of the colours of the widget's theme.
func (s *Scene) Color(name fyne.ThemeColorName) color.Color {
	return theme.ColorForWidget(name, s.widget)
}

// Add shows some of the widget's own objects where they are.
func (s *Scene) Add(objects ...fyne.CanvasObject) { s.objects = append(s.objects, objects...) }

// Place shows one of the widget's own objects in a box.
func (s *Scene) Place(object fyne.CanvasObject, in paint.Box) {
	Place(object, in)
	s.Add(object)
}

// Rectangle shows a plain box, which the caller may then give a border or round corners.
func (s *Scene) Rectangle(in paint.Box, fill color.Color) *canvas.Rectangle {
	r := s.rectangles.next()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, nil, 0, 0
	s.Place(r, in)
	return r
}

// TextStyle says how [Scene.Text] writes. The zero value is the theme's plain text, at the left.
type TextStyle struct {
	Size  float32
	Bold  bool
	Color color.Color
	Align fyne.TextAlign
}

// Text shows as much of some words as fits across a box, and returns their width.
// They are halfway down the box, or at the top of one that has no height.
func (s *Scene) Text(in paint.Box, words string, style TextStyle) float32 {
	size, face := cmp.Or(style.Size, theme.TextSize()), fyne.TextStyle{Bold: style.Bold}
	words = ShortenBy(measurer(size, face), words, in.W)
	if words == "" {
		return 0
	}
	t := s.texts.next()
	t.Text, t.TextSize, t.TextStyle, t.Color, t.Alignment = words, size, face, style.Color, style.Align
	if t.Color == nil {
		t.Color = s.Color(theme.ColorNameForeground)
	}
	needs := t.MinSize()
	in.H = max(in.H, needs.Height)
	s.Place(t, in)
	return needs.Width
}

// picture is an image, and what it was last drawn from.
type picture struct {
	object canvas.Image
	shows  pictureSource
}

type pictureSource struct {
	icon       fyne.Resource
	image      image.Image
	foreground color.Color // which an icon is drawn in
}

// Picture shows an icon, or else an image, as large as fits in a box. The caller may then say how it is scaled.
func (s *Scene) Picture(in paint.Box, icon fyne.Resource, image image.Image) *canvas.Image {
	p, source := s.pictures.next(), pictureSource{icon, image, s.Color(theme.ColorNameForeground)}
	s.Place(&p.object, in)
	if source != p.shows {
		p.shows = source
		p.object.Resource, p.object.Image, p.object.FillMode = icon, image, canvas.ImageFillContain
		p.object.Refresh()
	}
	return &p.object
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}
