package repaint

import (
	"bytes"
	"image"
)

// bandSide is the height of a band, and the step of its width.
const bandSide = 32

// differences lists rectangles that hold all the pixels in which two pictures of one size differ, one to a band of rows.
func differences(before, after *image.RGBA) (bands []image.Rectangle) {
	size := after.Rect.Size()
	for top := 0; top < size.Y; top += bandSide {
		var band image.Rectangle
		for left := 0; left < size.X; left += bandSide {
			if tile := image.Rect(left, top, left+bandSide, top+bandSide).Intersect(after.Rect); differs(before, after, tile) {
				band = band.Union(tile)
			}
		}
		if !band.Empty() {
			bands = append(bands, band)
		}
	}
	return bands
}

func differs(before, after *image.RGBA, tile image.Rectangle) bool {
	for y := tile.Min.Y; y < tile.Max.Y; y++ {
		from, to := after.PixOffset(tile.Min.X, y), after.PixOffset(tile.Max.X, y)
		if !bytes.Equal(before.Pix[from:to], after.Pix[from:to]) {
			return true
		}
	}
	return false
}
