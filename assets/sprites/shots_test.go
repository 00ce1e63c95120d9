package sprites_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"playbench/assets/sprites"
)

var teal = color.NRGBA{0x35, 0xbf, 0xa4, 0xff}

// tally counts the solid pixels that are near a colour.
func tally(picture *image.NRGBA, c color.NRGBA) (count int) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 48 }
	for p := range slices.Chunk(picture.Pix, 4) {
		if p[3] > 200 && near(p[0], c.R) && near(p[1], c.G) && near(p[2], c.B) {
			count++
		}
	}
	return count
}

func TestEveryShotTakesAColourInFull(t *testing.T) {
	shapes := 0
	for _, s := range sprites.All() {
		if s.Group != sprites.Shots && s.Group != sprites.Projectiles {
			continue
		}
		picture := s.Dyed(0, sprites.Dye{Color: teal})
		coloured := tally(picture, teal)
		core, rim := tally(picture, color.NRGBA{255, 255, 255, 255}), tally(picture, color.NRGBA{})
		if coloured <= core || rim == 0 || s.Group == sprites.Shots && core == 0 {
			t.Errorf("%s has %d pixels of its colour, %d of its core and %d of its rim", s.Name, coloured, core, rim)
		}
		if picture != s.Dyed(0, sprites.Dye{Color: teal}) {
			t.Errorf("%s is dyed anew each time", s.Name)
		}
		if s.Group == sprites.Shots {
			shapes++
		}
	}
	if shapes < 16 {
		t.Errorf("got %d shapes", shapes)
	}
}

// A shot hits with a rectangle whose ends are round. Holes count as covered.
func TestAShapeCoversWhatItHits(t *testing.T) {
	for _, s := range sprites.All() {
		if s.Group != sprites.Shots {
			continue
		}
		picture, halfX, halfY := s.Frame(0), float64(s.Size.X)/2, float64(s.Size.Y)/2
		radius, size := min(halfX, halfY), picture.Rect.Size()
		for py := range size.Y {
			for px := range size.X {
				x := math.Abs((float64(px)+0.5)/float64(size.X)*2-1) * halfX * sprites.ShotOverhang
				y := math.Abs((float64(py)+0.5)/float64(size.Y)*2-1) * halfY * sprites.ShotOverhang
				outside := math.Hypot(max(0, x-halfX+radius), max(0, y-halfY+radius)) - radius
				if drawn := picture.NRGBAAt(px, py).A > 128; drawn && outside > 6 {
					t.Fatalf("%s is drawn %.1f px outside what hits", s.Name, outside)
				} else if !drawn && outside < -2 && outside > -3 {
					t.Fatalf("%s is clear %.1f px inside what hits", s.Name, -outside)
				}
			}
		}
	}
}
