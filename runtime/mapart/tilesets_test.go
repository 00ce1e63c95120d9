package mapart_test

import (
	"image"
	"slices"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mapart"
)

// lit is a map with one layer, whose tile 1 is overhead, tile 2 the first of three frames and tile 5 a light.
func lit(row string) (*content.Project, *content.Map) {
	p := contenttest.Decorate(content.Starter(), "classic")
	m, tileset := p.Maps[0], p.Pictures[0]
	m.Art.Layers, m.Art.Ground = m.Art.Layers[:1], false
	m.Art.Layers[0].Tiles, _ = content.ParseTiles(row)
	m.Cells.Grid = content.NewGrid[content.Cell](m.Art.Layers[0].Tiles.Size(), nil)
	tileset.Passages = tileset.Passages.With(content.PassageOverhead, 1)
	tileset.Animations = []content.TileAnimation{{TileArea: content.TileArea{Tile: 2, Width: 1, Height: 1}, Frames: 3}}
	tileset.Lights = []content.TileLight{{Tile: 5, Radius: 2, Color: "#ff8000"}}
	return p, m
}

func TestOverheadTilesAreInFrontAndAnimatedOnesLoop(t *testing.T) {
	p, m := lit("0 1 2")
	numbers := func(depth mapart.Depth, step int) (found []int) {
		for _, placed := range whole(p, m, mapart.Options{ArtOnly: true, Depth: depth, Step: step}) {
			for number := range 8 {
				if p.Pictures[0].Sheet().Tile(number) == placed.Picture {
					found = append(found, number)
				}
			}
		}
		return found
	}
	got := slices.Concat(numbers(mapart.Behind, 2), numbers(mapart.InFront, 2), numbers(mapart.AnyDepth, 3))
	if want := []int{0, 4, 1, 0, 2, 1}; !slices.Equal(got, want) {
		t.Errorf("got the tiles %v, want %v", got, want)
	}
}

func TestALightIsListedAsFarAsItReaches(t *testing.T) {
	p, m := lit("5h 0 0 0 0 0 5")
	lights := mapart.AppendLights(nil, p, m, image.Rect(2, 0, 4, 1))
	if len(lights) != 1 || lights[0].Cell.X != 0 || lights[0].Color.G != 0x80 {
		t.Errorf("got %v, want only the one at the left", lights)
	}
}

func TestAFigureSpeaksWithItsFaceOrElseItsLargestPicture(t *testing.T) {
	for id, want := range map[content.SpriteID]content.SpriteID{"mage": "mage-face", "wolf": "wolf-large", "chest": "chest"} {
		if got := mapart.Portrait(content.Starter(), id); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
