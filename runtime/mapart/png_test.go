package mapart_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/mapart"
)

func TestPNGShowsWhatThePaneShows(t *testing.T) {
	p, m := world(t, "EM#", "SB#")
	for _, options := range []mapart.Options{{}, {ArtOnly: true}} {
		file := bytes.NewBuffer(mapart.PNG(p, m, options))
		want := image.NewRGBA(image.Rect(0, 0, 96, 64))
		new(mapart.Compositor).Draw(want, whole(p, m, options), image.Point{}, 32)
		decoded, err := png.Decode(file)
		if got, ok := decoded.(*image.RGBA); !ok || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("with %+v the pictures differ (error: %v)", options, err)
		}
	}
}

func TestPNGOfALargeMapHasSmallerCells(t *testing.T) {
	for cells, want := range map[image.Point]image.Point{{128, 1}: {4096, 32}, {129, 1}: {2064, 16}, {2, 1024}: {8, 4096}} {
		p, m := world(t, slices.Repeat([]string{strings.Repeat("E", cells.X)}, cells.Y)...)
		file := bytes.NewBuffer(mapart.PNG(p, m, mapart.Options{}))
		if config, err := png.DecodeConfig(file); err != nil || image.Pt(config.Width, config.Height) != want {
			t.Errorf("%v cells give %d×%d (error: %v), want %v", cells, config.Width, config.Height, err, want)
		}
	}
}
