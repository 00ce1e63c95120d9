// Package rpgmaker recognises images in the layouts of RPG Maker VX, MV and MZ, and makes pictures of them.
//
// A picture that is only a part of its file, or is put together from it, has a
// [content.Picture.Excerpt], with which [Excerpt] makes its image again when the file changes.
package rpgmaker

import (
	"image"
	"image/draw"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// Part is a picture that was found in a sheet. It has no id or name yet.
type Part struct {
	*content.Picture
	// Suffix tells it from the sheet's other parts, such as "3" or "face 3". It is empty if there can be no others.
	Suffix string
}

// Recognise returns the pictures of a sheet, or none if it is in no layout of RPG Maker. The use may be empty.
func Recognise(path string, file *bitmap.File, use content.PictureUse) []Part {
	pixels, err := file.Pixels()
	if err != nil {
		return nil
	}
	name := strings.ToLower(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	if use == "" || use == content.PictureTileset {
		if picture := tileset(name, file, pixels); picture != nil {
			return []Part{{Picture: picture}}
		}
	}
	if use == content.PictureTileset || strings.Contains(name, "tile") {
		return nil
	}
	if parts := characters(name, file, pixels); parts != nil && use != content.PictureWhole {
		return parts
	}
	return faces(name+strings.ToLower(filepath.Base(filepath.Dir(path))), pixels)
}

// Excerpt makes a picture's image from its file. An empty excerpt is the file itself.
func Excerpt(file *bitmap.File, excerpt string) (*bitmap.File, error) {
	if excerpt == "" {
		return file, nil
	}
	pixels, err := file.Pixels()
	if err != nil {
		return nil, err
	}
	kind, written, _ := strings.Cut(excerpt, ":")
	number, _ := strconv.Atoi(written)
	size := file.Size()
	switch layout, autotiled := autotileLayouts()[kind]; {
	case autotiled && tileSide(size, layout.size) > 0:
		return layout.picture(pixels).Image.File, nil
	case kind == characterExcerpt && divides(size, characterSheet) && number >= 1 && number <= figures,
		kind == faceExcerpt && size.X == 2*size.Y && divides(size, figureGrid) && number >= 1 && number <= figures:
		return encode(figure(pixels, number)), nil
	}
	return nil, locale.M("picture.other-layout")
}

var plainSheetName = regexp.MustCompile(`(^|tile|[^a-z])[b-e]$`)

// tileset goes by the name and the size together, since several kinds of sheet have one size.
func tileset(name string, file *bitmap.File, pixels *image.NRGBA) *content.Picture {
	for _, kind := range []string{"a1", "a2", "a3", "a4"} {
		if layout := autotileLayouts()[kind]; strings.Contains(name, kind) && tileSide(file.Size(), layout.size) > 0 {
			picture := layout.picture(pixels)
			picture.Excerpt = kind
			return picture
		}
	}
	side := 0
	if strings.Contains(name, "a5") {
		side = tileSide(file.Size(), image.Pt(8, 16))
	} else if plainSheetName.MatchString(name) {
		side = tileSide(file.Size(), image.Pt(16, 16))
	}
	if side == 0 {
		return nil
	}
	return &content.Picture{Use: content.PictureTileset, TileWidth: side, TileHeight: side, Image: content.Image{File: file}}
}

// tileSide is that of a sheet of so many tiles, or 0 if RPG Maker has no such tiles.
func tileSide(size, tiles image.Point) int {
	for _, side := range [...]int{48, 32, 24, 16} {
		if tiles.Mul(side) == size {
			return side
		}
	}
	return 0
}

func divides(size, grid image.Point) bool { return size.X%grid.X == 0 && size.Y%grid.Y == 0 }

// piece is the part of an image in a column and a row of a grid.
func piece(pixels *image.NRGBA, grid, cell image.Point) *image.NRGBA {
	size := image.Pt(pixels.Rect.Dx()/grid.X, pixels.Rect.Dy()/grid.Y)
	part := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(part, part.Rect, pixels, pixels.Rect.Min.Add(image.Pt(cell.X*size.X, cell.Y*size.Y)), draw.Src)
	return part
}

func isClear(pixels *image.NRGBA) bool {
	for p := range content.CellsIn(pixels.Rect) {
		if pixels.NRGBAAt(p.X, p.Y).A != 0 {
			return false
		}
	}
	return true
}

func encode(pixels *image.NRGBA) *bitmap.File {
	file, _ := bitmap.Open(bitmap.EncodePNG(pixels)) // None that is made here is past the limit.
	return file
}
