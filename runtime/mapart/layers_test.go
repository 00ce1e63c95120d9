package mapart_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/mapart"
)

func imageOf(t testing.TB, pixels image.Image) content.Image {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, pixels); err != nil {
		t.Fatal(err)
	}
	file, err := bitmap.Decode(data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return content.Image{File: file}
}

// stripes is a tileset of four tiles of 4×8 pixels. A pixel's red is its column, and its green its row.
func stripes(t testing.TB) *content.Picture {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, 16, 8))
	for i := range 16 * 8 {
		pixels.SetNRGBA(i%16, i/16, color.NRGBA{R: uint8(i % 16), G: uint8(i / 16), A: 255})
	}
	return &content.Picture{Entry: content.Entry[content.Picture]{ID: "stripes"}, Use: content.PictureTileset, TileWidth: 4,
		TileHeight: 8, Image: imageOf(t, pixels)}
}

func layerOf(t testing.TB, rows ...string) *content.Layer {
	t.Helper()
	tiles, err := content.ParseTiles(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return &content.Layer{Opacity: content.One, Tiles: tiles}
}

func decorate(t testing.TB, p *content.Project, m *content.Map, layers ...*content.Layer) {
	t.Helper()
	p.Pictures = content.List[content.Picture]{stripes(t)}
	m.Art = &content.Art{CellWidth: 4, CellHeight: 4, Tilesets: []content.ID[content.Picture]{"stripes"}, Layers: layers}
}

func TestLayersLieUnderAndOverTheCells(t *testing.T) {
	p, m := world(t, "EM")
	under, over, hidden := layerOf(t, "0 ."), layerOf(t, ". 99"), layerOf(t, "0 0")
	over.Over, hidden.Hidden = true, true
	decorate(t, p, m, over, under, hidden)
	m.Art.Ground = true
	expect(t, whole(p, m, mapart.Options{}), "_ _ # start slime missing")
	expect(t, whole(p, m, mapart.Options{Depth: mapart.Behind}), "_ _ # start slime")
	expect(t, whole(p, m, mapart.Options{Depth: mapart.InFront}), "missing")
	expect(t, whole(p, m, mapart.Options{Depth: mapart.InFront, Show: func(image.Point) mapart.Showing { return mapart.Fogged }}),
		"")
}

func TestATallTileStandsOnItsCell(t *testing.T) {
	p, m := world(t, "EE", "EE")
	decorate(t, p, m, layerOf(t, ". .", "2 1h"))
	picture := image.NewRGBA(image.Rect(0, 0, 8, 8))
	new(mapart.Painter).Paint(picture, p, m, m.Cells.Bounds(), image.Point{}, 4, mapart.Options{ArtOnly: true})
	for at, want := range map[image.Point]color.RGBA{{0, 0}: {8, 0, 0, 255}, {3, 7}: {11, 7, 0, 255}, {4, 1}: {7, 1, 0, 255}} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestRepaintingTheSpreadOfAnEditEqualsRepaintingAll(t *testing.T) {
	p, m := world(t, "EEEEE", "EEEEE", "EEEEE", "EEEEE", "EEEEE")
	decorate(t, p, m)
	m.Art.Ground = true
	rapid.Check(t, func(r *rapid.T) {
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(r, "number") }
		tile := func(image.Point) content.Tile { return content.NewTile(0, number(-3, 4), bitmap.Flips(number(0, 7))) }
		layer := &content.Layer{Opacity: content.One / 2, OffsetX: number(-9, 9), OffsetY: number(-9, 9),
			Tiles: content.Tiles{Grid: content.NewGrid(m.Cells.Size(), tile)}}
		m.Art.Layers = content.List[content.Layer]{layer}
		var painter mapart.Painter
		size := number(1, 9)
		got, want := image.NewRGBA(image.Rect(0, 0, 5*size, 5*size)), image.NewRGBA(image.Rect(0, 0, 5*size, 5*size))
		painter.Paint(got, p, m, m.Cells.Bounds(), image.Point{}, size, mapart.Options{})

		edited := image.Rect(0, 0, 1, 1).Add(image.Pt(number(0, 4), number(0, 4)))
		layer.Tiles.Grid = layer.Tiles.Paste(edited.Min, content.NewGrid(edited.Size(), tile))
		painter.Paint(got, p, m, mapart.Spread(p, m, edited), image.Point{}, size, mapart.Options{})
		painter.Paint(want, p, m, m.Cells.Bounds(), image.Point{}, size, mapart.Options{})
		if !bytes.Equal(got.Pix, want.Pix) {
			r.Fatal("the pictures differ")
		}
	})
}

func TestAPoseWithoutFramesBorrowsFromAnother(t *testing.T) {
	sheet := stripes(t)
	sheet.Use, sheet.Poses = content.PictureSprite, content.Poses{Idle: []int{1}, Left: []int{2, 3}}
	p := &content.Project{Pictures: content.List[content.Picture]{sheet}}
	for pose, want := range map[content.Pose]struct {
		frame  int
		mirror bool
	}{content.PoseLeft: {2, false}, content.PoseRight: {2, true}, content.PoseUp: {1, false}} {
		id, mirror := mapart.Posed(p, content.SpriteOf("stripes"), pose)
		if mapart.Sprite(p, id).Frame(0) != sheet.Sheet().Tile(want.frame) || mirror != want.mirror {
			t.Errorf("%s is %s, mirrored %v; want %v", pose, id, mirror, want)
		}
	}
}
