package mapart

import (
	"image"
	"image/color"

	"playbench/runtime/content/bitmap"
)

// Fit scales a picture into the middle of a new square, keeping its shape.
func Fit(picture *image.NRGBA, side int) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	stretch(square, fitted(picture, side), picture)
	return square
}

// fitted is the box that a picture takes up in such a square.
func fitted(picture *image.NRGBA, side int) image.Rectangle {
	from := picture.Rect.Size()
	longest := max(from.X, from.Y)
	to := image.Pt(max(1, from.X*side/longest), max(1, from.Y*side/longest))
	return image.Rectangle{Max: to}.Add(image.Pt(side, side).Sub(to).Div(2))
}

// stretch writes a picture over a box, of which dst may hold only a part.
// Enlarging repeats pixels, so that they stay sharp. Shrinking averages them,
// down to the picture's mean colour in one pixel.
func stretch(dst *image.RGBA, box image.Rectangle, picture *image.NRGBA) {
	from, part := picture.Rect.Size(), box.Intersect(dst.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		top, bottom := span(y-box.Min.Y, from.Y, box.Dy())
		for x := part.Min.X; x < part.Max.X; x++ {
			left, right := span(x-box.Min.X, from.X, box.Dx())
			dst.SetRGBA(x, y, mean(picture, image.Rect(left, top, right, bottom).Add(picture.Rect.Min)))
		}
	}
}

// span returns which of from pixels in a row make pixel i of to.
func span(i, from, to int) (start, end int) {
	if to >= from {
		nearest := (2*i + 1) * from / (2 * to)
		return nearest, nearest + 1
	}
	return i * from / to, (i + 1) * from / to
}

//nolint:gosec // A mean of bytes fits a byte.
func mean(picture *image.NRGBA, area image.Rectangle) color.RGBA {
	var red, green, blue, alpha int64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := picture.Pix[picture.PixOffset(area.Min.X, y):picture.PixOffset(area.Max.X, y)]; len(row) >= 4; row = row[4:] {
			a := row[3]
			red += int64(bitmap.Multiply(row[0], a))
			green += int64(bitmap.Multiply(row[1], a))
			blue += int64(bitmap.Multiply(row[2], a))
			alpha += int64(a)
		}
	}
	if count := int64(area.Dx() * area.Dy()); count > 1 {
		red, green, blue, alpha = red/count, green/count, blue/count, alpha/count
	}
	return color.RGBA{R: uint8(red), G: uint8(green), B: uint8(blue), A: uint8(alpha)}
}
