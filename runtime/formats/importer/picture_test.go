package importer

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"slices"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
)

func drawn(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		pixels.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return pixels
}

func TestOnlyAStripIsCutIntoSquares(t *testing.T) {
	red, white := color.NRGBA{R: 255, A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	shape := func(ink, paper color.NRGBA, inside func(x, y int) bool) func(x, y int) color.NRGBA {
		return func(x, y int) color.NRGBA { return map[bool]color.NRGBA{true: ink, false: paper}[inside(x, y)] }
	}
	figure := func(inside func(x, y int) bool) func(x, y int) color.NRGBA { return shape(red, color.NRGBA{}, inside) }
	ball := func(x, y int) bool { return (2*(x%8)-7)*(2*(x%8)-7)+(2*y-7)*(2*y-7) <= 64 }
	for name, c := range map[string]struct {
		at     func(x, y int) color.NRGBA
		frames int
	}{
		"a bar":            {figure(func(int, int) bool { return true }), 1},
		"a beam":           {shape(white, red, func(_, y int) bool { return y > 1 && y < 6 }), 1},
		"a fading tail":    {func(x, _ int) color.NRGBA { return color.NRGBA{R: 255, A: uint8(7 + 8*x)} }, 1},
		"an arrow":         {figure(func(x, y int) bool { return y == 3 || y == 4 || x < 3 || x > 26 }), 1},
		"an oval":          {figure(func(x, y int) bool { return (2*x-31)*(2*x-31)+16*(2*y-7)*(2*y-7) <= 32*32 }), 1},
		"balls that touch": {figure(ball), 4},
		"balls on a white": {shape(red, white, ball), 4},
		"flashing squares": {shape(red, white, func(x, _ int) bool { return x/8%2 == 0 }), 4},
	} {
		if frame := frameSize(drawn(32, 8, c.at)); frame != image.Pt(32/c.frames, 8) {
			t.Errorf("%s has frames of %v, want %d frames", name, frame, c.frames)
		}
	}
}

func TestAPhotoIsTurnedUprightWhateverItsOrientation(t *testing.T) {
	// The quarters of the stored image are greys, numbered 0 to 3 in reading order.
	var stored bytes.Buffer
	quarters := drawn(64, 32, func(x, y int) color.NRGBA {
		grey := uint8(32 + 64*(x/32+2*(y/16)))
		return color.NRGBA{R: grey, G: grey, B: grey, A: 255}
	})
	if err := jpeg.Encode(&stored, quarters, nil); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"} {
		for mark, order := range map[string]binary.AppendByteOrder{"II": binary.LittleEndian, "MM": binary.BigEndian} {
			exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8)
			exif = order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), 0x0112), 3)
			exif = append(order.AppendUint16(order.AppendUint32(exif, 1), uint16(i+1)), make([]byte, 6)...)
			data := slices.Concat([]byte{0xff, 0xd8, 0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, stored.Bytes()[2:])
			file, err := decodeUpright(data)
			if err != nil {
				t.Fatal(err)
			}
			pixels, _ := file.Pixels()
			size, got := file.Size(), ""
			for quarter := range 4 {
				got += string('0' + rune(pixels.NRGBAAt(size.X/4+quarter%2*size.X/2, size.Y/4+quarter/2*size.Y/2).R/64))
			}
			if got != want || (size.X < size.Y) != (i >= 4) || bytes.Equal(file.Bytes(), data) != (i == 0) {
				t.Errorf("orientation %d, %s: got %s at %v, want %s", i+1, mark, got, size, want)
			}
		}
	}
}

func TestAPhonesPhotoIsImportedUprightButOneInAProjectStaysAsItWas(t *testing.T) {
	const photo = "testdata/phone-photo.jpg"
	change := content.Starter().Change()
	if _, err := Import(change, photo, Options{}); err != nil {
		t.Fatal(err)
	}
	pixels, _ := change.Project().Pictures.Find("phone-photo").Image.File.Pixels()
	if top := pixels.NRGBAAt(16, 4); pixels.Rect.Size() != image.Pt(32, 64) || top.B < top.R {
		t.Errorf("got %v with %v on top, want 32×64 with blue", pixels.Rect.Size(), top)
	}
	data, _ := os.ReadFile(photo)
	if stored, err := bitmap.Open(data); err != nil || stored.Size() != image.Pt(64, 32) {
		t.Errorf("a stored photo has turned: %v", err)
	}
}
