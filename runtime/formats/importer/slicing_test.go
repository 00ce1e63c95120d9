package importer

import (
	"image"
	"image/draw"
	"testing"

	"playbench/runtime/content"
)

func TestALoneFigureIsOneFrameOfASpriteWhateverItsSize(t *testing.T) {
	for _, size := range []image.Point{{96, 96}, {128, 64}, {500, 420}} {
		pixels := image.NewNRGBA(image.Rectangle{Max: size})
		draw.Draw(pixels, pixels.Rect.Inset(3), image.Black, image.Point{}, draw.Src)
		if frame := frameSize(pixels); frame != size || guessUse(pixels, frame, "boss") != content.PictureSprite {
			t.Errorf("%v is taken for a %s with frames of %v", size, guessUse(pixels, frame, "boss"), frame)
		}
	}
}
