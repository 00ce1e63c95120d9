package stencil

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"playbench/assets/fonts"
)

const textSize = 12

// typeface is embedded, so one that does not parse is a fault of the build, and panics.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(fonts.Bold())
	if err != nil {
		panic(err)
	}
	return parsed
})

// unkerned spares looking up each pair of letters, which costs more than drawing them.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

func newFace(scale float32) font.Face {
	// NewFace never fails. Without hinting, words grow evenly with the scale.
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(textSize * scale), DPI: 72, Hinting: font.HintingNone})
	return unkerned{face}
}

// Ruler measures words. The zero value is ready.
type Ruler struct{ widths map[string]float32 }

// Width is in units.
func (r *Ruler) Width(words string) float32 {
	width, known := r.widths[words]
	if !known {
		if r.widths == nil || len(r.widths) > 10*mostKept {
			r.widths = map[string]float32{}
		}
		width = float32(font.MeasureString(newFace(1), words)) / 64
		r.widths[words] = width
	}
	return width
}

// Words draws a line from the middle of its left side.
func (p *Painter) Words(x, y float32, words string, c color.Color) {
	mask := p.words[words]
	if mask == nil {
		drawer := font.Drawer{Face: newFace(p.scale), Src: image.Opaque}
		mask = image.NewAlpha(image.Rect(-1, -p.pixels(textSize), drawer.MeasureString(words).Ceil()+2, p.pixels(textSize/2)))
		drawer.Dst = mask
		drawer.DrawString(words)
		p.words[words] = mask
	}
	draw.DrawMask(p.picture, mask.Rect.Add(p.pixel(x, y+textSize*0.35)), image.NewUniform(c), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
