package mapart_test

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/assets/sprites"
	"playbench/runtime/mapart"
)

func TestEnlargingRepeatsPixels(t *testing.T) {
	hero := sprites.Named("hero").Frames[0]
	large := mapart.Fit(hero, 96)
	for y := range 96 {
		for x := range 96 {
			if got, want := large.At(x, y), color.RGBAModel.Convert(hero.At(x/6, y/6)); got != want {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestOnePixelShowsTheMeanColour(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	picture.SetNRGBA(0, 0, color.NRGBA{R: 200, A: 255})
	picture.SetNRGBA(1, 1, color.NRGBA{B: 100, A: 255})
	picture.SetNRGBA(1, 0, color.NRGBA{G: 255}) // Clear, so its colour must not count.
	if got, want := mapart.Fit(picture, 1).RGBAAt(0, 0), (color.RGBA{R: 50, B: 25, A: 127}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWidePictureKeepsItsShape(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 4, 2))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	square := mapart.Fit(picture, 8)
	for y := range 8 {
		if got, want := square.RGBAAt(0, y).A != 0, y >= 2 && y < 6; got != want {
			t.Errorf("row %d painted: %v, want %v", y, got, want)
		}
	}
}

func TestCompositorAgreesWithPlainDrawingAtAnySizeAndOffset(t *testing.T) {
	var compositor mapart.Compositor // Shared, so that a stale cache would show.
	names := rapid.SampledFrom([]string{"floor", "floor-3", "wall", "slime", "professor", "orb"})
	point := func(t *rapid.T, reach int) image.Point {
		return image.Pt(rapid.IntRange(-reach, reach).Draw(t, "x"), rapid.IntRange(-reach, reach).Draw(t, "y"))
	}
	rapid.Check(t, func(t *rapid.T) {
		size, origin := rapid.IntRange(1, 96).Draw(t, "size"), point(t, 60)
		got, want := image.NewRGBA(image.Rect(-20, -20, 80, 60)), image.NewRGBA(image.Rect(-20, -20, 80, 60))
		part := image.Rectangle{Min: point(t, 30), Max: image.Pt(70, 50)}
		var list []mapart.Placed
		for _, name := range rapid.SliceOfN(names, 1, 12).Draw(t, "names") {
			placed := mapart.Placed{Picture: sprites.Named(name).Frames[0], Cell: point(t, 2)}
			list = append(list, placed)
			cell := image.Rect(0, 0, size, size).Add(origin.Add(placed.Cell.Mul(size)))
			draw.Draw(want.SubImage(part).(*image.RGBA), cell, mapart.Fit(placed.Picture, size), image.Point{}, draw.Over)
		}
		compositor.Draw(got.SubImage(part).(*image.RGBA), list, origin, size)
		if !slices.EqualFunc(got.Pix, want.Pix,
			func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }) { // They round differently.
			t.Fatal("the pictures differ")
		}
	})
}
