package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/widgets/controls"
)

const (
	// pickerRows is how many options show at once. With more there is a search.
	pickerRows  = 12
	pickerWidth = 260
	searchWidth = 560
)

// popUp is a picker's frame. It takes the keyboard unless something in it does.
type popUp struct {
	widget.BaseWidget
	frame *widget.PopUp
	body  fyne.CanvasObject
	// onKey, unless nil, gets the keys other than Escape.
	onKey func(key fyne.KeyName) bool
}

func newPopUp(env *pane.Env) *popUp {
	p := &popUp{}
	p.ExtendBaseWidget(p)
	p.frame = widget.NewPopUp(p, env.Window.Canvas())
	return p
}

func (p *popUp) open(body fyne.CanvasObject, at fyne.Position) {
	p.body = body
	p.frame.ShowAtPosition(at)
	p.frame.Canvas.Focus(p)
}

func (p *popUp) key(key fyne.KeyName) bool {
	if key == fyne.KeyEscape {
		p.frame.Hide()
		return true
	}
	return p.onKey != nil && p.onKey(key)
}

func (p *popUp) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.body) }
func (p *popUp) FocusGained()                        {}
func (p *popUp) FocusLost()                          {}
func (p *popUp) TypedRune(rune)                      {}
func (p *popUp) TypedKey(event *fyne.KeyEvent)       { p.key(event.Name) }

// Choose offers options at a place in the window, with a search if there are
// many, and calls chosen unless the author clicks elsewhere.
func Choose(env *pane.Env, at fyne.Position, options []Option, current string, chosen func(value string)) {
	hint := ""
	if len(options) > pickerRows {
		hint = env.Tr.T("form.search")
	}
	offer(env, at, widthFor(options), hint, options, current, chosen)
}

// Search is a wide [Choose] at the top of the window, with a hint of what to type.
func Search(env *pane.Env, hint string, options []Option, chosen func(value string)) {
	const top = 60
	offer(env, fyne.NewPos((env.Window.Canvas().Size().Width-searchWidth)/2, top), searchWidth, hint, options, "", chosen)
}

// optionList is a picker's rows, with a cursor that the arrow keys move.
type optionList struct {
	*controls.RowList
	shown  []Option
	cursor int
}

func newOptionList(options []Option, current string) *optionList {
	l := &optionList{shown: options, cursor: max(0, slices.IndexFunc(options, func(o Option) bool { return o.Value == current }))}
	l.RowList = controls.NewRowList(func() int { return len(l.shown) }, func(i int) controls.Row {
		o := l.shown[i]
		return controls.Row{Text: o.Label, Note: o.Note, Keys: o.Keys, Picture: o.Picture, Selected: i == l.cursor}
	})
	return l
}

func (l *optionList) height() float32 {
	return controls.RowPitch() * float32(min(len(l.shown), pickerRows))
}

func (l *optionList) moveTo(i int) {
	l.cursor = max(0, min(i, len(l.shown)-1))
	l.ScrollTo(l.cursor)
	l.Refresh()
}

// keys has the arrows call move with a row, and Return call choose.
func (l *optionList) keys(move func(i int), choose func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		switch {
		case key == fyne.KeyUp:
			move(l.cursor - 1)
		case key == fyne.KeyDown:
			move(l.cursor + 1)
		case (key == fyne.KeyReturn || key == fyne.KeyEnter) && len(l.shown) > 0:
			choose()
		default:
			return false
		}
		return true
	}
}

// offer has a search unless the hint is empty.
func offer(env *pane.Env, at fyne.Position, width float32, hint string, options []Option, current string, chosen func(string)) {
	p, list := newPopUp(env), newOptionList(options, current)
	choose := func(i int) {
		p.frame.Hide()
		chosen(list.shown[i].Value)
	}
	list.OnTapped = func(i int, _ controls.RowPart) { choose(i) }
	p.onKey = list.keys(list.moveTo, func() { choose(list.cursor) })
	nothing := &widget.Label{Text: env.Tr.T("form.nothing-matches"), Alignment: fyne.TextAlignCenter}
	nothing.Hide()
	rows := container.NewStack(list.RowList, nothing)
	body := container.NewVBox(container.NewGridWrap(fyne.NewSize(width, list.height()), rows))
	if len(options) == 0 {
		body.Objects[0] = widget.NewLabel(env.Tr.T("form.nothing-to-choose"))
	}
	if hint != "" {
		search := controls.NewTextField()
		search.PlaceHolder, search.OnKey = hint, p.key
		search.OnChanged = func(typed string) {
			list.shown = matching(options, typed)
			list.moveTo(0)
			nothing.Hidden = len(list.shown) > 0
			body.Refresh()
		}
		body.Objects = append([]fyne.CanvasObject{search}, body.Objects...)
		defer env.Window.Canvas().Focus(search)
	}
	p.open(body, at)
	list.ScrollTo(list.cursor)
}

// widthFor widens a picker for its longest option, up to twice.
func widthFor(options []Option) float32 {
	const beside = 50 // a picture and the margins
	longest := ""
	for _, o := range options {
		if len(o.Label)+len(o.Note) > len(longest) {
			longest = o.Label + o.Note
		}
	}
	return min(max(plain.measure(longest).Width+beside, pickerWidth), 2*pickerWidth)
}

// matching keeps the options that hold every word typed, first those whose label starts so, and then those whose label holds it.
func matching(options []Option, typed string) []Option {
	typed = strings.ToLower(strings.TrimSpace(typed))
	words := strings.Fields(typed)
	var starting, named, others []Option
	for _, o := range options {
		text := strings.ToLower(o.Label + " " + o.Note + " " + o.Aliases)
		switch {
		case strings.HasPrefix(text, typed):
			starting = append(starting, o)
		case strings.Contains(strings.ToLower(o.Label), typed):
			named = append(named, o)
		case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }):
			others = append(others, o)
		}
	}
	return slices.Concat(starting, named, others)
}
