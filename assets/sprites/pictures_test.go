package sprites_test

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"os"
	"testing"

	"golang.org/x/image/draw"

	"playbench/assets/sprites"
)

func TestIconFileShowsTheDesign(t *testing.T) { expectFile(t, "../../Icon.png", sprites.Icon(512)) }

func TestManualShowsEverySprite(t *testing.T) {
	const zoom, width, gap = 3, 840, 8
	sheet := image.NewNRGBA(image.Rect(0, 0, width, 2*width))
	lesserZoom := map[sprites.Group]int{sprites.Shots: 1, sprites.Battlers: 2, sprites.Faces: 2}
	var pen image.Point
	bottom := 0
	for _, sprite := range sprites.All() {
		if sprite.Group == sprites.Backdrops {
			continue
		}
		frame := sprite.Frames[0]
		size := frame.Rect.Size().Mul(cmp.Or(lesserZoom[sprite.Group], zoom))
		if pen.X+size.X > width {
			pen = image.Pt(0, bottom+gap)
		}
		draw.NearestNeighbor.Scale(sheet, image.Rectangle{Min: pen, Max: pen.Add(size)}, frame, frame.Rect, draw.Src, nil)
		pen.X, bottom = pen.X+size.X+gap, max(bottom, pen.Y+size.Y)
	}
	sheet.Rect.Max.Y, sheet.Pix = bottom, sheet.Pix[:bottom*sheet.Stride]
	expectFile(t, "../../docs/sprites.png", sheet)
}

// expectFile compares pixels, since the bytes of a PNG vary with the version of Go.
func expectFile(t *testing.T, path string, want *image.NRGBA) {
	t.Helper()
	if os.Getenv("UPDATE_PICTURES") != "" {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, want); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, encoded.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if got, ok := decoded.(*image.NRGBA); !ok || !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("%s is out of date (error: %v); run this test with UPDATE_PICTURES=1", path, err)
	}
}
