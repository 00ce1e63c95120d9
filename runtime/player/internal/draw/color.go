package draw

import "playbench/runtime/content"

// Color is 0xRRGGBBAA, not premultiplied. Zero is no colour.
type Color uint32

// The palette that the games share.
const (
	White  Color = 0xffffffff
	Black  Color = 0x000000ff
	Night  Color = 0x12141fff // Behind everything.
	Slate  Color = 0x232840ff // The face of a panel.
	Edge   Color = 0x4d5785ff // The border of a panel.
	Ink    Color = 0xf2f0e6ff // Text.
	Muted  Color = 0x9aa3c2ff // Text of less importance.
	Gold   Color = 0xffcd55ff // Titles, and what is selected.
	Red    Color = 0xef5350ff
	Orange Color = 0xff9a3cff
	Green  Color = 0x62cf6eff
	Blue   Color = 0x4fa4f5ff
	Purple Color = 0xb583f0ff
	Cyan   Color = 0x5ee6ffff // Handles.
)

// ColorOf converts a colour of the content. One that is not set is white.
func ColorOf(c content.Color) Color {
	n, _ := c.NRGBA()
	return Color(n.R)<<24 | Color(n.G)<<16 | Color(n.B)<<8 | 0xff
}

// Fade returns c with its opacity multiplied by a number from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	return c&^0xff | Color(float64(c&0xff)*unit(opacity))
}

// or returns c, or a default if c is no colour.
func (c Color) or(fallback Color) Color {
	if c == 0 {
		return fallback
	}
	return c
}

func (c Color) premultiplied() (r, g, b, a float32) {
	a = float32(c&0xff) / 255
	return float32(c>>24) / 255 * a, float32(c>>16&0xff) / 255 * a, float32(c>>8&0xff) / 255 * a, a
}

// unit clamps to the range from 0 to 1. Not a number, as from 0/0, gives 0.
func unit(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
