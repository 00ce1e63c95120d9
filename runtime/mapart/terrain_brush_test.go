package mapart_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mapart"
)

var outdoors = contenttest.Outdoors()

func paint(tiles content.Grid[content.Tile], terrain content.ID[content.Terrain], erases bool,
	box image.Rectangle) content.Grid[content.Tile] {
	brush := mapart.TerrainBrush{Tileset: outdoors, Terrain: outdoors.Terrains.Find(terrain), Erases: erases}
	return tiles.Paste(brush.Paint(tiles, box, func(image.Point) bool { return true }))
}

func partsAt(tiles content.Grid[content.Tile], terrain content.ID[content.Terrain], x, y int) content.Parts {
	return outdoors.Terrains.Find(terrain).Tiles[tiles.At(image.Pt(x, y)).Number()]
}

func TestTheBuiltInTerrainsHaveATileForEveryPattern(t *testing.T) {
	for id, want := range map[content.ID[content.Terrain]]int{"water": 16, "sand": 16, "path": 16, "fence": 16, "hedge": 47} {
		terrain := outdoors.Terrains.Find(id)
		if len(terrain.Tiles) != want {
			t.Errorf("%s has %d tiles, want %d", id, len(terrain.Tiles), want)
		}
		for number := range terrain.Tiles {
			if outdoors.Sheet().Tile(number) == nil {
				t.Errorf("%s names tile %d, which the image lacks", id, number)
			}
		}
	}
}

func TestOneCellOfWaterGetsAShoreAndAPathABend(t *testing.T) {
	empty := content.NewGrid[content.Tile](image.Pt(5, 5), nil)
	pond := paint(empty, "water", false, image.Rect(2, 2, 3, 3))
	bend := paint(paint(empty, "path", false, image.Rect(0, 1, 3, 2)), "path", false, image.Rect(2, 2, 3, 4))
	for want, got := range map[string]content.Parts{
		"#.# ... #.#": partsAt(pond, "water", 2, 2), "... ... ..#": partsAt(pond, "water", 1, 1),
		"#.. ... #..": partsAt(pond, "water", 3, 2),
		"... ##. .#.": partsAt(bend, "path", 2, 1), ".#. .#. ...": partsAt(bend, "path", 2, 3),
		"... ... ...": partsAt(bend, "path", 3, 1),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNeighboursAgreeAfterAnyStrokes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		family := rapid.SampledFrom([][]content.ID[content.Terrain]{{"water", "sand"}, {"path", "fence", "hedge"}}).Draw(t,
			"family")
		tiles := content.NewGrid[content.Tile](image.Pt(9, 9), nil)
		for range rapid.IntRange(1, 8).Draw(t, "strokes") {
			n := rapid.SliceOfN(rapid.IntRange(0, 9), 4, 4).Draw(t, "box")
			tiles = paint(tiles, rapid.SampledFrom(family).Draw(t, "terrain"), rapid.IntRange(0, 3).Draw(t, "erase") == 3,
				image.Rect(n[0], n[1], n[2], n[3]))
		}
		const leftColumn, topRow = 0b001_001_001, 0b111
		for _, terrain := range family {
			for i := range 8 * 8 {
				x, y := i%8, i/8
				here := partsAt(tiles, terrain, x, y)
				if here>>2&leftColumn != partsAt(tiles, terrain, x+1, y)&leftColumn ||
					here>>6 != partsAt(tiles, terrain, x, y+1)&topRow {
					t.Fatalf("%s breaks at %d, %d:\n%q", terrain, x, y, content.Tiles{Grid: tiles}.Rows())
				}
			}
		}
	})
}

func TestALotteryFollowsTheWeights(t *testing.T) {
	picture := &content.Picture{Weights: []content.TileWeight{{Tile: 1, Weight: content.Whole(3)}, {Tile: 2}}}
	var lottery mapart.RandomTiles
	for number := range 3 {
		lottery.Add(content.NewTile(0, number, 0), picture)
	}
	var counts [3]int
	for i := range 4000 {
		counts[lottery.Draw(image.Pt(i%64, i/64), 7).Number()]++
	}
	if counts[0] < 900 || counts[0] > 1100 || counts[2] != 0 {
		t.Errorf("got %v, want about 1000, 3000 and 0", counts)
	}
}
