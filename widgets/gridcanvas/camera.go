package gridcanvas

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
)

// Sizes in Fyne's units.
const (
	fitMargin     = 8
	largestFit    = 64
	legibleCell   = 16
	sheetCell     = 48
	keptInView    = 32
	keyboardPan   = 48
	gridLinesFrom = 8
)

const smallestSheetCell zoom = 4

// zoom is pixels to a cell. Above one it is whole, so that cells are all alike.
type zoom float64

func zoomSteps() []zoom {
	return []zoom{1.0 / 8, 1.0 / 4, 1.0 / 2, 1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192}
}

// camera places the grid in the raster's pixels.
type camera struct {
	grid     image.Point // in cells
	viewport image.Point
	origin   image.Point // the corner of cell 0,0
	zoom     zoom
	density  float32 // pixels to one of Fyne's units
	fitted   bool
	// sheet keeps the grid against the top left of the view, as a scrolled page is.
	sheet bool
}

func newCamera() camera { return camera{zoom: 1, density: 1, fitted: true} }

func (c *camera) pixels(units int) int { return max(1, int(float32(units)*c.density+0.5)) }

func (c *camera) pixel(p fyne.Position) image.Point {
	return image.Pt(int(p.X*c.density), int(p.Y*c.density))
}

func scaled(p image.Point, by float64) image.Point {
	return image.Pt(int(math.Floor(float64(p.X)*by+1e-9)), int(math.Floor(float64(p.Y)*by+1e-9)))
}

func (c *camera) cellAt(pixel image.Point) image.Point {
	return scaled(pixel.Sub(c.origin), 1/float64(c.zoom))
}

// area returns the pixels of some cells.
func (c *camera) area(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: scaled(cells.Min, float64(c.zoom)), Max: scaled(cells.Max, float64(c.zoom))}.Add(c.origin)
}

func (c *camera) visible() image.Rectangle {
	seen := image.Rectangle{Min: c.cellAt(image.Point{}), Max: c.cellAt(c.viewport).Add(image.Pt(1, 1))}
	return seen.Intersect(image.Rectangle{Max: c.grid})
}

func (c *camera) setViewport(size image.Point) { controls.Change(&c.viewport, size, c.constrain) }

// constrain fits the grid if it is to be fitted, and otherwise keeps a part of it in view.
func (c *camera) constrain() {
	if c.grid.X < 1 || c.grid.Y < 1 {
		return
	}
	if c.sheet {
		c.constrainSheet()
		return
	}
	if c.fitted {
		margin := 2 * c.pixels(fitMargin)
		room := min(zoom(c.viewport.X-margin)/zoom(c.grid.X), zoom(c.viewport.Y-margin)/zoom(c.grid.Y))
		c.zoom = max(min(room, zoom(c.pixels(largestFit))), zoomSteps()[0])
		if c.zoom > 1 {
			c.zoom = zoom(int(c.zoom))
		}
		c.origin = c.viewport.Sub(scaled(c.grid, float64(c.zoom))).Div(2)
		return
	}
	size, kept := scaled(c.grid, float64(c.zoom)), c.pixels(keptInView)
	c.origin.X = max(min(c.origin.X, c.viewport.X-kept), kept-size.X)
	c.origin.Y = max(min(c.origin.Y, c.viewport.Y-kept), kept-size.Y)
}

func (c *camera) constrainSheet() {
	bar := c.pixels(barWidth)
	if c.fitted {
		across, down := (c.viewport.X-bar)/c.grid.X, c.viewport.Y/c.grid.Y
		// All of it shows if it is then still large enough to work on.
		c.zoom = zoom(max(min(across, max(down, c.pixels(sheetCell))), c.pixels(legibleCell)))
	}
	c.zoom = max(c.zoom, smallestSheetCell)
	size := scaled(c.grid, float64(c.zoom))
	c.origin.X = min(max(c.origin.X, c.viewport.X-size.X-bar), 0)
	if size.X > c.viewport.X {
		size.Y += bar
	}
	c.origin.Y = min(max(c.origin.Y, c.viewport.Y-size.Y), 0)
}

func (c *camera) pan(by image.Point) {
	c.origin, c.fitted = c.origin.Add(by), false
	c.constrain()
}

// zoomAbout keeps what is under a pixel where it is.
func (c *camera) zoomAbout(pixel image.Point, steps int) {
	levels := zoomSteps()
	i, onStep := slices.BinarySearch(levels, c.zoom)
	if !onStep && steps > 0 {
		i--
	}
	next := levels[min(max(i+steps, 0), len(levels)-1)]
	origin := pixel.Sub(scaled(pixel.Sub(c.origin), float64(next/c.zoom)))
	c.zoom = next
	c.pan(origin.Sub(c.origin))
}

func (c *camera) reveal(cell image.Point) {
	legible := zoom(c.pixels(legibleCell))
	if c.zoom >= legible/2 && c.area(Cell(cell)).In(image.Rectangle{Max: c.viewport}) {
		return
	}
	c.zoom = max(c.zoom, legible)
	area := c.area(Cell(cell))
	c.pan(c.viewport.Sub(area.Min.Add(area.Max)).Div(2))
}
