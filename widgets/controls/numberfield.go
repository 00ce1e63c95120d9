package controls

import (
	"cmp"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// bigStep is how many steps Page Up and Page Down take.
const bigStep = 10

// NumberOptions describes the number.
type NumberOptions struct {
	Min, Max float64
	// Step is 1 if left out.
	Step float64
	Unit string
	// Parse reads what is typed, or says why it will not do.
	Parse func(typed string) (float64, error)
}

// Stepped is the value that is some steps from another, within the range.
func (o NumberOptions) Stepped(value float64, steps int) float64 {
	const places = 1e6 // Keeps 0.1 + 0.2 from showing its binary error.
	value = math.Round((value+float64(steps)*cmp.Or(o.Step, 1))*places) / places
	if value == 0 {
		value = 0 // Not the negative zero, which prints its sign.
	}
	return min(max(value, o.Min), o.Max)
}

// NumberField is a number that is typed, stepped or dragged.
type NumberField struct {
	TextField
	// OnValue is given each valid value as it is typed, stepped or dragged to.
	OnValue func(value float64)
	// OnProblem, unless nil, is told why the text is not valid, and nil once it is again.
	OnProblem func(err error)
	// OnDragEnd, unless nil, is called when a drag is let go.
	OnDragEnd func()
	// OnMenu, unless nil, answers a right click at a place in the window.
	OnMenu func(at fyne.Position)

	options NumberOptions
	value   float64
	invalid bool
	scrub   *Scrub // nil except during a drag
	// entering is whether the press of the mouse button gave the field the keyboard.
	entering bool
}

// NewNumberField returns a field that shows its minimum.
func NewNumberField(options NumberOptions) *NumberField {
	f := &NumberField{options: options, value: options.Min}
	f.ExtendBaseWidget(f)
	// An entry that scrolls would keep the wheel from the form around it.
	f.Wrapping, f.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	arrows := &handle{field: f}
	arrows.ExtendBaseWidget(arrows)
	f.Text, f.OnChanged, f.ActionItem = FormatNumber(f.value), f.typed, arrows
	return f
}

// FormatNumber writes a number as a field shows it.
func FormatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Value is the last valid value.
func (f *NumberField) Value() float64 { return f.value }

// SetValue shows a value without calling OnValue. If it is the field's value
// already, what is being typed is left alone.
func (f *NumberField) SetValue(value float64) { Change(&f.value, value, f.Revert) }

// Revert puts the last valid value in place of what was typed.
func (f *NumberField) Revert() {
	f.Display(FormatNumber(f.value))
	f.report(nil)
}

// FocusGained selects the number, so that after Tab typing replaces it.
func (f *NumberField) FocusGained() {
	f.TextField.FocusGained()
	f.SelectAll()
}

// MouseDown implements [desktop.Mouseable].
func (f *NumberField) MouseDown(event *desktop.MouseEvent) {
	window := fyne.CurrentApp().Driver().CanvasForObject(f)
	f.entering = window != nil && window.Focused() != f
	f.TextField.MouseDown(event)
}

// MouseUp selects the number after the click that enters the field. A further click places the caret.
func (f *NumberField) MouseUp(event *desktop.MouseEvent) {
	f.TextField.MouseUp(event)
	if f.entering && f.SelectedText() == "" {
		f.SelectAll()
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (f *NumberField) TappedSecondary(event *fyne.PointEvent) {
	if f.OnMenu != nil {
		f.OnMenu(event.AbsolutePosition)
	} else {
		f.TextField.TappedSecondary(event)
	}
}

// TypedKey implements [fyne.Focusable].
func (f *NumberField) TypedKey(event *fyne.KeyEvent) {
	steps := map[fyne.KeyName]int{fyne.KeyUp: 1, fyne.KeyDown: -1, fyne.KeyPageUp: bigStep, fyne.KeyPageDown: -bigStep}
	if by, ok := steps[event.Name]; ok {
		f.step(by)
		return
	}
	if event.Name == fyne.KeyEscape {
		f.Revert()
	}
	f.TextField.TypedKey(event)
}

// Scrub changes the number by a further distance of a drag, until [NumberField.EndScrub].
func (f *NumberField) Scrub(distance float32) {
	if f.scrub == nil {
		f.scrub = &Scrub{}
	}
	if steps := f.scrub.Steps(distance); steps != 0 {
		f.step(steps)
	}
}

// Scrubbing reports whether the number is being dragged.
func (f *NumberField) Scrubbing() bool { return f.scrub != nil }

// EndScrub lets go of a drag.
func (f *NumberField) EndScrub() {
	f.scrub = nil
	if f.OnDragEnd != nil {
		f.OnDragEnd()
	}
}

func (f *NumberField) typed(text string) {
	value, err := f.options.Parse(text)
	f.report(err)
	if err == nil {
		f.value = value
		f.OnValue(value)
	}
}

func (f *NumberField) report(err error) {
	was := f.invalid
	f.invalid = err != nil
	if (was || f.invalid) && f.OnProblem != nil {
		f.OnProblem(err)
	}
}

func (f *NumberField) step(steps int) {
	// Reverting tells the owner that a problem is over, and it may then set the old value again.
	value := f.options.Stepped(f.value, steps)
	f.Revert()
	f.SetValue(value)
	f.OnValue(value)
}
