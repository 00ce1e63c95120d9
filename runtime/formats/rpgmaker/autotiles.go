package rpgmaker

import (
	"image"
	"image/draw"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// Each autotile is written out as a block of tiles, a tile for each way that it can join. Its frames stand side by side.
const (
	blockColumns = 8
	sheetColumns = 4 * blockColumns
)

// autotile is two tiles wide. Each quarter of a painted tile is one of its quarters.
type autotile struct {
	// frames has the top left tile of each.
	frames []image.Point
	// height is 3 for a floor, which has inner corners in its first row, 2 for a wall and 1 for a waterfall.
	height int
	// level is empty for ground, which lies on the ground or over it as it is opaque or not. All else blocks.
	level content.TileLevel
}

// autotileLayout is a kind of sheet.
type autotileLayout struct {
	size  image.Point
	tiles []autotile
}

func autotileLayouts() map[string]autotileLayout {
	rows := func(height int, level content.TileLevel, tops ...int) (tiles []autotile) {
		for _, y := range tops {
			for x := 0; x < 16; x += 2 {
				tiles = append(tiles, autotile{[]image.Point{{x, y}}, height, level})
			}
		}
		return tiles
	}
	walls := content.LevelWalls
	return map[string]autotileLayout{
		"a1": {image.Pt(16, 12), waters()},
		"a2": {image.Pt(16, 12), rows(3, "", 0, 3, 6, 9)},
		"a3": {image.Pt(16, 8), rows(2, walls, 0, 2, 4, 6)},
		"a4": {image.Pt(16, 15), append(rows(3, walls, 0, 5, 10), rows(2, walls, 3, 8, 13)...)},
	}
}

// waters has eight groups. Each is three frames of water, which play there and
// back, and then a waterfall, or in the first two something still that lies on the sea.
func waters() []autotile {
	var moving, still, falling []autotile
	for i, p := range [...]image.Point{{0, 0}, {0, 3}, {8, 0}, {8, 3}, {0, 6}, {0, 9}, {8, 6}, {8, 9}} {
		at := func(x, y int) image.Point { return p.Add(image.Pt(x, y)) }
		moving = append(moving, autotile{[]image.Point{p, at(2, 0), at(4, 0), at(2, 0)}, 3, content.LevelPaths})
		if i < 2 {
			still = append(still, autotile{[]image.Point{at(6, 0)}, 3, content.LevelWalls})
		} else {
			falling = append(falling, autotile{[]image.Point{at(6, 0), at(6, 1), at(6, 2)}, 1, content.LevelWalls})
		}
	}
	return append(append(moving, still...), falling...)
}

func (a autotile) joins() content.Joining {
	if a.height == 3 {
		return content.JoinBoth
	}
	return content.JoinSides
}

// quarter is which of the autotile's quarters, in columns and rows, makes one of a tile that joins in some parts.
func (a autotile) quarter(own image.Point, parts content.Parts) image.Point {
	towards := own.Mul(2).Sub(image.Pt(1, 1))
	joined := func(x, y int) bool { return parts&content.PartAt(image.Pt(x, y)) != 0 }
	across, down := joined(towards.X, 0), joined(0, towards.Y)
	along := func(half int, joins bool) int {
		if joins {
			return 2 - half
		}
		return 3 * half
	}
	switch {
	case a.height == 1:
		return image.Pt(along(own.X, across), own.Y)
	case a.height == 2:
		return image.Pt(along(own.X, across), along(own.Y, down))
	case across && down && !joined(towards.X, towards.Y):
		return image.Pt(2+own.X, own.Y)
	}
	return image.Pt(along(own.X, across), 2+along(own.Y, down))
}

// places gives each autotile its block, whether it is drawn or not, so that tiles keep their numbers when the file changes.
func (l autotileLayout) places() (blocks []content.TileArea, rows int) {
	var at image.Point
	for _, a := range l.tiles {
		width, height := len(a.frames)*blockColumns, (len(mapart.TerrainPatterns(a.joins()))+blockColumns-1)/blockColumns
		if at.X+width > sheetColumns {
			at = image.Pt(0, rows)
		}
		blocks = append(blocks, content.TileArea{Tile: at.Y*sheetColumns + at.X, Width: blockColumns, Height: height})
		at.X, rows = at.X+width, max(rows, at.Y+height)
	}
	return blocks, rows
}

// picture makes a terrain of each autotile that is drawn.
func (l autotileLayout) picture(pixels *image.NRGBA) *content.Picture {
	side := pixels.Rect.Dx() / l.size.X
	picture := &content.Picture{Use: content.PictureTileset, TileWidth: side, TileHeight: side}
	blocks, rows := l.places()
	sheet := image.NewNRGBA(image.Rect(0, 0, sheetColumns*side, rows*side))
	for i, a := range l.tiles {
		source := pixels.SubImage(image.Rect(0, 0, 2*side, a.height*side).Add(a.frames[0].Mul(side))).(*image.NRGBA)
		if isClear(source) {
			continue
		}
		name := strconv.Itoa(i + 1)
		terrain := &content.Terrain{
			Entry: content.Entry[content.Terrain]{ID: content.ID[content.Terrain]("autotile-" + name), Name: locale.Plain(name)},
			Joins: a.joins(), Level: a.level, Tiles: content.Coverage{},
		}
		var numbers []int
		for n, parts := range mapart.TerrainPatterns(a.joins()) {
			number := blocks[i].Tile + n/blockColumns*sheetColumns + n%blockColumns
			terrain.Tiles[number], numbers = parts, append(numbers, number)
			a.compose(sheet, image.Pt(number%sheetColumns, number/sheetColumns), pixels, parts)
		}
		switch {
		case a.level != "":
			picture.Passages = picture.Passages.With(content.PassageBlocked, numbers...)
		case source.Opaque():
			terrain.Level = content.LevelGround
		default:
			terrain.Level = content.LevelPaths
		}
		if len(a.frames) > 1 {
			picture.Animations = append(picture.Animations, content.TileAnimation{TileArea: blocks[i], Frames: len(a.frames)})
		}
		picture.Terrains = append(picture.Terrains, terrain)
	}
	picture.Image.File = encode(sheet)
	return picture
}

// compose draws every frame of the tile that joins in some parts, the first in a cell of the sheet.
func (a autotile) compose(sheet *image.NRGBA, cell image.Point, pixels *image.NRGBA, parts content.Parts) {
	half := sheet.Rect.Dx() / sheetColumns / 2
	for frame, corner := range a.frames {
		for own := range content.CellsIn(image.Rect(0, 0, 2, 2)) {
			to := cell.Add(image.Pt(frame*blockColumns, 0)).Mul(2).Add(own).Mul(half)
			from := corner.Mul(2).Add(a.quarter(own, parts)).Mul(half)
			draw.Draw(sheet, image.Rect(0, 0, half, half).Add(to), pixels, from, draw.Src)
		}
	}
}
