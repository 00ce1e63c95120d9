package content_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/content/contenttest"
)

func decorated() *content.Project { return contenttest.Decorate(content.Starter(), "classic") }

func TestTilesAreWrittenInRuns(t *testing.T) {
	const row = ".*3 12 1:7h*2 0dv"
	tiles, err := content.ParseTiles(row)
	if got := tiles.At(image.Pt(5, 0)); err != nil || got != content.NewTile(1, 7, bitmap.FlipHorizontal) ||
		tiles.Size().X != 7 || tiles.Rows()[0] != row {
		t.Errorf("got %q and %v", tiles.Rows(), err)
	}
}

func TestABadRowOfTilesIsRefusedByItsPlace(t *testing.T) {
	for rows, want := range map[string]string{
		"1 2/3 x": "Row 2, column 2", "1 2/3": "2", ".*0": `".*0"`, "1*1025": "1024", "9999999": "9999999", "1024:0": "1024:0",
		"-1": "-1",
	} {
		_, err := content.ParseTiles(strings.Split(rows, "/")...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q in it", rows, err, want)
		}
	}
}

func FuzzParseTiles(f *testing.F) {
	f.Add(".*3 12 1:7h*2\n0dvh*6")
	f.Fuzz(func(t *testing.T, text string) {
		tiles, err := content.ParseTiles(strings.Split(text, "\n")...)
		if err != nil {
			return
		}
		if again, err := content.ParseTiles(tiles.Rows()...); err != nil || !slices.Equal(again.Rows(), tiles.Rows()) {
			t.Errorf("%q came back as %q, %v", tiles.Rows(), again.Rows(), err)
		}
	})
}

func TestArtSurvivesSavingAndOneTileChangesOneLine(t *testing.T) {
	before, _ := decorated().Encode()
	opened, err := content.Decode(before)
	if err != nil || len(opened.Check()) > 0 {
		t.Fatal(err, opened.Check())
	}
	after, _ := contenttest.Edited(opened, func(c *content.Change) {
		c.PaintTiles("/maps/classic/art/layers/layer-2/tiles", image.Pt(3, 3),
			content.NewGrid(image.Pt(1, 1), func(image.Point) content.Tile {
				return content.NewTile(0, 500, 0)
			}))
	}).Encode()
	old := bytes.Split(before, []byte("\n"))
	changed := 0
	for i, line := range bytes.Split(after, []byte("\n")) {
		if !bytes.Equal(line, old[i]) {
			changed++
		}
	}
	if changed != 1 {
		t.Errorf("%d lines changed, want 1", changed)
	}
}

func TestAPictureIsRenamedWhereverItIsUsed(t *testing.T) {
	p := contenttest.Edited(decorated(), func(c *content.Change) {
		c.Set("/hero/sprite", content.SpriteOf("outdoors"))
		c.Rename("/pictures/outdoors", "field")
	})
	want := []content.Path{"/hero/sprite", "/maps/classic/art/tilesets/0"}
	if got := p.Users("/pictures/field"); !slices.Equal(got, want) || len(p.Check()) > 0 {
		t.Errorf("got %v and the problems %v, want %v", got, p.Check(), want)
	}
}

func TestAWiderImageKeepsEachTileInItsColumnAndRow(t *testing.T) {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, 160, 272))); err != nil {
		t.Fatal(err)
	}
	wider, _ := bitmap.Decode(data.Bytes())
	p := contenttest.Edited(decorated(), func(c *content.Change) {
		c.Set("/maps/classic/art/layers/layer-1/tiles", []string{"7 8 17h ."})
		c.SetImage("outdoors", wider)
	})
	if got := p.Maps[0].Art.Layers[0].Tiles.Rows()[0]; got != "7 10 21h ." ||
		p.Pictures[0].Terrains[0].Tiles[30] != content.CornerParts {
		t.Errorf("got %s and the terrain %v", got, p.Pictures[0].Terrains[0].Tiles)
	}
}

func BenchmarkOpenAndSaveFourLayers(b *testing.B) {
	p := contenttest.LargestDecorated()
	data, _ := p.Encode()
	for name, run := range map[string]func() error{
		"open": func() error { _, err := content.Decode(data); return err },
		"save": func() error { _, err := p.Encode(); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(data))/(1<<20), "MiB")
		})
	}
}

func TestUndoingAPicturesFirstPoseLeavesNoTraceInTheFile(t *testing.T) {
	before := decorated()
	c := before.Change()
	c.Set("/pictures/outdoors/poses/idle", []int{0})
	posed, edits, err := c.Result()
	if err != nil {
		t.Fatal(err)
	}
	undone, err := posed.Apply(content.Inverse(edits)...)
	if err != nil || encodedText(t, undone) != encodedText(t, before) {
		t.Errorf("the file differs after the undo: %v", err)
	}
}
