package repaint

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// softEdge is how far, in Fyne's units, smoothing and rounding take paint outside an object.
const softEdge = 2

// mark is one object of a frame. Two equal marks paint the same pixels, unless a texture was freed between them.
type mark struct {
	object fyne.CanvasObject
	at     fyne.Position
	size   fyne.Size
	// area holds all the pixels that it can touch, and is within clip.
	area, clip image.Rectangle

	// textured is set for an object whose look is known only to its texture.
	textured     bool
	text         string
	style        fyne.TextStyle
	fill, stroke color.RGBA64
	numbers      [7]float32
}

// markOf has an empty area for an object that paints nothing itself.
func markOf(object fyne.CanvasObject, at fyne.Position, on surface, clip image.Rectangle) mark {
	m := mark{object: object, at: at, size: object.Size(), clip: clip}
	corner, size, reach := at, m.size, float32(softEdge)
	switch o := object.(type) {
	case *fyne.Container, fyne.Widget:
		return mark{}
	case *canvas.Text:
		m.text, m.style, m.fill = o.Text, o.TextStyle, valueOf(o.Color)
		if o.Color == nil {
			m.fill = valueOf(theme.Color(theme.ColorNameForeground))
		}
		m.numbers = [7]float32{o.TextSize, float32(o.Alignment)}
		corner, size = textBox(o, at)
	case *canvas.Rectangle:
		m.fill, m.stroke = valueOf(o.FillColor), valueOf(o.StrokeColor)
		if m.fill.A == 0 && m.stroke.A == 0 {
			return mark{}
		}
		m.numbers = [7]float32{
			o.StrokeWidth, o.Aspect, o.CornerRadius,
			o.TopLeftCornerRadius, o.TopRightCornerRadius, o.BottomLeftCornerRadius, o.BottomRightCornerRadius,
		}
	case *canvas.Circle:
		m.fill, m.stroke, m.numbers[0] = valueOf(o.FillColor), valueOf(o.StrokeColor), o.StrokeWidth
	case *canvas.Line:
		m.stroke, reach = valueOf(o.StrokeColor), reach+o.StrokeWidth
		m.numbers = [7]float32{o.StrokeWidth, o.Position2.X - o.Position1.X, o.Position2.Y - o.Position1.Y}
	case *canvas.Image:
		m.textured, m.numbers = true, [7]float32{float32(o.Translucency), float32(o.FillMode), o.CornerRadius}
	default:
		m.textured = true
	}
	if size.Width < 0 || size.Height < 0 { // Fyne paints such an object the other way from its corner.
		corner = corner.AddXY(min(size.Width, 0), min(size.Height, 0))
		size = size.Max(fyne.NewSize(-size.Width, -size.Height))
	}
	m.area = on.area(corner.SubtractXY(reach, reach), size.AddWidthHeight(2*reach, 2*reach)).Intersect(clip)
	return m
}

// textBox is where Fyne paints a text, which may be outside the text's own size.
func textBox(text *canvas.Text, at fyne.Position) (fyne.Position, fyne.Size) {
	size := text.MinSize()
	spare := text.Size().Subtract(size)
	switch text.Alignment {
	case fyne.TextAlignCenter:
		at.X += spare.Width / 2
	case fyne.TextAlignTrailing:
		at.X += spare.Width
	}
	if text.TextStyle.Italic {
		size.Width += text.TextSize / 5
	}
	return at.AddXY(0, max(spare.Height, 0)/2), size
}

func valueOf(c color.Color) color.RGBA64 {
	if c == nil {
		return color.RGBA64{}
	}
	return color.RGBA64Model.Convert(c).(color.RGBA64)
}

// changes lists areas that hold every pixel in which two frames can differ.
func changes(before, after []mark, freed map[fyne.CanvasObject]bool) (areas []image.Rectangle) {
	places := make(map[fyne.CanvasObject]int, len(before))
	for i := range before {
		places[before[i].object] = i
	}
	// The marks that stay must also stay in their order. Those before next have been dealt with.
	next := 0
	for _, m := range after {
		i, found := places[m.object]
		if !found || i < next || before[i] != m || m.textured && freed[m.object] {
			areas = join(areas, m.area)
			continue
		}
		for _, gone := range before[next:i] {
			areas = join(areas, gone.area)
		}
		next = i + 1
	}
	for _, gone := range before[next:] {
		areas = join(areas, gone.area)
	}
	return areas
}

// join adds an area, as one with any that it overlaps.
func join(areas []image.Rectangle, added image.Rectangle) []image.Rectangle {
	for {
		i := slices.IndexFunc(areas, added.Overlaps)
		if i < 0 {
			return append(areas, added)
		}
		added = added.Union(areas[i])
		areas = slices.Delete(areas, i, i+1)
	}
}
