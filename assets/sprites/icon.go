package sprites

import (
	"image"

	"golang.org/x/image/draw"
)

// Icon draws the application's icon, side pixels square. The design has 32
// pixels to a side, so multiples of 32 look best.
func Icon(side int) *image.NRGBA {
	design := mustRead("icon", mustRead("palette", parsePalette).parseSheet)[0].Frames[0]
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.NearestNeighbor.Scale(icon, icon.Rect, design, design.Rect, draw.Src, nil)
	return icon
}
