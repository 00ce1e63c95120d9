package arenapane

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// The measures of the plan, on the screen.
const (
	planHeight = 200
	// planMargin is room for the handle of a tank that stands at a wall.
	planMargin   = 12
	tankRadius   = 10
	handleReach  = 22
	handleRadius = 4
	// headingStep, in degrees, makes it easy to face straight along a wall.
	headingStep = 5
)

// planTank is a tank on the plan. One that is not fixed stands where the seed puts it.
type planTank struct {
	arena.Start
	color content.Color
	fixed bool
}

// plan is the field from above, on which tanks are dragged to their starts and turned by a handle.
type plan struct {
	widget.BaseWidget
	selected func(seat int)
	// placed is told when a drag ends, since every edit restarts the match.
	placed func(seat int, at arena.Start)
	rules  arena.Rules
	tanks  []planTank
	// held is the seat under the last press, or arena.Nobody.
	held             int
	turning, dragged bool
}

var (
	_ fyne.Draggable    = (*plan)(nil)
	_ desktop.Mouseable = (*plan)(nil)
)

func newPlan(selected func(int), placed func(int, arena.Start)) *plan {
	p := &plan{selected: selected, placed: placed, rules: arena.StandardRules(), held: arena.Nobody}
	p.ExtendBaseWidget(p)
	return p
}

func (p *plan) show(rules arena.Rules, tanks []planTank) {
	p.rules, p.tanks = rules, tanks
	if p.held >= len(tanks) {
		p.held = arena.Nobody
	}
	p.Refresh()
}

// view is where the field's corner is, and its scale.
func (p *plan) view() (corner fyne.Position, zoom float64) {
	room := p.Size().Max(p.MinSize())
	zoom = min(float64(room.Width-2*planMargin)/p.rules.Width, float64(room.Height-2*planMargin)/p.rules.Height)
	return fyne.NewPos((room.Width-float32(p.rules.Width*zoom))/2, (room.Height-float32(p.rules.Height*zoom))/2), zoom
}

func (p *plan) centre(t planTank) fyne.Position {
	corner, zoom := p.view()
	return corner.AddXY(float32(t.X*zoom), float32(t.Y*zoom))
}

func (p *plan) handle(t planTank) fyne.Position {
	ahead := arena.Direction(t.Heading)
	return p.centre(t).AddXY(float32(ahead.X*handleReach), float32(ahead.Y*handleReach))
}

func (p *plan) MouseDown(event *desktop.MouseEvent) {
	p.held, p.dragged = arena.Nobody, false
	nearest := float64(tankRadius + 2)
	for seat, t := range p.tanks {
		for part, at := range []fyne.Position{p.centre(t), p.handle(t)} {
			if away := math.Hypot(float64(at.X-event.Position.X), float64(at.Y-event.Position.Y)); away < nearest {
				nearest, p.held, p.turning = away, seat, part == 1
			}
		}
	}
	if p.held != arena.Nobody {
		p.selected(p.held)
	}
}

func (p *plan) MouseUp(*desktop.MouseEvent) {}

// Dragged keeps the tank on the field, and off the others that are fixed.
func (p *plan) Dragged(event *fyne.DragEvent) {
	if p.held == arena.Nobody {
		return
	}
	corner, zoom := p.view()
	moved := p.tanks[p.held]
	if p.turning {
		toward := event.Position.Subtract(p.centre(moved))
		moved.Heading = math.Atan2(float64(toward.X), float64(-toward.Y))*180/math.Pi + 360
	} else {
		moved.Point = arena.Point{X: float64(event.Position.X-corner.X) / zoom, Y: float64(event.Position.Y-corner.Y) / zoom}
	}
	moved.Point = p.rules.Inside(arena.Point{X: math.Round(moved.X), Y: math.Round(moved.Y)})
	moved.Heading, moved.fixed = math.Mod(math.Round(moved.Heading/headingStep)*headingStep, 360), true
	others := slices.Delete(slices.Clone(p.tanks), p.held, p.held+1)
	if !slices.ContainsFunc(others, func(t planTank) bool { return t.fixed && arena.Overlap(t.Point, moved.Point) }) {
		p.tanks[p.held], p.dragged = moved, true
		p.Refresh()
	}
}

func (p *plan) DragEnd() {
	if p.held != arena.Nobody && p.dragged {
		p.placed(p.held, p.tanks[p.held].Start)
	}
}

func (p *plan) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(p, controls.Fixed(planHeight/2, planHeight), p.draw)
}

func (p *plan) draw(s *controls.Scene, _ fyne.Size) {
	corner, zoom := p.view()
	field := paint.Rect(corner.X, corner.Y, float32(p.rules.Width*zoom), float32(p.rules.Height*zoom))
	floor := s.Rectangle(field, color.NRGBA{0x2a, 0x30, 0x40, 0xff})
	floor.StrokeColor, floor.StrokeWidth = color.Gray{0x80}, 1
	around := func(o fyne.CanvasObject, at fyne.Position, radius float32) {
		s.Place(o, paint.Rect(at.X-radius, at.Y-radius, 2*radius, 2*radius))
	}
	for seat, t := range p.tanks {
		ink, _ := t.color.NRGBA()
		body := &canvas.Circle{FillColor: floor.FillColor, StrokeColor: ink, StrokeWidth: 2}
		number := canvas.NewText(strconv.Itoa(seat+1), color.White)
		number.Alignment, number.TextSize, number.TextStyle.Bold = fyne.TextAlignCenter, 11, true
		if t.fixed {
			body.FillColor, number.Color = ink, color.Black
		}
		s.Add(&canvas.Line{StrokeColor: ink, StrokeWidth: 2, Position1: p.centre(t), Position2: p.handle(t)})
		around(canvas.NewCircle(ink), p.handle(t), handleRadius)
		around(body, p.centre(t), tankRadius)
		around(number, p.centre(t), tankRadius)
	}
}
