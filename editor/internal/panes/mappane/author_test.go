package mappane

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// author works the pane with a mouse and a keyboard.
type author struct {
	*panetest.Bench
	t      testing.TB
	pane   *mapPane
	window fyne.Canvas
}

func openProject(t testing.TB, p *content.Project) *author {
	t.Helper()
	bench := panetest.New(t, p)
	a := &author{Bench: bench, t: t, pane: New(bench.Env).(*mapPane), window: bench.Env.Window.Canvas()}
	bench.Host(a.pane, content.MapPath(p.Defaults.Map))
	return a
}

// openRows opens the starter with other cells in its first map.
func openRows(t *testing.T, rows ...string) *author {
	t.Helper()
	return openProject(t, contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/maps/classic/cells", rows) }))
}

func (a *author) event(x, y int) fyne.PointEvent {
	return fyne.PointEvent{Position: a.pane.board.canvas.PositionOf(image.Pt(x, y))}
}

// hold presses in the first cell of some x, y pairs, and moves through the rest.
func (a *author) hold(cells ...int) {
	grid := a.pane.board.canvas
	grid.MouseDown(&desktop.MouseEvent{PointEvent: a.event(cells[0], cells[1]), Button: desktop.MouseButtonPrimary})
	for i := 2; i < len(cells); i += 2 {
		grid.Dragged(&fyne.DragEvent{PointEvent: a.event(cells[i], cells[i+1])})
	}
}

func (a *author) release() { a.pane.board.canvas.MouseUp(&desktop.MouseEvent{}) }

func (a *author) drag(cells ...int) {
	a.hold(cells...)
	a.release()
}

func (a *author) rightClick(x, y int, item string) {
	event := a.event(x, y)
	a.pane.board.canvas.TappedSecondary(&event)
	a.tap(item)
}

func (a *author) key(key fyne.KeyName) { a.pane.board.canvas.TypedKey(&fyne.KeyEvent{Name: key}) }

func (a *author) tap(words string) {
	a.t.Helper()
	widgettest.Tap(a.t, a.window, words)
}

// button finds an icon by what the status line calls it.
func (a *author) button(name string) *controls.IconButton {
	for _, button := range widgettest.All[*controls.IconButton](a.pane.Content()) {
		button.MouseIn(nil)
		named := strings.HasPrefix(a.pane.board.status.label.Text, name)
		if button.MouseOut(); named {
			return button
		}
	}
	return nil
}

func (a *author) press(names ...string) {
	a.t.Helper()
	for _, name := range names {
		button := a.button(name)
		if button == nil {
			a.t.Fatalf("no button is called %s", name)
		}
		test.Tap(button)
	}
}

func (a *author) undo() {
	if err := a.Env.Doc.Undo(); err != nil {
		a.t.Fatal(err)
	}
}

func (a *author) wantRows(want string) {
	a.t.Helper()
	if got := strings.Join(a.pane.board.current().Cells.Rows(), "/"); got != want || len(a.Errors) > 0 {
		a.t.Fatalf("got %s, want %s; errors: %v", got, want, a.Errors)
	}
}

func (a *author) wantMonsters(want ...image.Point) {
	a.t.Helper()
	objects := a.pane.board.current().Objects
	for _, cell := range want {
		if o := objects.At(cell); o == nil || o.Monster != a.Env.Doc.Project().Defaults.Boss {
			a.t.Errorf("the cell %v holds %+v", cell, o)
		}
	}
	if len(objects) != len(want) {
		a.t.Errorf("got %d objects, want %d", len(objects), len(want))
	}
}

func (a *author) wantText(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.window)); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in: %s", words, text)
	}
}

// chooseBoss picks the starter's boss monster in a picker.
func (a *author) chooseBoss(picker *holdingPicker) {
	a.t.Helper()
	project := a.Env.Doc.Project()
	test.Tap(picker.object)
	a.tap(a.Env.Tr.Text(project.Monsters.Find(project.Defaults.Boss).Name))
}

// picture is the pixels of the board.
func (a *author) picture() []byte {
	grid := a.pane.board.canvas
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(grid)
	whole, part := a.window.Capture().(*image.NRGBA), []byte(nil)
	for y := range int(grid.Size().Height) {
		part = append(part, whole.Pix[whole.PixOffset(int(at.X), int(at.Y)+y):][:4*int(grid.Size().Width)]...)
	}
	return part
}
