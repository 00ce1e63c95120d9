package mapedit

import (
	"image"
	"math"

	"playbench/runtime/content"
)

// Shape is a set of cells.
type Shape struct {
	bounds image.Rectangle
	// has is asked only about cells within bounds.
	has func(cell image.Point) bool
}

// Span is the rectangle that has two cells in its corners.
func Span(a, b image.Point) image.Rectangle { return content.CellArea(a).Union(content.CellArea(b)) }

func (s Shape) contains(cell image.Point) bool { return cell.In(s.bounds) && s.has(cell) }

// Box is every cell of a rectangle.
func Box(r image.Rectangle) Shape { return Shape{r, func(image.Point) bool { return true }} }

// Outline is the edge of a rectangle.
func Outline(r image.Rectangle) Shape {
	inside := r.Inset(1)
	return Shape{r, func(cell image.Point) bool { return !cell.In(inside) }}
}

// Line is the cells from one to another, both included.
func Line(from, to image.Point) Shape {
	bounds, d := Span(from, to), to.Sub(from)
	across := func(along, rise, run int) int { return int(math.Round(float64(along*rise) / float64(run))) }
	return Shape{bounds, func(cell image.Point) bool {
		switch p := cell.Sub(from); {
		case d.X == 0 || d.Y == 0:
			return true
		case bounds.Dx() >= bounds.Dy():
			return p.Y == across(p.X, d.Y, d.X)
		default:
			return p.X == across(p.Y, d.X, d.Y)
		}
	}}
}

// OfKind is the cells of one kind in a rectangle.
func OfKind(m *content.Map, r image.Rectangle, kind content.Cell) Shape {
	return Shape{r, func(cell image.Point) bool { return m.Cells.At(cell) == kind }}
}

// Blocks widens a shape to whole blocks of a size, one of which has its corner at anchor.
func Blocks(shape Shape, anchor, size image.Point) Shape {
	if size == image.Pt(1, 1) {
		return shape
	}
	corners, block := map[image.Point]bool{}, image.Rectangle{Max: size}
	cornerOf := func(cell image.Point) image.Point { return cell.Sub(cell.Sub(anchor).Mod(block)) }
	blocks := Shape{has: func(cell image.Point) bool { return corners[cornerOf(cell)] }}
	for cell := range content.CellsIn(shape.bounds) {
		if shape.has(cell) && !block.Empty() {
			corners[cornerOf(cell)], blocks.bounds = true, blocks.bounds.Union(block.Add(cornerOf(cell)))
		}
	}
	return blocks
}

// flood is the cells of a grid that have the same value as one cell, and join it side by side.
func flood[T comparable](grid image.Rectangle, values content.Grid[T], seed image.Point) Shape {
	value := values.At(seed)
	found := make([]bool, grid.Dx()*grid.Dy())
	region := Shape{has: func(cell image.Point) bool { return found[cell.Y*grid.Dx()+cell.X] }}
	open := func(x, y int) bool {
		cell := image.Pt(x, y)
		return cell.In(grid) && !region.has(cell) && values.At(cell) == value
	}
	// Whole runs of a row are taken at once, which keeps the list of seeds short.
	for seeds := []image.Point{seed}; len(seeds) > 0; {
		seed, seeds = seeds[len(seeds)-1], seeds[:len(seeds)-1]
		if !open(seed.X, seed.Y) {
			continue
		}
		left := seed.X
		for open(left-1, seed.Y) {
			left--
		}
		right := left
		for ; open(right, seed.Y); right++ {
			found[seed.Y*grid.Dx()+right] = true
		}
		region.bounds = region.bounds.Union(image.Rect(left, seed.Y, right, seed.Y+1))
		for _, y := range [...]int{seed.Y - 1, seed.Y + 1} {
			for x, inRun := left, false; x < right; x++ {
				isOpen := open(x, y)
				if isOpen && !inRun {
					seeds = append(seeds, image.Pt(x, y))
				}
				inRun = isOpen
			}
		}
	}
	return region
}
