package robotpane

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	valueHeight  = 17
	valueColumns = 4
	valueGap     = 6
)

// blockWorkings matches the variables that the code of blocks has for its own use.
var blockWorkings = regexp.MustCompile(`^(e|began|[ijk]\d*)$`)

// valuesOf lists a robot's readings, by the names that its code or its blocks ask for them, then its variables.
func valuesOf(tr *locale.Translator, seat *arenamode.Seat, hasBlocks bool) []arena.Field {
	if seat == nil {
		return nil
	}
	reading := func(name string, value float64) arena.Field {
		if spec := blocks.Find(blocks.Op(name)); spec != nil && hasBlocks {
			name = tr.T(spec.Label())
		}
		// Adding 0 turns -0 into 0.
		return arena.Field{Name: name, Value: strconv.FormatFloat(math.Round(value*10)/10+0, 'f', -1, 64)}
	}
	tank, variables := seat.Tank, seat.Script.Fields
	if seat.Stop != nil {
		hidden := func(local arena.Field) bool { return hasBlocks && blockWorkings.MatchString(local.Name) }
		variables = append(slices.DeleteFunc(slices.Clone(seat.Stop.Locals), hidden), seat.Stop.Fields...)
	}
	return append([]arena.Field{
		reading("getX", tank.X), reading("getVelocity", tank.Velocity),
		reading("getHeading", tank.Heading), reading("getTurretHeading", tank.Turret),
		reading("getY", tank.Y), reading("getHp", tank.Health),
		reading(tr.T("robot.debug.heat"), tank.Heat), reading("getRadarHeading", tank.Radar),
	}, variables...)
}

// valueGrid shows named values in columns. It is bare texts, not labels,
// because it changes many times a second and is painted with every frame of the game.
type valueGrid struct {
	widget.BaseWidget
	fields []arena.Field
	// widest is the most room that each name and its value have needed. It never shrinks, so the grid holds still.
	widest map[string]float32
	rows   int
}

func newValueGrid() *valueGrid {
	g := &valueGrid{widest: map[string]float32{}}
	g.ExtendBaseWidget(g)
	return g
}

func (g *valueGrid) show(fields []arena.Field) {
	if len(fields) == 0 {
		clear(g.widest)
	}
	if !slices.Equal(fields, g.fields) {
		g.fields = fields
		g.Refresh()
	}
}

func (g *valueGrid) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(g, func() fyne.Size { return fyne.NewSize(0, float32(g.rows)*valueHeight) }, g.draw)
}

// draw gives each value as many columns as it needs. The last column also
// has what is left of the width, for the longest names of readings.
func (g *valueGrid) draw(s *controls.Scene, size fyne.Size) {
	pitch, textSize := max(1, size.Width/(valueColumns+0.4)), theme.TextSize()-1
	row, column := 0, 0
	for _, field := range g.fields {
		width := max(g.widest[field.Name], fyne.MeasureText(field.Name+field.Value, textSize, fyne.TextStyle{}).Width+2*valueGap)
		g.widest[field.Name] = width
		if column >= valueColumns || column > 0 && float32(column)*pitch+width > size.Width {
			row, column = row+1, 0
		}
		cell := paint.Rect(valueGap+float32(column)*pitch, float32(row)*valueHeight, width, 0)
		nameWidth := s.Text(cell, field.Name, controls.TextStyle{Size: textSize, Color: s.Color(theme.ColorNamePlaceHolder)})
		cell.X += nameWidth + valueGap
		s.Text(cell, field.Value, controls.TextStyle{Size: textSize})
		column += int(math.Ceil(float64(width / pitch)))
	}
	g.rows = row + 1
}
