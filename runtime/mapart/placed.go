package mapart

import "image"

// Placed is a picture in a cell. Pictures are shared and never change, so the
// pointer can be the key of a cache of textures.
type Placed struct {
	Picture *image.NRGBA
	Cell    image.Point
	// Form is nil for a picture that is fitted into its cell.
	Form *Form
}

// Form is where a tile of an art layer lies, and how faint it is. It belongs to one picture.
type Form struct {
	// Opacity is above 0, and at most 1.
	Opacity float64
	// box is from the corner of the cell, in pixels of which cell is the size of a cell.
	box  image.Rectangle
	cell image.Point
}

// Box is the rectangle that the picture covers, in cells.
func (p Placed) Box() (x, y, width, height float64) {
	x, y = float64(p.Cell.X), float64(p.Cell.Y)
	if p.Form == nil {
		size := p.Picture.Rect.Size()
		longest := float64(max(size.X, size.Y))
		width, height = float64(size.X)/longest, float64(size.Y)/longest
		return x + (1-width)/2, y + (1-height)/2, width, height
	}
	box, across, down := p.Form.box, float64(p.Form.cell.X), float64(p.Form.cell.Y)
	return x + float64(box.Min.X)/across, y + float64(box.Min.Y)/down, float64(box.Dx()) / across, float64(box.Dy()) / down
}

// pixels is the box where cells have another size. It is never empty.
func (f *Form) pixels(cell image.Point) image.Rectangle {
	scale := func(p image.Point) image.Point {
		return image.Pt(floorDivide(2*p.X*cell.X+f.cell.X, 2*f.cell.X), floorDivide(2*p.Y*cell.Y+f.cell.Y, 2*f.cell.Y))
	}
	box := image.Rectangle{Min: scale(f.box.Min), Max: scale(f.box.Max)}
	box.Max = image.Pt(max(box.Max.X, box.Min.X+1), max(box.Max.Y, box.Min.Y+1))
	return box
}
