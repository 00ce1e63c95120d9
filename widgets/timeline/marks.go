package timeline

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/vector"
)

// Shape is the outline of a mark. A later shape is drawn over an earlier.
type Shape int

// The shapes.
const (
	Tick Shape = iota
	Square
	Disc
	Triangle
	Diamond
	Wedge
	Cross
	Star
)

// outline is the corners of a shape of radius about 1.
func (shape Shape) outline() []fyne.Position {
	switch shape {
	case Tick:
		return box(-0.15, 0, 0.15, 1.3)
	case Square:
		return box(-0.6, -0.6, 0.6, 0.6)
	case Disc:
		return wheel(16, 0.75)
	case Triangle:
		return wheel(3, 1.1)
	case Diamond:
		return wheel(4, 1)
	case Wedge:
		return []fyne.Position{{X: -0.9, Y: -1.2}, {X: 0.9, Y: -1.2}, {X: 0, Y: 1.4}}
	case Cross:
		return wheel(16, 0.4, 1.2, 1.15, 1.2)
	default:
		return wheel(10, 1.3, 0.55)
	}
}

func box(left, top, right, bottom float32) []fyne.Position {
	return []fyne.Position{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

// wheel spaces corners evenly, clockwise from the top, at each of the radii in turn.
func wheel(corners int, radii ...float64) []fyne.Position {
	points := make([]fyne.Position, corners)
	for i := range points {
		x, y := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		points[i] = fyne.NewPos(float32(x*radii[i%len(radii)]), float32(-y*radii[i%len(radii)]))
	}
	return points
}

// paint draws everything in one picture, since the window pays for each object that it shows.
func (s *Scrubber) paint(width, tall int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, tall))
	scale, top := float32(width)/max(s.Size().Width, 1), (s.Size().Height-height)/2
	var pen vector.Rasterizer
	fill := func(name fyne.ThemeColorName, x, y, radius float32, outline []fyne.Position) {
		corners, bounds := make([]fyne.Position, len(outline)), image.Rectangle{}
		for i, p := range outline {
			corners[i] = fyne.NewPos((x+p.X*radius)*scale, (top+y+p.Y*radius)*scale)
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(corners[i].X), int(corners[i].Y))))
		}
		if bounds = bounds.Intersect(picture.Rect); bounds.Empty() {
			return
		}
		pen.Reset(bounds.Dx(), bounds.Dy())
		to := pen.MoveTo
		for _, p := range corners {
			to(p.X-float32(bounds.Min.X), p.Y-float32(bounds.Min.Y))
			to = pen.LineTo
		}
		pen.ClosePath()
		pen.Draw(picture, bounds, image.NewUniform(theme.ColorForWidget(name, s)), image.Point{})
	}

	at := s.xOf(s.at)
	fill(theme.ColorNameInputBorder, 0, trackY, 1, box(margin, -trackHeight/2, s.Size().Width-margin, trackHeight/2))
	fill(theme.ColorNamePrimary, 0, trackY, 1, box(margin, -trackHeight/2, at, trackHeight/2))
	for _, mark := range slices.SortedStableFunc(slices.Values(s.marks), func(a, b Mark) int { return int(a.Shape - b.Shape) }) {
		if mark.Shape != Tick { // A rim parts it from what lies under it.
			fill(theme.ColorNameBackground, s.xOf(mark.Step), markY, markRadius+1.5, mark.Shape.outline())
		}
		fill(mark.Color, s.xOf(mark.Step), markY, markRadius, mark.Shape.outline())
	}
	fill(theme.ColorNameForeground, at, trackY, handleRadius, wheel(20, 1))
	return picture
}
