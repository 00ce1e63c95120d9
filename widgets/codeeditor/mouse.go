package codeeditor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

var (
	_ desktop.Mouseable      = (*textArea)(nil)
	_ desktop.Cursorable     = (*textArea)(nil)
	_ fyne.Draggable         = (*textArea)(nil)
	_ fyne.SecondaryTappable = (*textArea)(nil)
	_ fyne.Tappable          = (*view)(nil)
	_ fyne.Scrollable        = (*view)(nil)
	_ desktop.Cursorable     = (*view)(nil)
)

// textArea is as large as the text, draws nothing, and takes the mouse.
type textArea struct {
	widget.BaseWidget
	view   *view
	extent fyne.Size

	// Clicks are counted here because Fyne holds every tap back to see whether it is double.
	clicks    int
	clickedAt time.Time
	clicked   position
	// grabbed is what the last press selected, which a drag extends.
	grabbed  textRange
	dragging bool
}

func (a *textArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (a *textArea) MinSize() fyne.Size     { return a.extent }
func (a *textArea) Cursor() desktop.Cursor { return desktop.TextCursor }

func (a *textArea) inView(at fyne.Position) fyne.Position {
	return at.Subtract(a.view.scroll.Offset).Add(a.view.scroll.Position())
}

func (a *textArea) MouseDown(event *desktop.MouseEvent) {
	e, at := a.view.editor, a.inView(event.Position)
	a.dragging = false
	if i, ok := a.view.suggestionAt(at); ok {
		e.accept(e.suggestions.items[i])
		return
	}
	e.focus()
	place := a.view.placeAt(at)
	if event.Button != desktop.MouseButtonPrimary {
		if selection := e.selection(); place.Before(selection.From) || selection.To.Before(place) {
			e.moveTo(place, false)
		}
		return
	}
	if place != a.clicked || time.Since(a.clickedAt) > fyne.CurrentApp().Driver().DoubleTapDelay() {
		a.clicks = 0
	}
	a.clicks, a.clicked, a.clickedAt = a.clicks%3+1, place, time.Now()
	a.grabbed, a.dragging = a.unitAt(place), true
	if event.Modifier&fyne.KeyModifierShift != 0 {
		a.grabbed = between(e.anchor, e.anchor)
	}
	a.extendTo(place)
}

// unitAt is what one, two or three clicks select.
func (a *textArea) unitAt(place position) textRange {
	switch a.clicks {
	case 2:
		return a.view.editor.buffer.Run(place)
	case 3:
		return a.view.editor.buffer.WholeLine(place.Line)
	default:
		return between(place, place)
	}
}

func (a *textArea) extendTo(place position) {
	e := a.view.editor
	// The text may have changed under a held button, so what was grabbed is held within it.
	if unit := a.unitAt(place); unit.From.Before(a.grabbed.From) {
		e.selectFrom(e.buffer.Clamp(a.grabbed.To), unit.From)
	} else {
		e.selectFrom(e.buffer.Clamp(a.grabbed.From), unit.To)
	}
}

func (a *textArea) Dragged(event *fyne.DragEvent) {
	if a.dragging {
		a.extendTo(a.view.placeAt(a.inView(event.Position)))
	}
}

func (a *textArea) MouseUp(*desktop.MouseEvent) {}
func (a *textArea) DragEnd()                    {}

func (a *textArea) TappedSecondary(event *fyne.PointEvent) {
	e := a.view.editor
	if c := controls.CanvasOf(e); c != nil {
		widget.ShowPopUpMenuAtPosition(e.menu(), c, event.AbsolutePosition)
	}
}

// Tapped sets a breakpoint. The view gets the mouse only over the gutter, since the scroller covers the rest.
func (v *view) Tapped(event *fyne.PointEvent) {
	if event.Position.X < v.gutterWidth() {
		v.editor.toggleBreakpoint(v.lineAt(event.Position.Y) + 1)
	}
}

func (v *view) Cursor() desktop.Cursor           { return desktop.PointerCursor }
func (v *view) Scrolled(event *fyne.ScrollEvent) { v.scroll.Scrolled(event) }
