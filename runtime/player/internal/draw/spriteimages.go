package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"playbench/assets/sprites"
)

// spriteImages holds the frames of each sprite that has been drawn, by name.
type spriteImages map[string][]spriteFrame

type spriteFrame struct {
	picture *ebiten.Image
	// silhouette is the picture in white. Laying it over the picture gives a
	// flash with no second shader, which would break the batch.
	silhouette *ebiten.Image
}

func (s spriteImages) frame(name string, step int) spriteFrame {
	frames, ok := s[name]
	if !ok {
		for _, picture := range sprites.Named(name).Frames {
			frames = append(frames, spriteFrame{
				picture:    ebiten.NewImageFromImage(picture),
				silhouette: ebiten.NewImageFromImage(silhouette(picture)),
			})
		}
		s[name] = frames
	}
	return frames[step%len(frames)]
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
