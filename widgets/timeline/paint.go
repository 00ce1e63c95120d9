package timeline

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
)

// painter draws all the bars in one raster, so that a repaint of the window
// costs the same however many marks they have.
type painter struct {
	b       *body
	raster  *canvas.Raster
	objects []fyne.CanvasObject
}

func (b *body) CreateRenderer() fyne.WidgetRenderer {
	p := &painter{b: b}
	p.raster = canvas.NewRaster(p.paint)
	p.raster.ScaleMode = canvas.ImageScalePixels
	return p
}

func (p *painter) Destroy()                     {}
func (p *painter) Objects() []fyne.CanvasObject { return p.objects }
func (p *painter) MinSize() fyne.Size           { return fyne.NewSize(0, laneHeight*float32(len(p.b.t.lanes))) }

func (p *painter) Refresh() {
	p.Layout(p.b.Size())
	p.raster.Refresh()
}

func (p *painter) Layout(size fyne.Size) {
	t := p.b.t
	p.raster.Resize(fyne.NewSize(size.Width, p.MinSize().Height))
	p.objects = []fyne.CanvasObject{p.raster}
	ink := theme.ColorForWidget(theme.ColorNameForeground, t)
	write := func(words string, ink color.Color, lane int, x, room float32) {
		if words = controls.Shorten(words, textSize, room); words != "" {
			text := newText(words, ink)
			text.Move(fyne.NewPos(x, (float32(lane)+0.5)*laneHeight-text.Size().Height/2))
			p.objects = append(p.objects, text)
		}
	}
	for i, lane := range t.lanes {
		write(lane.Label, ink, i, 6, labelWidth-12)
		left, right := t.extent(lane)
		if lane.Color == nil {
			right = labelWidth - gripReach
		}
		width := fyne.MeasureText(lane.Note, textSize, fyne.TextStyle{}).Width
		switch after := size.Width - right - gripReach - 2; {
		case width <= after || lane.Color == nil:
			write(lane.Note, ink, i, right+gripReach, after)
		case width <= left-labelWidth-gripReach:
			write(lane.Note, ink, i, left-gripReach-width, width)
		default:
			write(lane.Note, controls.InkOn(lane.Color), i, left+2*gripReach, right-left-4*gripReach)
		}
	}
}

func (p *painter) paint(width, height int) image.Image {
	t, size := p.b.t, p.raster.Size()
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scale := float32(width) / max(size.Width, 1)
	fill := func(x, y, w, h float32, c color.Color) {
		px := func(v float32) int { return int(v*scale + 0.5) }
		draw.Draw(picture, image.Rect(px(x), px(y), px(x+w), px(y+h)), image.NewUniform(c), image.Point{}, draw.Over)
	}
	named := func(name fyne.ThemeColorName) color.Color { return theme.ColorForWidget(name, t) }
	fill(0, 0, size.Width, size.Height, named(theme.ColorNameInputBackground))
	fill(0, float32(t.selected)*laneHeight, size.Width, laneHeight, named(theme.ColorNameSelection))
	for _, time := range t.ticks() {
		fill(t.x(time), 0, 1, size.Height, named(theme.ColorNameHover))
	}
	for i, lane := range t.lanes {
		top := float32(i) * laneHeight
		fill(0, top+laneHeight-1, size.Width, 1, named(theme.ColorNameBackground))
		if lane.Color == nil {
			continue
		}
		left, right := t.extent(lane)
		fill(left, top+2, right-left, laneHeight-5, lane.Color)
		ink := controls.InkOn(lane.Color)
		if lane.Beats > 1 && lane.Every*t.scale() >= 3 {
			for beat := 0; beat < lane.Beats && t.x(lane.From+float64(beat)*lane.Every) <= right; beat++ {
				fill(min(t.x(lane.From+float64(beat)*lane.Every), right-1), top+laneHeight-6, 1, 3, ink)
			}
		}
		if lane.Grips&Start != 0 {
			fill(left+2, top+5, 2, laneHeight-12, ink)
		}
		if lane.Grips&End != 0 {
			fill(right-4, top+5, 2, laneHeight-12, ink)
		}
	}
	return picture
}
