package bitmap_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"playbench/runtime/content/bitmap"
)

func blank(t *testing.T, width, height int) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestABadImageIsRefusedWithItsCause(t *testing.T) {
	const header = 33
	for want, data := range map[string][]byte{
		"4097×4096": blank(t, 4097, 4096)[:header],
		"damaged":   blank(t, 64, 64)[:header+12], "not a PNG": []byte("BM, a bitmap"),
	} {
		if _, err := bitmap.Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestTilesAreCountedPastMarginsAndSpacing(t *testing.T) {
	file, _ := bitmap.Decode(blank(t, 265, 199))
	sheet := file.Sheet(bitmap.Slicing{Tile: image.Pt(32, 32), Margin: 1, Spacing: 1})
	if sheet.Grid() != image.Pt(8, 6) || sheet.Bounds(9) != image.Rect(34, 34, 66, 66) || sheet.Tile(48) != nil {
		t.Errorf("got a grid of %v with tile 9 at %v", sheet.Grid(), sheet.Bounds(9))
	}
}

func TestTwoFlipsMakeOne(t *testing.T) {
	at, size := image.Pt(1, 0), image.Pt(5, 3)
	for pair := range bitmap.Flips(64) {
		first, second := pair/8, pair%8
		if got, want := first.Then(second).Move(at, size), second.Move(first.Move(at, size), first.Size(size)); got != want {
			t.Errorf("%03b then %03b: got %v, want %v", first, second, got, want)
		}
	}
}

func TestTheLimitIsOnPixelsAndALongPictureShrinksToATexture(t *testing.T) {
	for size, texture := range map[image.Point]image.Point{{256, 4256}: {246, 4096}, {40_000, 2}: {4096, 1},
		{4096, 8}: {4096, 8}} {
		file, err := bitmap.Decode(blank(t, size.X, size.Y))
		if err != nil {
			t.Fatal(err)
		}
		sheet := file.Sheet(bitmap.Slicing{})
		if whole, small := sheet.Tile(0).Rect.Size(), sheet.Texture(0).Rect.Size(); whole != size || small != texture {
			t.Errorf("%v is %v whole and %v as a texture, want %v", size, whole, small, texture)
		}
	}
}
