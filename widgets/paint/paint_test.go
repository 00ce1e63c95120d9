package paint_test

import (
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/widgets/paint"
)

var red, blue = color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}

func TestShapesLandWhereTheCornerAndTheScalePutThem(t *testing.T) {
	square := paint.Path{}.To(110, 60).To(120, 60).To(120, 70).To(110, 70)
	var dense paint.Path
	for i := range 1001 {
		dense = dense.To(110+float32(i)/100, 65)
	}
	// Each wants the row of pixels from 12 to 48, a letter for every four, that crosses the square's 20 to 40.
	for name, c := range map[string]struct {
		draw func(p *paint.Painter)
		want string
	}{
		"box":     {func(p *paint.Painter) { p.Fill(paint.Rect(110, 60, 10, 10), red) }, "..#####.."},
		"polygon": {func(p *paint.Painter) { p.Polygon(square, red) }, "..#####.."},
		"border":  {func(p *paint.Painter) { p.Border(square, 4, red) }, ".##...##."},
		"halo":    {func(p *paint.Painter) { p.Halo(square, 2, red) }, ".#.....#."},
		"dashes":  {func(p *paint.Painter) { p.Line(paint.Path{}.To(110, 65).To(120, 65), 2, red, 4, 2) }, "..##.##.."},
		"dense":   {func(p *paint.Painter) { p.Line(dense, 2, red, 4, 2) }, "..##.##.."},
		"clipped": {func(p *paint.Painter) {
			p.Clip(paint.Rect(114, 0, 100, 100))
			p.Fill(paint.Rect(110, 60, 10, 10), red)
		}, "....###.."},
	} {
		var p paint.Painter
		picture := p.Begin(60, 60, 2, fyne.NewPos(100, 50), blue)
		c.draw(&p)
		var got strings.Builder
		for x := 14; x < 48; x += 4 {
			got.WriteString(map[color.RGBA]string{red: "#", blue: "."}[picture.RGBAAt(x, 30)])
		}
		if got.String() != c.want {
			t.Errorf("%s is %s, want %s", name, got.String(), c.want)
		}
	}
}

func TestTextIsAsWideAsItMeasuresAtEachScale(t *testing.T) {
	var p paint.Painter
	font := &paint.Font{Typeface: paint.Regular, Size: 12}
	for _, scale := range []float32{1, 2} {
		picture, last := p.Begin(200, 40, scale, fyne.Position{}, blue), 0
		p.Text(font, 0, 10, "체력 100", red)
		for i := range 200 * 40 {
			if picture.RGBAAt(i%200, i/200) != blue {
				last = max(last, i%200)
			}
		}
		if want := p.Pixels(font.Width("체력 100")); last > want || last < want-4 {
			t.Errorf("at scale %v the text ends at pixel %d, want about %d", scale, last, want)
		}
	}
}
