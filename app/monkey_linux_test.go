package app

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/widgets/widgettest"
)

// The variables that tell the monkey how long to go on, and how.
const (
	actionsVariable = "MONKEY_ACTIONS"
	seedVariable    = "MONKEY_SEED"
)

func TestAMonkeyBreaksNothingAndAllItDidUndoes(t *testing.T) {
	for i, example := range []examples.ID{examples.Starter, "campaign"} {
		home := t.TempDir()
		editor := editorOn(t, home, "monkey", saveExample(t, home, example))
		editor.Env = slices.Insert(editor.Env, 0, actionsVariable+"="+strconv.Itoa(monkeyActions/2),
			seedVariable+"="+strconv.Itoa(i+1))
		succeed(t, editor, "undone to the first bytes")
	}
}

// monkey uses whatever widgets are in view. It runs on the UI thread.
type monkey struct {
	*probe
	*rand.Rand
}

func pick[T any](m monkey, from []T) T { return from[m.IntN(len(from))] }

func monkeyAround(p *probe) {
	actions, _ := strconv.Atoi(os.Getenv(actionsVariable))
	seed, _ := strconv.ParseUint(os.Getenv(seedVariable), 10, 64)
	doc := p.Env().Doc
	var first, last []byte
	fyne.DoAndWait(func() { first, _ = doc.Project().Encode() })
	for i := range uint64(actions) {
		// Each action has its own stream, so one that has to wait draws the same choices again.
		p.until("the monkey's target painted", func() bool { return monkey{p, rand.New(rand.NewPCG(seed, i))}.act() })
	}
	steps := 0
	fyne.DoAndWait(func() {
		p.closeOverlays()
		p.canvas().Unfocus()
		doc.Commit()
		for _, more := doc.UndoLabel(); more; _, more = doc.UndoLabel() {
			if err := doc.Undo(); err != nil {
				panic(err)
			}
			steps++
		}
		last, _ = doc.Project().Encode()
	})
	if steps == 0 || !bytes.Equal(first, last) {
		panic(fmt.Sprint("after undoing ", steps, " steps the project is not as it was"))
	}
	fmt.Println(steps, "steps undone to the first bytes")
}

// act reports false if its target is not yet on the screen.
func (m monkey) act() bool {
	// The monkey is kept out of the file system.
	if strings.Contains(widgettest.Text(widgettest.Front(m.canvas())), m.Env().Tr.T("picker.home")) &&
		m.canvas().Overlays().Top() != nil {
		m.closeOverlays()
	}
	switch roll := m.IntN(100); {
	case roll < 4:
		m.closeOverlays()
		m.Reveal(m.somewhere())
	case roll < 9 && m.canvas().Overlays().Top() == nil:
		m.useMenu()
	case roll < 35 && m.canvas().Focused() != nil:
		m.typeInto(m.canvas().Focused())
	default:
		return m.point()
	}
	return true
}

func (p *probe) closeOverlays() {
	for _, overlay := range slices.Backward(slices.Clone(p.canvas().Overlays().List())) {
		overlay.Hide()
		p.canvas().Overlays().Remove(overlay)
	}
}

// somewhere is a pane, or something inside one.
func (m monkey) somewhere() content.Path {
	path := pick(m, m.Places())
	for n, _ := m.Env().Doc.Project().At(path); n != nil && m.IntN(3) > 0; {
		children := slices.Collect(n.Children())
		if len(children) == 0 {
			break
		}
		n = pick(m, children)
		path = n.Path()
	}
	return path
}

// useMenu keeps to Edit and Play.
func (m monkey) useMenu() {
	item := pick(m, pick(m, m.Env().Window.MainMenu().Items[1:3]).Items)
	for item.ChildMenu != nil {
		item = pick(m, item.ChildMenu.Items)
	}
	if item.Action != nil && !item.Disabled {
		item.Action()
	}
}

func (m monkey) typeInto(focused fyne.Focusable) {
	if m.IntN(2) == 0 {
		for _, r := range pick(m, []string{"0", "7", "-1", "2.5", "999999999999", "a b", "용", `"<=`, "}", "w"}) {
			focused.TypedRune(r)
		}
		return
	}
	key := &fyne.KeyEvent{Name: pick(m, []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyEscape, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft,
		fyne.KeyRight, fyne.KeySpace,
	})}
	if keyable, ok := focused.(desktop.Keyable); ok {
		keyable.KeyDown(key)
		defer keyable.KeyUp(key)
	}
	focused.TypedKey(key)
}

// point uses a widget once it is painted. Before that a person cannot see it, and Fyne's own
// entries and lists of choices have no canvas to open their menus on.
func (m monkey) point() bool {
	var targets []fyne.CanvasObject
	widgettest.Visit(widgettest.Front(m.canvas()), func(o fyne.CanvasObject, _ fyne.Position) {
		_, taps := o.(fyne.Tappable)
		_, presses := o.(desktop.Mouseable)
		off, ok := o.(fyne.Disableable)
		if (taps || presses) && (!ok || !off.Disabled()) {
			// A canvas is worth more clicks than a button.
			targets = append(targets, slices.Repeat([]fyne.CanvasObject{o}, 1+int(o.Size().Width*o.Size().Height)/10_000)...)
		}
	})
	if len(targets) == 0 {
		m.closeOverlays()
		return true
	}
	target := pick(m, targets)
	painted := fyne.CurrentApp().Driver().CanvasForObject(target) != nil
	if painted {
		m.press(target)
	}
	return painted
}

// press clicks, right-clicks or drags on a widget, with the events that the driver would send.
func (m monkey) press(target fyne.CanvasObject) {
	within := func() fyne.PointEvent {
		at := fyne.NewPos(m.Float32()*target.Size().Width, m.Float32()*target.Size().Height)
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(target)
		return fyne.PointEvent{Position: at, AbsolutePosition: corner.Add(at)}
	}
	event := &desktop.MouseEvent{PointEvent: within(), Button: desktop.MouseButtonPrimary}
	if second, ok := target.(fyne.SecondaryTappable); ok && m.IntN(8) == 0 {
		second.TappedSecondary(&event.PointEvent)
		return
	}
	if focusable, ok := target.(fyne.Focusable); !ok || focusable != m.canvas().Focused() {
		m.canvas().Unfocus()
	}
	if hoverable, ok := target.(desktop.Hoverable); ok {
		hoverable.MouseIn(event)
		defer hoverable.MouseOut()
	}
	pressable, presses := target.(desktop.Mouseable)
	if presses {
		pressable.MouseDown(event)
	}
	draggable, drags := target.(fyne.Draggable)
	if drags = drags && m.IntN(2) == 0; drags {
		for range 3 {
			to := within()
			moved := to.Position.Subtract(event.Position)
			draggable.Dragged(&fyne.DragEvent{PointEvent: to, Dragged: fyne.NewDelta(moved.X, moved.Y)})
			event.PointEvent = to
		}
	}
	if presses {
		pressable.MouseUp(event)
	}
	if tappable, ok := target.(fyne.Tappable); drags {
		draggable.DragEnd()
	} else if ok {
		tappable.Tapped(&event.PointEvent)
	}
}
