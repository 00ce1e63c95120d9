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
)

// The measures of the board, on the screen.
const (
	boardHeight = 200
	// boardMargin is room for the handle of a tank that stands at a wall.
	boardMargin  = 12
	tokenRadius  = 10
	handleReach  = 22
	handleRadius = 4
	// headingStep, in degrees, makes it easy to face straight along a wall.
	headingStep = 5
)

// token is a tank on the board. One that is not fixed stands where the seed puts it.
type token struct {
	arena.Start
	color content.Color
	fixed bool
}

// board is a plan of the field, on which tanks are dragged to their starts and turned by a handle.
type board struct {
	widget.BaseWidget
	touched func(seat int)
	// placed is told when a drag ends, since every edit restarts the match.
	placed func(seat int, at arena.Start)
	rules  arena.Rules
	tokens []token
	// held is the seat under the last press, or arena.Nobody.
	held             int
	turning, dragged bool
}

var (
	_ fyne.Draggable    = (*board)(nil)
	_ desktop.Mouseable = (*board)(nil)
)

func newBoard(touched func(int), placed func(int, arena.Start)) *board {
	b := &board{touched: touched, placed: placed, rules: arena.StandardRules(), held: arena.Nobody}
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(rules arena.Rules, tokens []token) {
	if b.rules, b.tokens = rules, tokens; b.held >= len(tokens) {
		b.held = arena.Nobody
	}
	b.Refresh()
}

// view is where the field's corner is, and its scale.
func (b *board) view() (corner fyne.Position, zoom float64) {
	room := b.Size().Max(b.MinSize())
	zoom = min(float64(room.Width-2*boardMargin)/b.rules.Width, float64(room.Height-2*boardMargin)/b.rules.Height)
	return fyne.NewPos((room.Width-float32(b.rules.Width*zoom))/2, (room.Height-float32(b.rules.Height*zoom))/2), zoom
}

func (b *board) centre(t token) fyne.Position {
	corner, zoom := b.view()
	return corner.AddXY(float32(t.X*zoom), float32(t.Y*zoom))
}

func (b *board) handle(t token) fyne.Position {
	ahead := arena.Direction(t.Heading)
	return b.centre(t).AddXY(float32(ahead.X*handleReach), float32(ahead.Y*handleReach))
}

func (b *board) MouseDown(event *desktop.MouseEvent) {
	b.held, b.dragged = arena.Nobody, false
	nearest := float64(tokenRadius + 2)
	for seat, t := range b.tokens {
		for part, at := range []fyne.Position{b.centre(t), b.handle(t)} {
			if away := math.Hypot(float64(at.X-event.Position.X), float64(at.Y-event.Position.Y)); away < nearest {
				nearest, b.held, b.turning = away, seat, part == 1
			}
		}
	}
	if b.held != arena.Nobody {
		b.touched(b.held)
	}
}

func (b *board) MouseUp(*desktop.MouseEvent) {}

// Dragged keeps the tank on the field, and off the others that are fixed.
func (b *board) Dragged(event *fyne.DragEvent) {
	if b.held == arena.Nobody {
		return
	}
	corner, zoom := b.view()
	moved := b.tokens[b.held]
	if b.turning {
		toward := event.Position.Subtract(b.centre(moved))
		moved.Heading = math.Atan2(float64(toward.X), float64(-toward.Y))*180/math.Pi + 360
	} else {
		moved.Point = arena.Point{X: float64(event.Position.X-corner.X) / zoom, Y: float64(event.Position.Y-corner.Y) / zoom}
	}
	moved.Point = b.rules.Inside(arena.Point{X: math.Round(moved.X), Y: math.Round(moved.Y)})
	moved.Heading, moved.fixed = math.Mod(math.Round(moved.Heading/headingStep)*headingStep, 360), true
	others := slices.Delete(slices.Clone(b.tokens), b.held, b.held+1)
	if !slices.ContainsFunc(others, func(t token) bool { return t.fixed && arena.Overlap(t.Point, moved.Point) }) {
		b.tokens[b.held], b.dragged = moved, true
		b.Refresh()
	}
}

func (b *board) DragEnd() {
	if b.held != arena.Nobody && b.dragged {
		b.placed(b.held, b.tokens[b.held].Start)
	}
}

func (b *board) CreateRenderer() fyne.WidgetRenderer {
	return &boardRenderer{board: b, floor: &canvas.Rectangle{FillColor: color.NRGBA{0x2a, 0x30, 0x40, 0xff}, StrokeColor: color.Gray{0x80}, StrokeWidth: 1}}
}

type boardRenderer struct {
	board *board
	floor *canvas.Rectangle
	tanks []*tokenShapes
}

type tokenShapes struct {
	arm          canvas.Line
	handle, body canvas.Circle
	number       canvas.Text
}

func (r *boardRenderer) Destroy()           {}
func (r *boardRenderer) MinSize() fyne.Size { return fyne.NewSize(boardHeight/2, boardHeight) }
func (r *boardRenderer) Refresh()           { r.Layout(r.board.Size()) }

func (r *boardRenderer) Objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{r.floor}
	for _, s := range r.tanks {
		objects = append(objects, &s.arm, &s.handle, &s.body, &s.number)
	}
	return objects
}

func (r *boardRenderer) Layout(fyne.Size) {
	b := r.board
	corner, zoom := b.view()
	r.floor.Move(corner)
	r.floor.Resize(fyne.NewSize(float32(b.rules.Width*zoom), float32(b.rules.Height*zoom)))
	for len(r.tanks) < len(b.tokens) {
		r.tanks = append(r.tanks, &tokenShapes{number: canvas.Text{Alignment: fyne.TextAlignCenter, TextSize: 11, TextStyle: fyne.TextStyle{Bold: true}}})
	}
	r.tanks = r.tanks[:len(b.tokens)]
	around := func(o fyne.CanvasObject, at fyne.Position, radius float32) {
		o.Resize(fyne.NewSquareSize(2 * radius))
		o.Move(at.SubtractXY(radius, radius))
	}
	for seat, t := range b.tokens {
		s := r.tanks[seat]
		ink, _ := t.color.NRGBA()
		s.arm.StrokeColor, s.arm.StrokeWidth, s.arm.Position1, s.arm.Position2 = ink, 2, b.centre(t), b.handle(t)
		s.handle.FillColor, s.body.StrokeColor, s.body.StrokeWidth = ink, ink, 2
		s.body.FillColor, s.number.Color, s.number.Text = r.floor.FillColor, color.White, strconv.Itoa(seat+1)
		if t.fixed {
			s.body.FillColor, s.number.Color = ink, color.Black
		}
		around(&s.handle, b.handle(t), handleRadius)
		around(&s.body, b.centre(t), tokenRadius)
		around(&s.number, b.centre(t), tokenRadius)
	}
	for _, o := range r.Objects() {
		o.Refresh()
	}
}
