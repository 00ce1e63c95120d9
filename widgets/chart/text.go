package chart

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"playbench/assets/fonts"
	"playbench/widgets/controls"
)

var typefaces = sync.OnceValue(func() [2]*opentype.Font {
	return [2]*opentype.Font{must(opentype.Parse(fonts.Regular())), must(opentype.Parse(fonts.Bold()))}
})

// must is for the embedded fonts, which always load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unkerned keeps a decimal point from vanishing under a 7, as it does at small sizes.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

type faces struct{ regular, bold font.Face }

func newFaces(scale float64) faces {
	sized := func(f *opentype.Font, size float64) font.Face {
		return unkerned{must(opentype.NewFace(f, &opentype.FaceOptions{Size: size * scale, DPI: 72}))}
	}
	return faces{sized(typefaces()[0], textSize), sized(typefaces()[1], textSize+1)}
}

// anchor is how much of a text lies left of its position.
type anchor float64

const (
	leading  anchor = 0
	centred  anchor = 0.5
	trailing anchor = 1
)

func (s *sheet) measure(text string) float64 {
	return float64(font.MeasureString(s.regular, text)) / 64 / s.scale
}

func (s *sheet) widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, s.measure(text))
	}
	return width
}

// fit shortens a text to a width.
func (s *sheet) fit(text string, width float64) string {
	return controls.ShortenBy(s.measure, text, width+0.5)
}

// write centres a text on y.
func (s *sheet) write(text string, x, y float64, a anchor, ink color.NRGBA) {
	s.writeIn(s.regular, text, x-float64(a)*s.measure(text), y, ink)
}

func (s *sheet) heading(text string, x, y float64) { s.writeIn(s.bold, text, x, y, s.colors.Ink) }

func (s *sheet) writeIn(face font.Face, text string, x, y float64, ink color.NRGBA) {
	pen := font.Drawer{Dst: s.image, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(s.pixel(x), s.pixel(y+textSize*0.36))}
	pen.DrawString(text)
}

// legend lists the series along the top of an area, and returns the rest of it.
func (s *sheet) legend(area box, names []string, sample func(series int, b box)) box {
	const sampleWidth = 24
	x, listed := area.left, false
	for i, name := range names {
		if name == "" {
			continue
		}
		name = s.fit(name, area.width()-sampleWidth-gap)
		width := sampleWidth + gap + s.measure(name)
		if listed && x+width > area.right {
			x, area.top = area.left, area.top+lineHeight
		}
		sample(i, box{x, area.top + 2, x + sampleWidth, area.top + lineHeight - 2})
		s.write(name, x+sampleWidth+gap, area.top+lineHeight/2, leading, s.colors.Ink)
		x, listed = x+width+3*gap, true
	}
	if listed {
		area.top += lineHeight + gap
	}
	return area
}
