package content

import (
	"encoding/hex"
	"image/color"
	"strings"
)

// Color is written #rrggbb.
type Color string

// ColorOf writes a colour, without its opacity.
func ColorOf(c color.Color) Color {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return Color("#" + hex.EncodeToString([]byte{n.R, n.G, n.B}))
}

// NRGBA returns the colour, or white and false if c is not written #rrggbb.
func (c Color) NRGBA() (color.NRGBA, bool) {
	digits, marked := strings.CutPrefix(string(c), "#")
	rgb, err := hex.DecodeString(digits)
	if !marked || err != nil || len(rgb) != 3 {
		return color.NRGBA{255, 255, 255, 255}, false
	}
	return color.NRGBA{rgb[0], rgb[1], rgb[2], 255}, true
}
