package timeline

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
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

// outlines has each shape with a radius of about 1.
var outlines = [...]paint.Path{
	Tick:     paint.Path{}.To(-0.15, 0).To(0.15, 0).To(0.15, 1.3).To(-0.15, 1.3),
	Square:   paint.Radial(4, 0.125, 0.85),
	Disc:     paint.Radial(16, 0, 0.75),
	Triangle: paint.Radial(3, 0, 1.1),
	Diamond:  paint.Radial(4, 0, 1),
	Wedge:    paint.Path{}.To(-0.9, -1.2).To(0.9, -1.2).To(0, 1.4),
	Cross:    paint.Radial(16, 0, 0.4, 1.2, 1.15, 1.2),
	Star:     paint.Radial(10, 0, 1.3, 0.55),
}

// paint draws everything in one picture, since the window pays for each object that it shows.
func (s *Scrubber) paint(width, height int) image.Image {
	p, size, at := &s.painter, s.Size(), s.xOf(s.at)
	named := func(name fyne.ThemeColorName) color.Color { return theme.ColorForWidget(name, s) }
	corner := fyne.NewPos(0, (scrubberHeight-size.Height)/2)
	picture := p.Begin(width, height, float32(width)/max(size.Width, 1), corner, color.Transparent)
	p.Fill(paint.Rect(margin, trackY-trackHeight/2, size.Width-2*margin, trackHeight), named(theme.ColorNameInputBorder))
	p.Fill(paint.Rect(margin, trackY-trackHeight/2, at-margin, trackHeight), named(theme.ColorNamePrimary))
	for _, mark := range slices.SortedStableFunc(slices.Values(s.marks), func(a, b Mark) int { return int(a.Shape - b.Shape) }) {
		x, outline := s.xOf(mark.Step), outlines[mark.Shape]
		if mark.Shape != Tick { // A rim parts it from what lies under it.
			p.Polygon(outline.Placed(x, markY, markRadius+1.5), named(theme.ColorNameBackground))
		}
		p.Polygon(outline.Placed(x, markY, markRadius), named(mark.Color))
	}
	p.Polygon(paint.Radial(20, 0, handleRadius).Placed(at, trackY, 1), named(theme.ColorNameForeground))
	return picture
}
