package paint

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"playbench/assets/fonts"
)

const (
	// Baseline is how far the baseline lies below the middle of a line, as a share of the text's size.
	Baseline = 0.35
	// mostTexts and mostWidths are how many are kept before starting afresh.
	mostTexts, mostWidths = 1000, 10_000
)

// Typeface is one of the theme's fonts, parsed when it is first used.
type Typeface func() *opentype.Font

// The typefaces.
var (
	Regular   = embedded(fonts.Regular)
	Bold      = embedded(fonts.Bold)
	Monospace = embedded(fonts.Monospace)
)

// embedded panics for a font that does not parse, which is a fault of the build.
func embedded(file func() []byte) Typeface {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(file())
		if err != nil {
			panic(err)
		}
		return parsed
	})
}

// unkerned spares looking up each pair of letters, which costs more than drawing
// them, and keeps a decimal point from vanishing under a 7 at small sizes.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

func (t Typeface) face(pixels float32) font.Face {
	// NewFace never fails. Without hinting, words grow evenly with the scale.
	face, _ := opentype.NewFace(t(), &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	return unkerned{face}
}

// Mask is what some words cover at a size in pixels, with the origin at the left end of their baseline.
func (t Typeface) Mask(words string, pixels float32) *image.Alpha {
	drawer := font.Drawer{Face: t.face(pixels), Src: image.Opaque}
	bounds, _ := drawer.BoundString(words)
	mask := image.NewAlpha(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()))
	drawer.Dst = mask
	drawer.DrawString(words)
	return mask
}

// Font is a typeface at a size. It remembers what it has measured, so it is not safe for concurrent use.
type Font struct {
	Typeface Typeface
	Size     float32
	widths   map[string]float32
}

// Width measures some words.
func (f *Font) Width(words string) float32 {
	width, known := f.widths[words]
	if !known {
		if f.widths == nil || len(f.widths) > mostWidths {
			f.widths = map[string]float32{}
		}
		width = float32(font.MeasureString(f.Typeface.face(f.Size), words)) / 64
		f.widths[words] = width
	}
	return width
}

type textKey struct {
	font  *Font
	words string
}

// Text draws a line of words from the middle of its left side.
func (p *Painter) Text(f *Font, x, y float32, words string, c color.Color) {
	key := textKey{f, words}
	if p.texts[key] == nil {
		p.texts[key] = f.Typeface.Mask(words, f.Size*p.scale)
	}
	p.Mask(x, y+f.Size*Baseline, p.texts[key], c)
}
