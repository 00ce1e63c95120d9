package robotpane

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/locale"
)

const (
	valueHeight  = 17
	valueColumns = 4
	valueGap     = 6
)

// valuesOf lists a robot's readings, by the names that its code asks for them, then its own fields.
func valuesOf(tr *locale.Translator, seat *arenamode.Seat) []arena.Field {
	if seat == nil {
		return nil
	}
	reading := func(name string, value float64) arena.Field {
		// Adding 0 turns -0 into 0.
		return arena.Field{Name: name, Value: strconv.FormatFloat(math.Round(value*10)/10+0, 'f', -1, 64)}
	}
	tank := seat.Tank
	return append([]arena.Field{
		reading("getX", tank.X), reading("getVelocity", tank.Velocity),
		reading("getHeading", tank.Heading), reading("getTurretHeading", tank.Turret),
		reading("getY", tank.Y), reading("getHp", tank.Health),
		reading(tr.T("robot.debug.heat"), tank.Heat), reading("getRadarHeading", tank.Radar),
	}, seat.Script.Fields...)
}

// valueGrid shows named values in columns. It is bare texts, not labels,
// because it changes many times a second and is painted with every frame of the game.
type valueGrid struct {
	widget.BaseWidget
	cells   []*valueCell
	objects []fyne.CanvasObject
	rows    int
}

type valueCell struct {
	name, value *canvas.Text
	// widest is the most that the cell has needed. It never shrinks, so the grid holds still.
	widest float32
}

func newValueGrid() *valueGrid {
	g := &valueGrid{}
	g.ExtendBaseWidget(g)
	return g
}

func (g *valueGrid) show(fields []arena.Field) {
	moved := len(fields) != len(g.cells)
	g.cells = g.cells[:min(len(fields), len(g.cells))]
	for i, field := range fields {
		if i == len(g.cells) {
			g.cells = append(g.cells, &valueCell{name: &canvas.Text{}, value: &canvas.Text{}})
			g.cells[i].style()
		}
		moved = g.cells[i].show(field) || moved
	}
	if moved {
		g.objects = nil
		for _, cell := range g.cells {
			g.objects = append(g.objects, cell.name, cell.value)
		}
		g.Refresh()
	}
}

func (c *valueCell) style() {
	c.name.Color, c.value.Color = theme.Color(theme.ColorNamePlaceHolder), theme.Color(theme.ColorNameForeground)
	c.name.TextSize, c.value.TextSize = theme.TextSize()-1, theme.TextSize()-1
}

// show reports whether the cell needs more room than it had.
func (c *valueCell) show(field arena.Field) bool {
	renamed := field.Name != c.name.Text
	if !renamed && field.Value == c.value.Text {
		return false
	}
	c.name.Text, c.value.Text = field.Name, field.Value
	c.value.Refresh()
	width := c.name.MinSize().Width + c.value.MinSize().Width + 2*valueGap
	if renamed || width > c.widest {
		c.widest = width
		return true
	}
	return false
}

func (g *valueGrid) CreateRenderer() fyne.WidgetRenderer { return valueRenderer{g} }

type valueRenderer struct{ grid *valueGrid }

func (r valueRenderer) Destroy()                     {}
func (r valueRenderer) Objects() []fyne.CanvasObject { return r.grid.objects }
func (r valueRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, float32(r.grid.rows)*valueHeight) }

func (r valueRenderer) Refresh() {
	for _, cell := range r.grid.cells {
		cell.style()
	}
	r.Layout(r.grid.Size())
	canvas.Refresh(r.grid)
}

// Layout gives each value as many columns as it needs. The last column also
// has what is left of the width, for the longest names of readings.
func (r valueRenderer) Layout(size fyne.Size) {
	pitch := max(1, size.Width/(valueColumns+0.4))
	row, column := 0, 0
	for _, cell := range r.grid.cells {
		if column >= valueColumns || column > 0 && float32(column)*pitch+cell.widest > size.Width {
			row, column = row+1, 0
		}
		at := fyne.NewPos(valueGap+float32(column)*pitch, float32(row)*valueHeight)
		cell.name.Move(at)
		cell.value.Move(at.AddXY(cell.name.MinSize().Width+valueGap, 0))
		column += int(math.Ceil(float64(cell.widest / pitch)))
	}
	r.grid.rows = row + 1
}
