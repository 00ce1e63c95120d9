package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// textures holds each picture that has been drawn.
type textures map[*image.NRGBA]texture

type texture struct {
	picture *ebiten.Image
	// silhouette is the picture in white. Laying it over the picture gives a
	// flash with no second shader, which would break the batch.
	silhouette *ebiten.Image
}

func (t textures) of(picture *image.NRGBA) texture {
	found, ok := t[picture]
	if !ok {
		found = texture{ebiten.NewImageFromImage(picture), ebiten.NewImageFromImage(silhouette(picture))}
		t[picture] = found
	}
	return found
}

func silhouette(picture *image.NRGBA) *image.Alpha {
	shape := image.NewAlpha(picture.Rect)
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			shape.Set(x, y, picture.NRGBAAt(x, y))
		}
	}
	return shape
}
