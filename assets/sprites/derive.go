package sprites

import (
	"image"
	"image/color"
)

// motions make a loop from one picture. A sprite's file names one.
var motions = map[string]func(*image.NRGBA) []*image.NRGBA{"bob": bob, "float": float, "flip": flip, "march": march, "spin": spin}

// bob sinks the body by a pixel while the feet stay where they are.
func bob(still *image.NRGBA) []*image.NRGBA {
	feet := still.Rect.Dy() - 2
	return []*image.NRGBA{still, moved(still, func(x, y int) (int, int) {
		if y <= feet {
			return x, y - 1
		}
		return x, y
	})}
}

// float sinks the whole picture by a pixel, so its last row must be empty.
func float(still *image.NRGBA) []*image.NRGBA {
	return []*image.NRGBA{still, moved(still, func(x, y int) (int, int) { return x, y - 1 })}
}

func flip(still *image.NRGBA) []*image.NRGBA {
	right := still.Rect.Dx() - 1
	return []*image.NRGBA{still, moved(still, func(x, y int) (int, int) { return right - x, y })}
}

// march lifts each foot in turn, and stands between the steps.
func march(still *image.NRGBA) []*image.NRGBA {
	middle, feet := still.Rect.Dx()/2, still.Rect.Dy()-2
	lift := func(left bool) *image.NRGBA {
		return moved(still, func(x, y int) (int, int) {
			if y >= feet && (x < middle) == left {
				return x, y + 1
			}
			return x, y
		})
	}
	return []*image.NRGBA{still, lift(true), still, lift(false)}
}

// spin turns a square picture by quarters.
func spin(still *image.NRGBA) []*image.NRGBA {
	last := still.Rect.Dx() - 1
	frames := []*image.NRGBA{still}
	for i := range 3 {
		frames = append(frames, moved(frames[i], func(x, y int) (int, int) { return y, last - x }))
	}
	return frames
}

// moved makes a picture by asking where in the old one each pixel comes from.
// A pixel from outside it is clear.
func moved(old *image.NRGBA, source func(x, y int) (int, int)) *image.NRGBA {
	picture := image.NewNRGBA(old.Rect)
	for y := range old.Rect.Dy() {
		for x := range old.Rect.Dx() {
			picture.SetNRGBA(x, y, old.NRGBAAt(source(x, y)))
		}
	}
	return picture
}

// outlined grows a picture by a pixel on each side and draws a line round
// what it shows.
func outlined(inner *image.NRGBA, line color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, inner.Rect.Dx()+2, inner.Rect.Dy()+2))
	solid := func(x, y int) bool { return inner.NRGBAAt(x-1, y-1).A != 0 }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if solid(x, y) {
				picture.SetNRGBA(x, y, inner.NRGBAAt(x-1, y-1))
			} else if solid(x-1, y) || solid(x+1, y) || solid(x, y-1) || solid(x, y+1) {
				picture.SetNRGBA(x, y, line)
			}
		}
	}
	return picture
}
