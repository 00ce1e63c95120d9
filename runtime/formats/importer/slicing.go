package importer

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
)

// Sizes in pixels.
const (
	smallestFrame = 8
	largestFrame  = 256
	// A picture with no clear pixel that is at least this wide is most likely a scene.
	narrowestScene = 300
)

// guessSlicing makes a picture of a file, cut as such images usually are. The
// use may be empty. The author sees the result at once, and can correct it.
func guessSlicing(file *bitmap.File, use content.PictureUse, name string) *content.Picture {
	pixels, _ := file.Pixels() // It has been decoded.
	size := file.Size()
	frame := frameSize(pixels)
	picture := &content.Picture{Use: cmp.Or(use, guessUse(pixels, frame, name)), Image: content.Image{File: file}}
	switch picture.Use {
	case content.PictureSprite:
		picture.TileWidth, picture.TileHeight = tileSide(frame.X), tileSide(frame.Y)
		picture.Poses = guessPoses(picture.Sheet().Grid())
	case content.PictureTileset:
		way := guessTiling(size)
		picture.TileWidth, picture.TileHeight, picture.Margin, picture.Spacing = way.tile, way.tile, way.margin, way.spacing
	case content.PictureWhole:
	}
	return picture
}

type tiling struct{ tile, margin, spacing int }

// guessTiling is the most usual way of cutting a tileset that leaves nothing over.
func guessTiling(size image.Point) tiling {
	if size == image.Pt(768, 768) || size == image.Pt(384, 768) { // As RPG Maker MV and MZ have them.
		return tiling{tile: 48}
	}
	usual := []tiling{{16, 0, 0}, {24, 0, 0}, {16, 0, 1}, {32, 1, 1}, {16, 1, 1}, {32, 0, 1}, {16, 1, 2}, {32, 1, 2}, {8, 0, 0}}
	return usual[max(0, slices.IndexFunc(usual, func(way tiling) bool {
		fits := func(length int) bool { return (length-2*way.margin+way.spacing)%(way.tile+way.spacing) == 0 }
		return fits(size.X) && fits(size.Y)
	}))]
}

// tileSide is 0, which stands for the whole image, where that is longer than the field can say.
func tileSide(pixels int) int {
	if pixels > bitmap.MaxSide {
		return 0
	}
	return pixels
}

func guessUse(pixels *image.NRGBA, frame image.Point, name string) content.PictureUse {
	switch size := pixels.Rect.Size(); {
	case strings.Contains(name, "tile") || strings.Contains(name, "타일"):
		return content.PictureTileset
	case pixels.Opaque() && size.X >= narrowestScene && size.X > size.Y && size.X < 3*size.Y:
		return content.PictureWhole
	case frame != size || max(size.X, size.Y) <= 64 || min(size.X, size.Y) <= 32 || cornersAreClear(pixels):
		return content.PictureSprite
	default:
		return content.PictureTileset
	}
}

// cornersAreClear holds of a figure, and seldom of tiles.
func cornersAreClear(pixels *image.NRGBA) bool {
	x, y := pixels.Rect.Dx()-1, pixels.Rect.Dy()-1
	return pixels.NRGBAAt(0, 0).A|pixels.NRGBAAt(x, 0).A|pixels.NRGBAAt(0, y).A|pixels.NRGBAAt(x, y).A == 0
}

// frameSize finds equal frames by the clear lines between them. Failing that,
// a picture is one frame unless it is a strip of squares.
func frameSize(pixels *image.NRGBA) image.Point {
	size := pixels.Rect.Size()
	columns, rows := make([]bool, size.X), make([]bool, size.Y)
	for p := range content.CellsIn(image.Rectangle{Max: size}) {
		if pixels.NRGBAAt(p.X, p.Y).A != 0 {
			columns[p.X], rows[p.Y] = true, true
		}
	}
	frame := image.Pt(frameLength(columns), frameLength(rows))
	if frame == size && isStrip(pixels) {
		frame.X = size.Y
	}
	return frame
}

// frameLength is the shortest that divides some lines into frames, each with
// something drawn in it, without a cut between two lines that are both drawn.
func frameLength(drawn []bool) int {
	for length := smallestFrame; length <= min(largestFrame, len(drawn)/2); length++ {
		fits := len(drawn)%length == 0
		for first := 0; fits && first < len(drawn); first += length {
			fits = slices.Contains(drawn[first:first+length], true) && (first == 0 || !drawn[first-1] || !drawn[first])
		}
		if fits {
			return length
		}
	}
	return len(drawn)
}

// guessPoses loops the first row, unless there are four rows, which most often
// walk down, left, right and up.
func guessPoses(grid image.Point) content.Poses {
	row := func(y int) (frames []int) {
		for x := range grid.X {
			frames = append(frames, y*grid.X+x)
		}
		return frames
	}
	if grid.Y == 4 {
		return content.Poses{Down: row(0), Left: row(1), Right: row(2), Up: row(3)}
	}
	return content.Poses{Idle: row(0)}
}
