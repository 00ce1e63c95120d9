package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/runtime/content"
	"playbench/widgets/controls"
)

var (
	_ fyne.Draggable     = (*caption)(nil)
	_ desktop.Cursorable = (*caption)(nil)
)

// bindLabels has a drag across a number's own label change it, and across its line's label if it is first in the line.
func (f *Form) bindLabels(l *line, n *content.Node, field *controls.NumberField) {
	if own := f.parts[f.keyOf(n, "label")]; own != nil {
		own.object.(*caption).number = field
	}
	if l.label != nil && len(l.cells) == 0 {
		l.label.number = field
	}
}

func (c *caption) Cursor() desktop.Cursor {
	if c.number == nil {
		return desktop.DefaultCursor
	}
	return desktop.HResizeCursor
}

func (c *caption) Dragged(event *fyne.DragEvent) {
	if c.number != nil {
		c.explain(c, "") // The help would cover what the drag changes.
		c.number.Scrub(event.Dragged.DX)
	}
}

// DragEnd counts a drag on any other label as a click by an unsteady hand.
func (c *caption) DragEnd() {
	if c.number != nil {
		c.number.EndScrub()
	} else {
		c.Tapped(nil)
	}
}
