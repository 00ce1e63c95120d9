package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Draggable     = (*NumberLabel)(nil)
	_ desktop.Cursorable = (*NumberLabel)(nil)
)

// dragPerStep is how far the pointer moves for one step of a number.
const dragPerStep = 4

// Scrub turns the distance of a drag into the steps of a number. The zero value is at the start of a drag.
type Scrub struct {
	rest float32 // what is left over after whole steps
}

// Steps is how many steps a further distance is worth: ten times as many while Shift is held.
func (s *Scrub) Steps(distance float32) int {
	s.rest += distance
	steps := int(s.rest / dragPerStep)
	s.rest -= float32(steps) * dragPerStep
	if Held(fyne.KeyModifierShift) {
		return steps * bigStep
	}
	return steps
}

// NumberLabel names a number, which a drag across it changes.
type NumberLabel struct {
	widget.Label
	field *NumberField
}

// NewNumberLabel returns the label of a field.
func NewNumberLabel(text string, field *NumberField) *NumberLabel {
	l := &NumberLabel{field: field}
	l.Text = text
	l.ExtendBaseWidget(l)
	return l
}

func (l *NumberLabel) Cursor() desktop.Cursor        { return desktop.HResizeCursor }
func (l *NumberLabel) Dragged(event *fyne.DragEvent) { l.field.Scrub(event.Dragged.DX) }
func (l *NumberLabel) DragEnd()                      { l.field.EndScrub() }
