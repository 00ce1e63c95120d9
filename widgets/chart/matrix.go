package chart

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"playbench/widgets/paint"
)

// Matrix shades the cells of a grid by their values, and writes the values where they fit.
type Matrix struct {
	Columns, Rows int
	// ColumnNames and RowNames are empty, or one for each.
	ColumnNames, RowNames []string
	// Cells are those that have a value. A [Spot] indexes them.
	Cells []Cell
	// Backdrop is a picture of the whole grid, such as a map. With one the cells are square.
	Backdrop image.Image
	// Axis formats the values; the shade is strongest at its Max or the greatest value.
	Axis Axis
}

// Cell is a value, not negative, in a [Matrix]. Its Name is shown under the mouse.
type Cell struct {
	Column, Row int
	Value       float64
	Name        string
}

func (m Matrix) draw(d *drawing, area box) {
	if m.Columns < 1 || m.Rows < 1 {
		return
	}
	most := m.Axis.Max
	for _, cell := range m.Cells {
		most = max(most, cell.Value)
	}
	area.bottom -= lineHeight + gap
	grid, size := m.drawGrid(d, area)
	m.drawKey(d, box{grid.left, grid.bottom + gap, area.right, grid.bottom + gap + lineHeight}, most)
	for i, cell := range m.Cells {
		left, top := grid.left+size.x*float64(cell.Column), grid.top+size.y*float64(cell.Row)
		// A cell of a huge map is grown until it can be seen and hit.
		grow := max(0, 6-size.x) / 2
		b := box{left - grow, top - grow, left + size.x + grow, top + size.y + grow}
		share := 0.0
		if most > 0 {
			share = cell.Value / most
		}
		d.fill(b, m.shade(share))
		text := m.Axis.text(cell.Value)
		if size.y >= textSize && d.measure(text) <= size.x {
			textColor := light.text
			if share > 0.6 {
				textColor = light.background
			}
			d.write(text, b.middle().x, b.middle().y, centred, textColor)
		}
		d.regions = append(d.regions, region{b, Spot{Index: i}, labelled(cell.Name, text)})
	}
}

// shade runs from pale to deep, so that it reads without its hue.
func (m Matrix) shade(share float64) color.NRGBA {
	pale, deep := paint.RGB(0xe4effa), paint.RGB(0x0b4a94)
	if m.Backdrop != nil {
		pale, deep = paint.RGB(0xffe9a0), paint.RGB(0xb3000c)
	}
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{mix(pale.R, deep.R), mix(pale.G, deep.G), mix(pale.B, deep.B), 0xff}
}

// drawGrid draws the names and the backdrop, and returns the grid's place and a cell's size.
func (m Matrix) drawGrid(d *drawing, area box) (grid box, size point) {
	nameWidth := min(d.widest(m.RowNames), area.width()*0.3)
	grid = area
	if len(m.RowNames) > 0 {
		grid.left += nameWidth + gap
	}
	if len(m.ColumnNames) > 0 {
		grid.top += lineHeight
	}
	size = point{min(grid.width()/float64(m.Columns), 110), max(min(grid.height()/float64(m.Rows), 44), 0)}
	if m.Backdrop != nil {
		size.x = min(size.x, size.y)
		size.y = size.x
	}
	grid.right, grid.bottom = grid.left+size.x*float64(m.Columns), grid.top+size.y*float64(m.Rows)
	if m.Backdrop != nil {
		draw.ApproxBiLinear.Scale(d.image, d.painter.Area(grid.rect()), m.Backdrop, m.Backdrop.Bounds(), draw.Over, nil)
		d.fill(grid, paint.Faded(d.colors.background, 0x59))
	} else {
		d.fill(grid, d.colors.grid)
	}
	for i, name := range m.ColumnNames {
		d.write(d.fit(name, size.x-2), grid.left+size.x*(float64(i)+0.5), area.top+lineHeight/2-1, centred, d.colors.text)
	}
	for i, name := range m.RowNames {
		if size.y >= textSize-1 {
			d.write(d.fit(name, nameWidth), grid.left-gap, grid.top+size.y*(float64(i)+0.5), trailing, d.colors.text)
		}
	}
	return grid, size
}

func (m Matrix) drawKey(d *drawing, b box, most float64) {
	const steps, stepWidth = 12, 6
	y, least := b.middle().y, m.Axis.text(0)
	d.write(least, b.left, y, leading, d.colors.faint)
	x := b.left + d.measure(least) + gap
	for i := range steps {
		d.fill(box{x, y - 4, x + stepWidth, y + 4}, m.shade(float64(i)/(steps-1)))
		x += stepWidth
	}
	d.write(d.fit(m.Axis.text(most)+"  "+m.Axis.Title, b.right-x-gap), x+gap, y, leading, d.colors.faint)
}
