package gridcanvas

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// mostStale is how many changed rectangles are kept apart before they are merged.
const mostStale = 16

// picture keeps what has been painted, so that only changes are painted again.
type picture struct {
	// cells is the view without its marks, as seen by camera on background.
	cells      *image.RGBA
	camera     camera
	background color.Color
	stale      []image.Rectangle
	// overview is the whole grid at a pixel to a cell. Views that far out are
	// made from it, so that panning them paints nothing.
	overview      *image.RGBA
	overviewStale image.Rectangle
	// minimapStale is what has changed since the overview's rows in the minimap were painted.
	minimapStale image.Rectangle
	minimapRows  int
	frame        *image.RGBA
}

func (p *picture) invalidate(cells image.Rectangle) {
	if len(p.stale) == mostStale {
		for _, r := range p.stale {
			cells = cells.Union(r)
		}
		p.stale = p.stale[:0]
	}
	p.stale = append(p.stale, cells)
}

// render returns the view, which may be drawn on until the next call.
func (p *picture) render(view camera, owner Owner, background color.Color) *image.RGBA {
	bounds := image.Rectangle{Max: view.viewport}
	if p.cells == nil || p.cells.Rect != bounds {
		p.cells, p.frame = image.NewRGBA(bounds), image.NewRGBA(bounds)
	}
	if view != p.camera || background != p.background {
		p.camera, p.background = view, background
		draw.Draw(p.cells, bounds, image.NewUniform(background), image.Point{}, draw.Src)
		p.stale = append(p.stale[:0], view.visible())
	}
	for _, cells := range p.stale {
		cells = cells.Intersect(view.visible())
		if cells.Empty() {
			continue
		}
		if view.zoom <= 1 {
			p.shrink(cells)
			continue
		}
		owner.Paint(Surface{Image: p.cells, Origin: view.origin, CellSize: int(view.zoom), density: view.density}, cells)
		p.drawGridLines(cells)
	}
	p.stale = p.stale[:0]
	copy(p.frame.Pix, p.cells.Pix)
	return p.frame
}

// updateOverview paints what has changed if the view needs the overview, and
// otherwise notes it. A minimap of some height needs only that many of its rows.
func (p *picture) updateOverview(view camera, owner Owner, minimapRows int) {
	grid, far := image.Rectangle{Max: view.grid}, view.zoom <= 1
	if (far || minimapRows > 0) && (p.overview == nil || p.overview.Rect != grid) {
		p.overview, p.overviewStale, p.minimapStale = image.NewRGBA(grid), grid, grid
	}
	if minimapRows > 0 && minimapRows != p.minimapRows {
		p.minimapRows, p.minimapStale = minimapRows, grid
	}
	paint := func(cells image.Rectangle) {
		owner.Paint(Surface{Image: p.overview, CellSize: 1, density: view.density}, cells)
	}
	switch {
	case far:
		eachOnce(p.overviewStale, p.stale, grid, paint)
		p.overviewStale, p.minimapStale = image.Rectangle{}, image.Rectangle{}
		return
	case minimapRows > 0:
		eachOnce(p.minimapStale, p.stale, grid, func(cells image.Rectangle) {
			rows := min(minimapRows, grid.Dy())
			for i := range rows {
				if y := i * grid.Dy() / rows; y >= cells.Min.Y && y < cells.Max.Y {
					paint(image.Rect(cells.Min.X, y, cells.Max.X, y+1))
				}
			}
		})
		p.minimapStale = image.Rectangle{}
	}
	for _, cells := range p.stale {
		p.overviewStale = p.overviewStale.Union(cells)
		if minimapRows == 0 {
			p.minimapStale = p.minimapStale.Union(cells)
		}
	}
}

// eachOnce visits some rectangles, cut to a grid, but for those that lie within an earlier one.
func eachOnce(first image.Rectangle, rest []image.Rectangle, grid image.Rectangle, visit func(image.Rectangle)) {
	all := append([]image.Rectangle{first}, rest...)
	for i, cells := range all {
		cells = cells.Intersect(grid)
		if !cells.Empty() && !slices.ContainsFunc(all[:i], cells.In) {
			visit(cells)
		}
	}
}

// shrink draws cells from the overview. It averages them, so that a thin line stays visible.
func (p *picture) shrink(cells image.Rectangle) {
	view := &p.camera
	area := view.area(cells).Inset(-1).Intersect(view.area(p.overview.Rect)).Intersect(p.cells.Rect)
	edges := make([]int, area.Dx()+1)
	for i := range edges {
		edges[i] = min(view.cellAt(image.Pt(area.Min.X+i, 0)).X, view.grid.X)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		top, bottom := view.cellAt(image.Pt(0, y)).Y, min(view.cellAt(image.Pt(0, y+1)).Y, view.grid.Y)
		for i := range area.Dx() {
			p.cells.SetRGBA(area.Min.X+i, y, mean(p.overview, image.Rect(edges[i], top, edges[i+1], bottom)))
		}
	}
}

//nolint:gosec // A mean of bytes fits a byte.
func mean(source *image.RGBA, area image.Rectangle) color.RGBA {
	var red, green, blue int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := source.Pix[source.PixOffset(area.Min.X, y):source.PixOffset(area.Max.X, y)]; len(row) >= 4; row = row[4:] {
			red, green, blue = red+int(row[0]), green+int(row[1]), blue+int(row[2])
		}
	}
	count := max(1, area.Dx()*area.Dy())
	return color.RGBA{R: uint8(red / count), G: uint8(green / count), B: uint8(blue / count), A: 0xff}
}

// drawGridLines draws the top and left edges of cells, unless they are so small that the lines would hide them.
func (p *picture) drawGridLines(cells image.Rectangle) {
	side := int(p.camera.zoom)
	if side < p.camera.pixels(gridLinesFrom) {
		return
	}
	area, c := p.camera.area(cells), color.NRGBA{A: 0x30}
	for x := area.Min.X; x < area.Max.X; x += side {
		fill(p.cells, image.Rect(x, area.Min.Y, x+1, area.Max.Y), c)
	}
	for y := area.Min.Y; y < area.Max.Y; y += side {
		fill(p.cells, image.Rect(area.Min.X, y, area.Max.X, y+1), c)
	}
}
