package chart

import "image/color"

// Palette is the colours of a figure.
type Palette struct {
	Paper, Ink, Faint, Grid color.NRGBA
	// Series are taken in turn, and stay apart for the colour-blind.
	Series [6]color.NRGBA
}

// Light is for a pale background.
func Light() Palette {
	return Palette{
		Paper: rgb(0xffffff), Ink: rgb(0x242424), Faint: rgb(0x686868), Grid: rgb(0xe2e2e2),
		Series: [...]color.NRGBA{rgb(0x1f6fc4), rgb(0xd55e00), rgb(0x009e73), rgb(0xb0569a), rgb(0xa88400), rgb(0x666666)},
	}
}

// Dark is for a dark background.
func Dark() Palette {
	return Palette{
		Paper: rgb(0x171718), Ink: rgb(0xf3f3f3), Faint: rgb(0xb2b2b2), Grid: rgb(0x38383c),
		Series: [...]color.NRGBA{rgb(0x56a8f0), rgb(0xf28e42), rgb(0x35c79a), rgb(0xdb8cc4), rgb(0xe6d04a), rgb(0xa8a8a8)},
	}
}

func (p Palette) series(i int) color.NRGBA { return p.Series[i%len(p.Series)] }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}
