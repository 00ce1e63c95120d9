package codeeditor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/codeeditor/internal/text"
)

var (
	_ desktop.Mouseable      = (*sheet)(nil)
	_ desktop.Cursorable     = (*sheet)(nil)
	_ fyne.Draggable         = (*sheet)(nil)
	_ fyne.SecondaryTappable = (*sheet)(nil)
	_ fyne.Tappable          = (*gutter)(nil)
	_ fyne.Scrollable        = (*gutter)(nil)
	_ desktop.Cursorable     = (*gutter)(nil)
)

// sheet is as large as the text, draws nothing, and takes the mouse.
type sheet struct {
	widget.BaseWidget
	view   *view
	extent fyne.Size

	// Clicks are counted here because Fyne holds every tap back to see whether it is double.
	clicks    int
	clickedAt time.Time
	clicked   text.Place
	// grabbed is what the last press selected, which a drag extends.
	grabbed  text.Span
	dragging bool
}

func newSheet(v *view) *sheet {
	s := &sheet{view: v}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (s *sheet) MinSize() fyne.Size     { return s.extent }
func (s *sheet) Cursor() desktop.Cursor { return desktop.TextCursor }

func (s *sheet) inView(at fyne.Position) fyne.Position {
	return at.Subtract(s.view.scroll.Offset).Add(s.view.scroll.Position())
}

func (s *sheet) MouseDown(event *desktop.MouseEvent) {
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
		s.grabbed = text.Between(e.anchor, e.anchor)
	}
	s.extendTo(place)
}

// unitAt is what one, two or three clicks select.
func (s *sheet) unitAt(place text.Place) text.Span {
	switch s.clicks {
	case 2:
		return s.view.editor.buffer.Run(place)
	case 3:
		return s.view.editor.buffer.WholeLine(place.Line)
	default:
		return text.Between(place, place)
	}
}

func (s *sheet) extendTo(place text.Place) {
	e := s.view.editor
	// The text may have changed under a held button, so what was grabbed is held within it.
	if unit := s.unitAt(place); unit.From.Before(s.grabbed.From) {
		e.selectFrom(e.buffer.Hold(s.grabbed.To), unit.From)
	} else {
		e.selectFrom(e.buffer.Hold(s.grabbed.From), unit.To)
	}
}

func (s *sheet) Dragged(event *fyne.DragEvent) {
	if s.dragging {
		s.extendTo(s.view.placeAt(s.inView(event.Position)))
	}
}

func (s *sheet) MouseUp(*desktop.MouseEvent) {}
func (s *sheet) DragEnd()                    {}

func (s *sheet) TappedSecondary(event *fyne.PointEvent) {
	e := s.view.editor
	if c := e.canvas(); c != nil {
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
