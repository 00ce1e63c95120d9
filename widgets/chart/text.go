package chart

import (
	"image/color"

	"playbench/widgets/controls"
)

// anchor is how much of a text lies left of its position.
type anchor float64

const (
	leading  anchor = 0
	centred  anchor = 0.5
	trailing anchor = 1
)

func (d *drawing) measure(text string) float64 { return float64(d.font.Width(text)) }

func (d *drawing) widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, d.measure(text))
	}
	return width
}

// fit shortens a text to a width.
func (d *drawing) fit(text string, width float64) string {
	return controls.ShortenBy(d.measure, text, width+0.5)
}

// write centres a text on y.
func (d *drawing) write(text string, x, y float64, a anchor, c color.NRGBA) {
	d.painter.Text(&d.font, float32(x-float64(a)*d.measure(text)), float32(y), text, c)
}

// legend lists the series along the top of an area, and returns the rest of it.
func (d *drawing) legend(area box, names []string, sample func(series int, b box)) box {
	const sampleWidth = 24
	x, listed := area.left, false
	for i, name := range names {
		if name == "" {
			continue
		}
		name = d.fit(name, area.width()-sampleWidth-gap)
		width := sampleWidth + gap + d.measure(name)
		if listed && x+width > area.right {
			x, area.top = area.left, area.top+lineHeight
		}
		sample(i, box{x, area.top + 2, x + sampleWidth, area.top + lineHeight - 2})
		d.write(name, x+sampleWidth+gap, area.top+lineHeight/2, leading, d.colors.text)
		x, listed = x+width+3*gap, true
	}
	if listed {
		area.top += lineHeight + gap
	}
	return area
}
