package codeeditor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

var (
	_ desktop.Mouseable      = (*textArea)(nil)
	_ desktop.Cursorable     = (*textArea)(nil)
	_ fyne.Draggable         = (*textArea)(nil)
	_ fyne.SecondaryTappable = (*textArea)(nil)
	_ fyne.Tappable          = (*gutter)(nil)
	_ fyne.Scrollable        = (*gutter)(nil)
	_ desktop.Cursorable     = (*gutter)(nil)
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

func newTextArea(v *view) *textArea {
	s := &textArea{view: v}
	s.ExtendBaseWidget(s)
	return s
}

func (s *textArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (s *textArea) MinSize() fyne.Size     { return s.extent }
func (s *textArea) Cursor() desktop.Cursor { return desktop.TextCursor }

func (s *textArea) inView(at fyne.Position) fyne.Position {
	return at.Subtract(s.view.scroll.Offset).Add(s.view.scroll.Position())
}

func (s *textArea) MouseDown(event *desktop.MouseEvent) {
	e, at := s.view.editor, s.inView(event.Position)
	s.dragging = false
	if i, ok := s.view.suggestionAt(at); ok {
		e.accept(e.suggestions.items[i])
		return
	}
	e.focus()
	place := s.view.placeAt(at)
	if event.Button != desktop.MouseButtonPrimary {
		if selection := e.selection(); place.Before(selection.From) || selection.To.Before(place) {
			e.moveTo(place, false)
		}
		return
	}
	if place != s.clicked || time.Since(s.clickedAt) > fyne.CurrentApp().Driver().DoubleTapDelay() {
		s.clicks = 0
	}
	s.clicks, s.clicked, s.clickedAt = s.clicks%3+1, place, time.Now()
	s.grabbed, s.dragging = s.unitAt(place), true
	if event.Modifier&fyne.KeyModifierShift != 0 {
		s.grabbed = between(e.anchor, e.anchor)
	}
	s.extendTo(place)
}

// unitAt is what one, two or three clicks select.
func (s *textArea) unitAt(place position) textRange {
	switch s.clicks {
	case 2:
		return s.view.editor.buffer.Run(place)
	case 3:
		return s.view.editor.buffer.WholeLine(place.Line)
	default:
		return between(place, place)
	}
}

func (s *textArea) extendTo(place position) {
	e := s.view.editor
	// The text may have changed under a held button, so what was grabbed is held within it.
	if unit := s.unitAt(place); unit.From.Before(s.grabbed.From) {
		e.selectFrom(e.buffer.Clamp(s.grabbed.To), unit.From)
	} else {
		e.selectFrom(e.buffer.Clamp(s.grabbed.From), unit.To)
	}
}

func (s *textArea) Dragged(event *fyne.DragEvent) {
	if s.dragging {
		s.extendTo(s.view.placeAt(s.inView(event.Position)))
	}
}

func (s *textArea) MouseUp(*desktop.MouseEvent) {}
func (s *textArea) DragEnd()                    {}

func (s *textArea) TappedSecondary(event *fyne.PointEvent) {
	e := s.view.editor
	if c := controls.CanvasOf(e); c != nil {
		widget.ShowPopUpMenuAtPosition(e.menu(), c, event.AbsolutePosition)
	}
}

// gutter lies over the line numbers, where a click sets a breakpoint.
type gutter struct {
	widget.BaseWidget
	view *view
}

func newGutter(v *view) *gutter {
	g := &gutter{view: v}
	g.ExtendBaseWidget(g)
	return g
}

func (g *gutter) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (g *gutter) Cursor() desktop.Cursor           { return desktop.PointerCursor }
func (g *gutter) Scrolled(event *fyne.ScrollEvent) { g.view.scroll.Scrolled(event) }

func (g *gutter) Tapped(event *fyne.PointEvent) {
	g.view.editor.toggleBreakpoint(g.view.lineAt(event.Position.Y) + 1)
}
