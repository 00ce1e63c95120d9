package importer

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/mapart"
)

func importSheet(t *testing.T, p *content.Project, path string, pixels *image.NRGBA) *content.Project {
	t.Helper()
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, bitmap.EncodePNG(pixels), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	change := p.Change()
	if _, err := Import(change, path, Options{}); err != nil {
		t.Fatal(err)
	}
	if problems := change.Project().Check(); len(problems) > 0 {
		t.Errorf("%s leaves the problems %v", path, problems)
	}
	return change.Project()
}

// autotileSheet has the column and the row of each quarter of a tile as its red and green.
func autotileSheet(t *testing.T, name string, side, columns, rows int) *content.Picture {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	return importSheet(t, content.Starter(), path, drawn(columns*side, rows*side, func(x, y int) color.NRGBA {
		return color.NRGBA{R: uint8(2 * x / side), G: uint8(2 * y / side), A: 255}
	})).Pictures[0]
}

// quarters lists where each frame of a terrain's tile got its quarters, in reading order.
func quarters(p *content.Picture, terrain int, parts string) (from []image.Point) {
	for number, marked := range p.Terrains[terrain].Tiles {
		for _, frame := range p.TileFrames(number) {
			for i := 0; i < 4 && marked.String() == parts; i++ {
				c := p.Sheet().Tile(frame).NRGBAAt(i%2*(p.TileWidth-1), i/2*(p.TileHeight-1))
				from = append(from, image.Pt(int(c.R), int(c.G)))
			}
		}
	}
	return from
}

func TestAutotilesBecomeTerrainsOfTheRightQuarters(t *testing.T) {
	for _, side := range []int{32, 48} {
		a1, a2 := autotileSheet(t, "Outside_A1.png", side, 16, 12), autotileSheet(t, "TileA2.png", side, 16, 12)
		a3, a4 := autotileSheet(t, "town a3.png", side, 16, 8), autotileSheet(t, "Inside_A4.png", side, 16, 15)
		for name, c := range map[string]struct{ got, want []image.Point }{
			"the middle of a floor": {quarters(a2, 0, "### ### ###"), []image.Point{{2, 4}, {1, 4}, {2, 3}, {1, 3}}},
			"a crossing":            {quarters(a2, 9, ".#. ### .#."), []image.Point{{6, 6}, {7, 6}, {6, 7}, {7, 7}}},
			"a top left corner":     {quarters(a2, 0, "... .## .##"), []image.Point{{0, 2}, {1, 2}, {0, 3}, {1, 3}}},
			"a roof alone":          {quarters(a3, 8, "... .#. ..."), []image.Point{{0, 4}, {3, 4}, {0, 7}, {3, 7}}},
			"the top of a wall":     {quarters(a4, 8, "### ### ###"), []image.Point{{2, 14}, {1, 14}, {2, 13}, {1, 13}}},
			"the foot of a wall":    {quarters(a4, 24, ".#. ### ..."), []image.Point{{2, 8}, {1, 8}, {2, 9}, {1, 9}}},
			"water, there and back": {quarters(a1, 2, "### ### ###"), []image.Point{
				{18, 4}, {17, 4}, {18, 3}, {17, 3}, {22, 4}, {21, 4}, {22, 3}, {21, 3},
				{26, 4}, {25, 4}, {26, 3}, {25, 3}, {22, 4}, {21, 4}, {22, 3}, {21, 3},
			}},
			"a narrow waterfall": {quarters(a1, 10, ".#. .#. .#."), []image.Point{
				{28, 0}, {31, 0}, {28, 1}, {31, 1}, {28, 2}, {31, 2}, {28, 3}, {31, 3}, {28, 4}, {31, 4}, {28, 5}, {31, 5},
			}},
		} {
			if !slices.Equal(c.got, c.want) {
				t.Errorf("%s at %d px: got %v, want %v", name, side, c.got, c.want)
			}
		}
		counts := []int{len(a1.Terrains), len(a2.Terrains), len(a3.Terrains), len(a4.Terrains)}
		if !slices.Equal(counts, []int{16, 32, 32, 48}) {
			t.Errorf("got %v terrains", counts)
		}
		if a1.Passages.Of(0) != content.PassageBlocked || a2.Passages.Has(content.PassageBlocked) {
			t.Error("water should block, and ground should not")
		}
	}
}

func TestPlainSheetsAreOnlyCutAndOtherImagesAreLeftAlone(t *testing.T) {
	for name, c := range map[string]struct{ width, height, tile int }{
		"World_A5.png": {384, 768, 48}, "TileB.png": {512, 512, 32}, "Dungeon_C.png": {768, 768, 48},
		"my tiles.png": {768, 768, 48},
		"tiles.png":    {512, 512, 16}, "tiles a2.png": {320, 320, 16}, "sunset.png": {768, 576, 0}, "wide.png": {576, 288, 0},
	} {
		if p := autotileSheet(t, name, 32, c.width/32, c.height/32); p.TileWidth != c.tile || p.Excerpt != "" {
			t.Errorf("%s has tiles of %d px and the excerpt %q, want %d px", name, p.TileWidth, p.Excerpt, c.tile)
		}
	}
}

// figureSheet has a block in each frame, whose red a function gives. Where that is 0 the frame is empty.
func figureSheet(side, columns, rows int, red func(column, row int) int) *image.NRGBA {
	return drawn(columns*side, rows*side, func(x, y int) color.NRGBA {
		if x%side < 4 || y%side < 4 || red(x/side, y/side) == 0 {
			return color.NRGBA{}
		}
		return color.NRGBA{R: uint8(red(x/side, y/side)), A: 255}
	})
}

func TestADollarSheetIsOneCharacterWhoStandsInTheMiddleFrame(t *testing.T) {
	sheet := figureSheet(48, 3, 4, func(column, row int) int { return 1 + column + 3*row })
	p := importSheet(t, content.Starter(), filepath.Join(t.TempDir(), "!$Gate.png"), sheet).Pictures[0]
	standing := mapart.Frames(p, content.PoseIdle)[0].NRGBAAt(9, 9).R
	if standing != 2 || !slices.Equal(p.Poses.Up, []int{10, 9, 10, 11}) {
		t.Errorf("it stands in frame %d, with the poses %+v", standing-1, p.Poses)
	}
}

func TestSheetsOfEightAreSplitPairedAndImportedAgain(t *testing.T) {
	for side, faceSide := range map[int]int{32: 96, 48: 144} {
		folder := t.TempDir()
		actors := func(shade int) *image.NRGBA {
			return figureSheet(side, 12, 8, func(column, row int) int { return shade * ((1 + column/3 + row/4*4) % 8) })
		}
		p := importSheet(t, content.Starter(), filepath.Join(folder, "characters", "Actor1.png"), actors(10))
		faces := figureSheet(faceSide, 4, 2, func(column, row int) int { return 1 + column + 4*row })
		p = importSheet(t, p, filepath.Join(folder, "other", "Actor1.png"), faces)
		p = importSheet(t, p, filepath.Join(folder, "characters", "Actor1.png"), actors(20))
		sixth := content.SpriteOf("actor1-6")
		body, face := mapart.Sprite(p, sixth).Frame(0), mapart.Sprite(p, mapart.Portrait(p, sixth)).Frame(0)
		if len(p.Pictures) != 7+8 || body.Rect.Dx() != side || body.NRGBAAt(9, 9).R != 120 {
			t.Errorf("got %d pictures, and a sixth character of %v in %v", len(p.Pictures), body.Rect, body.NRGBAAt(9, 9))
		}
		if face.Rect.Dx() != faceSide || face.NRGBAAt(9, 9).R != 6 {
			t.Errorf("got a face of %v in %v", face.Rect, face.NRGBAAt(9, 9))
		}
	}
}

func TestASheetOfIconsIsNotTakenForCharacters(t *testing.T) {
	icons := figureSheet(32, 12, 8, func(column, row int) int { return 1 + (column*97+row*41)%255 })
	if p := importSheet(t, content.Starter(), filepath.Join(t.TempDir(), "icons.png"), icons); len(p.Pictures) != 1 {
		t.Errorf("got %d pictures", len(p.Pictures))
	}
}
