package mapart

import (
	"image"
	"image/color"
	"sync"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// plainWall is the one picture of a scenery's walls. It is nil for bricks, which join up.
func plainWall(scenery content.Scenery) *image.NRGBA {
	name, plain := map[content.Scenery]string{content.SceneryForest: "tree", content.SceneryCave: "rock"}[scenery]
	if !plain {
		return nil
	}
	return sprites.Named(name).Frames[0]
}

func (l *listing) addWall(plain *image.NRGBA, cell image.Point) {
	if plain == nil {
		l.add(wallPictures()[joinsAt(l.m, cell)], cell)
		return
	}
	if l.m.Art == nil {
		l.add(l.floors.at(cell), cell)
	}
	l.add(plain, cell)
}

// joins says which cells of the 3×3 block round a wall are walls.
type joins content.Parts

const everyJoin joins = 1<<9 - 1

func (j joins) has(dx, dy int) bool { return content.Parts(j)&content.PartAt(image.Pt(dx, dy)) != 0 }

func joinsAt(m *content.Map, cell image.Point) (j joins) {
	for towards := range content.CellsIn(image.Rect(-1, -1, 2, 2)) {
		beside := cell.Add(towards)
		if m.Cells.At(beside) == content.CellWall && (m.Art == nil || !m.Art.Blocks(beside)) {
			j |= joins(content.PartAt(towards))
		}
	}
	return j
}

// faceHeight is how many rows of a tile show the bricks of a wall that has
// open ground below it. The rest is the wall's top.
const faceHeight = 8

// wallPictures holds the tile for each set of joins. Sets that look alike
// share a picture, which keeps the caches of those who draw them small.
var wallPictures = sync.OnceValue(func() *[everyJoin + 1]*image.NRGBA {
	var pictures [everyJoin + 1]*image.NRGBA
	for j := range everyJoin + 1 {
		// The plainer set is never the greater number, so it is drawn already.
		if plain := joins(withoutLooseCorners(content.Parts(j))); plain != j {
			pictures[j] = pictures[plain]
		} else if j.has(0, 0) {
			pictures[j] = j.picture()
		}
	}
	return &pictures
})

type surface int

const (
	ground surface = iota
	face
	top
)

// surfaceAt says what shows at a pixel of the tile, or just outside it.
func (j joins) surfaceAt(x, y int) surface {
	const side = sprites.TileSize
	dx, dy := (x+side)/side-1, (y+side)/side-1
	switch {
	case !j.has(dx, dy):
		return ground
	case y-dy*side >= side-faceHeight && !j.has(dx, dy+1):
		return face
	}
	return top
}

// borders reports whether a pixel has another surface beside it, which counts
// diagonals so that lines meet in corners.
func (j joins) borders(x, y int, other surface) bool {
	for i := range 9 {
		if j.surfaceAt(x+i%3-1, y+i/3-1) == other {
			return true
		}
	}
	return false
}

func (j joins) picture() *image.NRGBA {
	bricks, slab := sprites.Named("wall").Frames[0], sprites.Named("wall-top").Frames[0]
	// The wall's last row is its shadow, and the same colour outlines it.
	outline := bricks.NRGBAAt(0, sprites.TileSize-1)
	picture := image.NewNRGBA(bricks.Rect)
	for p := range content.CellsIn(picture.Rect) {
		colour := slab.NRGBAAt(p.X, p.Y)
		switch {
		case j.borders(p.X, p.Y, ground):
			colour = outline
		case j.surfaceAt(p.X, p.Y) == face:
			colour = blend(bricks.NRGBAAt(p.X, p.Y), outline)
		case j.borders(p.X, p.Y, face):
			colour = blend(colour, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
		}
		picture.SetNRGBA(p.X, p.Y, colour)
	}
	return picture
}

// blend moves an opaque colour a quarter of the way to a tint.
func blend(colour, tint color.NRGBA) color.NRGBA {
	mix := func(a, b uint8) uint8 { return a - a/4 + b/4 }
	return color.NRGBA{R: mix(colour.R, tint.R), G: mix(colour.G, tint.G), B: mix(colour.B, tint.B), A: colour.A}
}

// wallMark is stripes, through which the art shows.
var wallMark = sync.OnceValue(func() *image.NRGBA {
	const side = sprites.TileSize
	mark := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		stripe := color.NRGBA{R: 0x20, A: 0x30}
		if (i%side+i/side)%8 == 0 {
			stripe = color.NRGBA{R: 0xff, G: 0x50, B: 0x50, A: 0xa0}
		}
		mark.SetNRGBA(i%side, i/side, stripe)
	}
	return mark
})
