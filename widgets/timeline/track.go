package timeline

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Draggable         = (*track)(nil)
	_ fyne.Tappable          = (*track)(nil)
	_ fyne.SecondaryTappable = (*track)(nil)
	_ desktop.Hoverable      = (*track)(nil)
	_ desktop.Cursorable     = (*track)(nil)
	_ desktop.Mouseable      = (*track)(nil)
)

// part is a grip of one of a track's bars. The bar is -1 and the grip 0 for none.
type part struct {
	bar  int
	grip Grip
}

// drag is a drag in progress, which began at x and has since moved across.
type drag struct {
	part
	x, moved float32
}

// bars is what a [track] does to the bars that it shows.
type bars interface {
	partAt(at fyne.Position) part
	choose(bar int)
	menu(bar int, at fyne.Position)
	hover(bar int)
	// A drag begins on a bar, which is chosen next. It then moves, and is dropped.
	begin(d drag)
	move(d drag)
	drop(d drag)
}

// track is what the mouse does to the lanes of a [Timeline] and to a [SegmentBar].
type track struct {
	widget.BaseWidget
	bars    bars
	hovered part
	pressed *fyne.Position
	drag    *drag
}

func (t *track) Tapped(event *fyne.PointEvent) {
	if bar := t.bars.partAt(event.Position).bar; bar >= 0 {
		t.bars.choose(bar)
	}
}

func (t *track) TappedSecondary(event *fyne.PointEvent) {
	if bar := t.bars.partAt(event.Position).bar; bar >= 0 {
		t.bars.choose(bar)
		t.bars.menu(bar, event.AbsolutePosition)
	}
}

// MouseDown notes the press, because the first drag event may come a few pixels later.
func (t *track) MouseDown(event *desktop.MouseEvent) { t.pressed = new(event.Position) }
func (t *track) MouseUp(*desktop.MouseEvent)         { t.pressed = nil }

func (t *track) Dragged(event *fyne.DragEvent) {
	if t.drag == nil {
		start := *cmp.Or(t.pressed, new(event.Position.Subtract(event.Dragged)))
		d := drag{part: t.bars.partAt(start), x: start.X}
		if d.bar < 0 {
			t.pressed = &start // So that the drag does not begin again further on.
			return
		}
		t.bars.begin(d)
		t.drag = &d
		t.bars.choose(d.bar)
	}
	t.drag.moved = event.Position.X - t.drag.x
	if t.drag.grip != 0 {
		t.bars.move(*t.drag)
	}
}

func (t *track) DragEnd() {
	d := t.drag
	t.drag, t.pressed = nil, nil
	if d != nil {
		t.bars.drop(*d)
	}
}

func (t *track) MouseIn(event *desktop.MouseEvent)    { t.MouseMoved(event) }
func (t *track) MouseMoved(event *desktop.MouseEvent) { t.pointAt(t.bars.partAt(event.Position)) }
func (t *track) MouseOut()                            { t.pointAt(part{bar: -1}) }

func (t *track) pointAt(p part) {
	t.hovered.grip = p.grip
	if p.bar != t.hovered.bar && t.drag == nil {
		t.hovered.bar = p.bar
		t.bars.hover(p.bar)
	}
}

func (t *track) Cursor() desktop.Cursor {
	switch t.hovered.grip {
	case Start, End:
		return desktop.HResizeCursor
	case Middle:
		return desktop.PointerCursor
	default:
		return desktop.DefaultCursor
	}
}
