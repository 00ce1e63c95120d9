package rpgmaker

import (
	"image"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
)

// A sheet has eight characters or faces. An excerpt counts them from 1, as in "face:3".
const (
	figures          = 8
	characterExcerpt = "character"
	faceExcerpt      = "face"
)

// The columns and rows of a sheet's figures, of one character's frames, and of the frames of all eight.
var (
	figureGrid     = image.Pt(4, 2)
	walkingFrames  = image.Pt(3, 4)
	characterSheet = image.Pt(12, 8)
)

func figure(pixels *image.NRGBA, number int) *image.NRGBA {
	return piece(pixels, figureGrid, image.Pt((number-1)%figureGrid.X, (number-1)/figureGrid.X))
}

// IsFaceOf reports whether two pictures have the same place in a sheet of faces and in one of characters.
func IsFaceOf(face, character *content.Picture) bool {
	number, isFace := strings.CutPrefix(face.Excerpt, faceExcerpt)
	return isFace && character.Excerpt == characterExcerpt+number
}

// characters trusts the marks that can begin a name: "$" for one character, and "!" for things such as doors.
func characters(name string, file *bitmap.File, pixels *image.NRGBA) (parts []Part) {
	marks, size := name[:len(name)-len(strings.TrimLeft(name, "$!"))], file.Size()
	if strings.Contains(marks, "$") && divides(size, walkingFrames) {
		return []Part{{Picture: walker(file)}}
	}
	width, height := size.X/characterSheet.X, size.Y/characterSheet.Y
	usual := (width == 32 || width == 48) && height >= width && !pixels.Opaque()
	if !divides(size, characterSheet) || marks == "" && !usual {
		return nil
	}
	for number := 1; number <= figures; number++ {
		frames := figure(pixels, number)
		if isClear(frames) {
			continue
		}
		if marks == "" && !walks(frames) {
			return nil
		}
		picture := walker(encode(frames))
		picture.Excerpt = characterExcerpt + ":" + strconv.Itoa(number)
		parts = append(parts, Part{picture, strconv.Itoa(number)})
	}
	return parts
}

// walker has rows that go down, left, right and up. Each stands in its middle frame, and steps in the other two.
func walker(file *bitmap.File) *content.Picture {
	row := func(y int) []int { return []int{3*y + 1, 3 * y, 3*y + 1, 3*y + 2} }
	return &content.Picture{
		Use: content.PictureSprite, Image: content.Image{File: file},
		TileWidth: file.Size().X / walkingFrames.X, TileHeight: file.Size().Y / walkingFrames.Y,
		Poses: content.Poses{Down: row(0), Left: row(1), Right: row(2), Up: row(3)},
	}
}

// walks tells a character from twelve icons or tiles: in each row, the two steps have much the colours of the standing frame.
func walks(frames *image.NRGBA) bool {
	for cell := range content.CellsIn(image.Rectangle{Max: walkingFrames}) {
		standing := colourSums(piece(frames, walkingFrames, image.Pt(1, cell.Y)))
		stepping := colourSums(piece(frames, walkingFrames, cell))
		for i := range standing {
			if difference := standing[i] - stepping[i]; 4*max(difference, -difference) >= standing[3] {
				return false
			}
		}
	}
	return true
}

// colourSums adds up the red, green, blue and opacity of what is drawn.
func colourSums(pixels *image.NRGBA) (sums [4]int) {
	for i, value := range pixels.Pix {
		if pixels.Pix[i|3] != 0 {
			sums[i%4] += int(value)
		}
	}
	return sums
}

// faces takes a sheet whose name or folder says so, or whose squares are each solid in the middle and clear elsewhere.
func faces(names string, pixels *image.NRGBA) (parts []Part) {
	if size := pixels.Rect.Size(); size != figureGrid.Mul(144) && size != figureGrid.Mul(96) {
		return nil
	}
	named := strings.Contains(names, "face") || strings.Contains(names, "얼굴")
	for number := 1; number <= figures; number++ {
		face := figure(pixels, number)
		if isClear(face) {
			continue
		}
		if !named && (face.Opaque() || !piece(face, image.Pt(3, 3), image.Pt(1, 1)).Opaque()) {
			return nil
		}
		excerpt := faceExcerpt + ":" + strconv.Itoa(number)
		picture := &content.Picture{Use: content.PictureWhole, Image: content.Image{File: encode(face)}, Excerpt: excerpt}
		parts = append(parts, Part{picture, faceExcerpt + " " + strconv.Itoa(number)})
	}
	return parts
}
