package chart

import (
	"image/color"

	"playbench/widgets/paint"
)

// palette is the colours of a figure.
type palette struct {
	background, text, faint, grid color.NRGBA
	// hues are taken by the series in turn, and stay apart for the colour-blind.
	hues [6]uint32
}

var (
	light = palette{
		background: paint.RGB(0xffffff), text: paint.RGB(0x242424), faint: paint.RGB(0x686868), grid: paint.RGB(0xe2e2e2),
		hues: [...]uint32{0x1f6fc4, 0xd55e00, 0x009e73, 0xb0569a, 0xa88400, 0x666666},
	}
	// dark takes its background from the theme.
	dark = palette{
		text: paint.RGB(0xf3f3f3), faint: paint.RGB(0xb2b2b2), grid: paint.RGB(0x38383c),
		hues: [...]uint32{0x56a8f0, 0xf28e42, 0x35c79a, 0xdb8cc4, 0xe6d04a, 0xa8a8a8},
	}
)

func (p palette) series(i int) color.NRGBA { return paint.RGB(p.hues[i%len(p.hues)]) }
