package codeeditor

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

// finder is the bar that finds and replaces. It looks for plain text, in any
// case unless the text has a capital.
type finder struct {
	editor             *Editor
	bar, replaceRow    *fyne.Container
	query, replacement *controls.TextField
	count              *widget.Label
	// pattern is nil while there is nothing to look for.
	pattern *regexp.Regexp
	matches []textRange
}

// newField returns a field of the bar, which Escape closes.
func (f *finder) newField(placeholder string, onEnter func()) *controls.TextField {
	field := controls.NewTextField()
	field.PlaceHolder, field.OnSubmitted, field.OnEscape = placeholder, func(string) { onEnter() }, f.close
	return field
}

func newFinder(e *Editor) *finder {
	f := &finder{editor: e, count: widget.NewLabel("")}
	f.query = f.newField(e.labels.Find, func() { f.step(true) })
	f.query.OnChanged = func(string) { f.search() }
	f.replacement = f.newField(e.labels.ReplaceWith, f.replace)
	icon := func(resource fyne.Resource, action func()) fyne.CanvasObject {
		return &widget.Button{Icon: resource, OnTapped: action, Importance: widget.LowImportance}
	}
	steps := container.NewHBox(f.count,
		icon(theme.MoveUpIcon(), func() { f.step(false) }),
		icon(theme.MoveDownIcon(), func() { f.step(true) }),
		icon(theme.CancelIcon(), f.close))
	buttons := container.NewHBox(
		widget.NewButton(e.labels.Replace, f.replace),
		widget.NewButton(e.labels.ReplaceAll, f.replaceAll))
	f.replaceRow = container.NewBorder(nil, nil, nil, buttons, f.replacement)
	f.bar = container.NewVBox(container.NewBorder(nil, nil, nil, steps, f.query), f.replaceRow)
	f.bar.Hide()
	return f
}

// Find opens the bar that finds and replaces, looking for the selection if there is one.
func (e *Editor) Find() {
	f := e.finder
	f.bar.Show()
	e.Refresh()
	if selected := e.SelectedText(); selected != "" && !strings.Contains(selected, "\n") {
		f.query.SetText(selected)
	}
	f.search()
	controls.Focus(e, f.query)
	f.query.SelectAll()
}

func (f *finder) close() {
	f.bar.Hide()
	f.pattern, f.matches = nil, nil
	f.editor.Refresh()
	f.editor.focus()
}

// search goes to the first match at or after the selection.
func (f *finder) search() {
	f.pattern = nil
	if query := normalized(f.query.Text); query != "" {
		expression := regexp.QuoteMeta(query)
		if query == strings.ToLower(query) {
			expression = "(?i)" + expression
		}
		// Quoted text fails to compile only if it is enormous, and then nothing is found.
		f.pattern, _ = regexp.Compile(expression)
	}
	f.recount()
	i, _ := f.firstFrom(f.editor.selection().From)
	f.show(i)
}

func (f *finder) recount() {
	f.matches = f.matches[:0]
	if f.pattern == nil {
		return
	}
	for line := range f.editor.buffer.lines {
		for _, at := range f.pattern.FindAllStringIndex(f.editor.buffer.lines[line], -1) {
			f.matches = append(f.matches, between(position{Line: line, Byte: at[0]}, position{Line: line, Byte: at[1]}))
		}
	}
}

// firstFrom is the first match that does not start before p, and whether it starts at p.
func (f *finder) firstFrom(p position) (int, bool) {
	return slices.BinarySearchFunc(f.matches, p, func(match textRange, p position) int {
		return cmp.Or(match.From.Line-p.Line, match.From.Byte-p.Byte)
	})
}

// selected is the match that is the editor's selection.
func (f *finder) selected() (int, bool) {
	i, found := f.firstFrom(f.editor.selection().From)
	return i, found && f.matches[i] == f.editor.selection()
}

func (f *finder) step(forwards bool) {
	if !f.bar.Visible() {
		f.editor.Find()
		return
	}
	i, onMatch := f.selected()
	if !forwards {
		i--
	} else if onMatch {
		i++
	}
	f.show(i)
}

// show selects a match. Past either end it wraps round.
func (f *finder) show(i int) {
	if len(f.matches) == 0 {
		f.showCount()
		f.editor.view.redraw()
		return
	}
	match := f.matches[(i+len(f.matches))%len(f.matches)]
	f.editor.view.centre(match.From.Line)
	f.editor.selectFrom(match.From, match.To)
}

func (f *finder) showCount() {
	count := strconv.Itoa(len(f.matches))
	if i, ok := f.selected(); ok {
		count = strconv.Itoa(i+1) + "/" + count
	}
	controls.Change(&f.count.Text, count, f.count.Refresh)
}

func (f *finder) replace() {
	if _, ok := f.selected(); ok {
		f.editor.edit(f.editor.selection(), normalized(f.replacement.Text))
	}
	f.step(true)
}

func (f *finder) replaceAll() {
	if len(f.matches) > 0 {
		span := between(f.matches[0].From, f.matches[len(f.matches)-1].To)
		f.editor.edit(span, f.pattern.ReplaceAllLiteralString(f.editor.buffer.Slice(span), normalized(f.replacement.Text)))
	}
}
