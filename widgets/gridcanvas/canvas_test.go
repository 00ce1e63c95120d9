package gridcanvas_test

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/widgets/gridcanvas"
)

// sheet is an owner that paints every cell in one colour, and records the rest.
type sheet struct {
	c                color.RGBA
	painted, pressed []image.Rectangle
	hovered          image.Point
}

func (s *sheet) Paint(surface gridcanvas.Surface, cells image.Rectangle) {
	s.painted = append(s.painted, cells)
	area := image.Rectangle{Min: cells.Min.Mul(surface.CellSize), Max: cells.Max.Mul(surface.CellSize)}.Add(surface.Origin)
	draw.Draw(surface.Image, area, image.NewUniform(s.c), image.Point{}, draw.Src)
}
func (s *sheet) Press(cell image.Point)        { s.pressed = append(s.pressed, gridcanvas.Cell(cell)) }
func (s *sheet) Hover(cell image.Point)        { s.hovered = cell }
func (*sheet) Drag(image.Point)                {}
func (*sheet) Release()                        {}
func (*sheet) Leave()                          {}
func (*sheet) Menu(image.Point, fyne.Position) {}
func (*sheet) Key(fyne.KeyName)                {}
func (*sheet) Shortcut(fyne.Shortcut)          {}

func show(t *testing.T, side int) (*gridcanvas.Canvas, *sheet, fyne.Canvas) {
	t.Helper()
	test.NewTempApp(t)
	owner := &sheet{c: color.RGBA{R: 200, A: 255}}
	grid := gridcanvas.New(owner)
	grid.SetGrid(image.Pt(side, side))
	window := test.NewTempWindow(t, grid)
	window.SetPadded(false)
	window.Resize(fyne.NewSquareSize(300))
	window.Canvas().Capture()
	owner.painted = nil
	return grid, owner, window.Canvas()
}

func mouse(at fyne.Position, button desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button}
}

func TestOnlyWhatChangedIsPaintedAgain(t *testing.T) {
	for _, side := range []int{8, 1024} {
		grid, owner, window := show(t, side)
		changed := image.Rect(0, 0, side/2, side/2)
		owner.c = color.RGBA{G: 200, A: 255}
		grid.SetMarks([]gridcanvas.Mark{{Cells: image.Rect(0, 0, 1, 1), Bold: true}})
		grid.Invalidate(changed)
		picture := window.Capture()
		if !slices.Equal(owner.painted, []image.Rectangle{changed}) {
			t.Errorf("side %d: painted %v", side, owner.painted)
		}
		for cell, wantGreen := range map[int]bool{side / 4: true, side * 3 / 4: false} {
			at := grid.PositionOf(image.Pt(cell, cell))
			if _, green, _, _ := picture.At(int(at.X), int(at.Y)).RGBA(); (green > 0) != wantGreen {
				t.Errorf("side %d: cell %d has green %d", side, cell, green)
			}
		}
	}
}

func TestAChangeMadeCloseUpShowsFromFarOut(t *testing.T) {
	grid, owner, window := show(t, 1024)
	grid.Reveal(image.Pt(5, 5))
	owner.c = color.RGBA{G: 200, A: 255}
	grid.Invalidate(image.Rect(500, 500, 600, 600))
	window.Capture()
	grid.Fit()
	at := grid.PositionOf(image.Pt(550, 550))
	if _, green, _, _ := window.Capture().At(int(at.X), int(at.Y)).RGBA(); green == 0 {
		t.Error("the overview is out of date")
	}
}

func TestTheWheelZoomsAboutThePointer(t *testing.T) {
	grid, owner, _ := show(t, 20)
	cell, next := image.Pt(3, 15), image.Pt(4, 15)
	at := grid.PositionOf(cell)
	before := grid.PositionOf(next).X - at.X
	for range 3 {
		grid.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.Delta{DY: 25}})
	}
	if after := grid.PositionOf(next).X - grid.PositionOf(cell).X; owner.hovered != cell || after <= before {
		t.Errorf("over %v, with cells of %v after %v", owner.hovered, after, before)
	}
}

func TestThreeKindsOfDragPanAndPressNothing(t *testing.T) {
	for name, begin := range map[string]func(*gridcanvas.Canvas) desktop.MouseButton{
		"middle": func(*gridcanvas.Canvas) desktop.MouseButton { return desktop.MouseButtonTertiary },
		"space": func(c *gridcanvas.Canvas) desktop.MouseButton {
			c.KeyDown(&fyne.KeyEvent{Name: fyne.KeySpace})
			return desktop.MouseButtonPrimary
		},
		"panning": func(c *gridcanvas.Canvas) desktop.MouseButton {
			c.Panning = true
			return desktop.MouseButtonPrimary
		},
	} {
		grid, owner, _ := show(t, 8)
		from := grid.PositionOf(image.Pt(2, 2))
		grid.MouseDown(mouse(from, begin(grid)))
		grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.AddXY(40, 20)}})
		grid.DragEnd()
		if got := grid.PositionOf(image.Pt(2, 2)); got != from.AddXY(40, 20) || len(owner.pressed) > 0 {
			t.Errorf("%s: went from %v to %v, and pressed %v", name, from, got, owner.pressed)
		}
	}
}

func TestClicksLandOnTheirCellAtTwiceTheScale(t *testing.T) {
	grid, owner, window := show(t, 8)
	window.(test.WindowlessCanvas).SetScale(2)
	window.Capture()
	grid.MouseDown(mouse(fyne.NewPos(280, 20), desktop.MouseButtonPrimary))
	if want := gridcanvas.Cell(image.Pt(7, 0)); !slices.Equal(owner.pressed, []image.Rectangle{want}) {
		t.Errorf("pressed %v", owner.pressed)
	}
}

func TestAClickOnTheMinimapMovesTheViewAndPaintsNothing(t *testing.T) {
	grid, owner, _ := show(t, 200)
	grid.SetMinimap(true)
	grid.Reveal(image.Pt(5, 5))
	grid.MouseDown(mouse(fyne.NewPos(300-6-26, 300-6-52), desktop.MouseButtonPrimary)) // Three quarters across, half way down.
	grid.DragEnd()
	grid.MouseMoved(mouse(fyne.NewPos(150, 150), 0))
	if owner.hovered != image.Pt(150, 100) || len(owner.pressed) > 0 {
		t.Errorf("the middle of the view is %v, and %v was pressed", owner.hovered, owner.pressed)
	}
}

func TestADragPastTheEdgePansTheView(t *testing.T) {
	grid, _, _ := show(t, 200)
	cell := image.Pt(100, 100)
	grid.Reveal(cell)
	before := grid.PositionOf(cell)
	grid.MouseDown(mouse(before, desktop.MouseButtonPrimary))
	grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(330, 150)}})
	if after := grid.PositionOf(cell); after.X >= before.X || after.Y != before.Y {
		t.Errorf("the cell went from %v to %v", before, after)
	}
}

func TestASheetThatLosesAllItsCellsAfterScrollingDrawsNoBars(t *testing.T) {
	test.NewTempApp(t)
	grid := gridcanvas.NewSheet(&sheet{})
	grid.SetGrid(image.Pt(200, 200))
	window := test.NewTempWindow(t, grid)
	window.SetPadded(false)
	window.Resize(fyne.NewSquareSize(300))
	window.Canvas().Capture()
	grid.Reveal(image.Pt(199, 199))
	window.Canvas().Capture()
	grid.SetGrid(image.Point{})
	picture := window.Canvas().Capture()
	if picture.At(150, 296) != picture.At(150, 150) || picture.At(296, 150) != picture.At(150, 150) {
		t.Error("an empty sheet has a scroll bar")
	}
}
