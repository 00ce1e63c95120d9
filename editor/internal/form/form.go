// Package form edits any content through a form derived from the field descriptions.
//
// On each refresh a form plans its lines afresh from the project (plan.go) and
// finds each line's widgets again by their place, so that the one with the
// keyboard is never replaced. Its renderer flows the lines to the width it has.
package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Options adjusts a form. The zero value shows every field that is not hidden.
type Options struct {
	// Only names the fields to show, hidden ones too, in their order. Without
	// names fields to leave out. Both are fields of the struct at the form's path.
	Only, Without []string
	// Stacked puts each label over its field, for a narrow column.
	Stacked bool
	// Offers, unless nil, says which options of a choice can be picked.
	Offers func(choice *content.Node, option string) bool
	// Remark words something to show beside an element of a list, or returns "".
	Remark func(element *content.Node) string
}

// Form is the widget. It does not follow the document by itself: call Refresh
// from the pane's Changed, so that a form out of view costs nothing.
type Form struct {
	widget.BaseWidget
	// Scroll, if the form is inside one, is moved to show the field in focus.
	Scroll *container.Scroll

	env     *pane.Env
	path    content.Path
	options Options
	bare    bool // one editor with no label

	lines    []*line
	parts    map[partKey]*part
	pages    map[content.Path]int  // of long lists
	unfolded map[content.Path]bool // texts that show every language
	// help is for the widget that the pointer is on, or is empty.
	help      string
	helpAbout fyne.CanvasObject

	rewording rewording
	// pending commits what is typed but held back, and is nil if nothing is.
	pending func()
	stale   bool // the editors show another path's values
}

// New returns a form for a struct, a list or a single field. It is empty while
// there is nothing at the path.
func New(env *pane.Env, path content.Path, options Options) *Form {
	return newForm(env, path, options, false)
}

// NewField returns the editor of one field, with its problem but with no label.
func NewField(env *pane.Env, path content.Path) *Form { return newForm(env, path, Options{}, true) }

func newForm(env *pane.Env, path content.Path, options Options, bare bool) *Form {
	f := &Form{
		env: env, path: path, options: options, bare: bare, stale: true,
		parts: map[partKey]*part{}, pages: map[content.Path]int{}, unfolded: map[content.Path]bool{},
	}
	f.ExtendBaseWidget(f)
	f.plan()
	return f
}

// NewScroll puts a form in a scroller that follows its focus.
func NewScroll(f *Form) *container.Scroll {
	f.Scroll = container.NewVScroll(f)
	f.Scroll.OnScrolled = f.followScroll
	return f.Scroll
}

// Path is what the form edits.
func (f *Form) Path() content.Path { return f.path }

// SetPath has the form edit something else, and refreshes it.
func (f *Form) SetPath(path content.Path) {
	if path != f.path {
		f.commit()
		f.path, f.stale, f.rewording = path, true, rewording{}
		clear(f.pages)
	}
	f.Refresh()
}

// Refresh shows the project as it stands, leaving the focus and the caret where they are.
func (f *Form) Refresh() {
	f.plan()
	f.BaseWidget.Refresh()
	if f.Scroll != nil {
		f.Scroll.Base.Refresh()
	}
}

// Focus gives the keyboard to the field at a path, or to the first one under
// it, and reports whether the form has such a field. Typing then replaces a value of one line.
func (f *Form) Focus(path content.Path) bool {
	for n, _ := f.env.Doc.Project().At(path); n != nil; n = n.Parent() {
		if n.Position() >= 0 {
			f.pages[n.Parent().Path()] = n.Position() / pageLength
		}
	}
	f.Refresh()
	for _, l := range f.lines {
		for _, c := range l.cells {
			if target, ok := c.object.(fyne.Focusable); ok && path.Contains(c.path) {
				f.env.Window.Canvas().Focus(target)
				selectLine(target)
				f.bringIntoView(c.object)
				f.BaseWidget.Refresh()
				return true
			}
		}
	}
	return false
}

// selectLine selects the text of a field of one line, and reports whether it is such a field.
func selectLine(field fyne.Focusable) bool {
	if text, ok := field.(*controls.TextField); ok && text.MultiLine {
		return false
	}
	line, ok := field.(interface{ SelectAll() })
	if ok {
		line.SelectAll()
	}
	return ok
}

// NameOf is where to go after adding something, so that typing names it: its name if it has one, or else itself.
func NameOf(p *content.Project, added content.Path) content.Path {
	if _, ok := p.At(added.Join("name")); ok {
		return added.Join("name")
	}
	return added
}

func (f *Form) bringIntoView(o fyne.CanvasObject) {
	if f.Scroll == nil {
		return
	}
	const room = 24 // for a problem under the field
	top := o.Position().Y
	if f.Scroll.Content != f {
		driver := fyne.CurrentApp().Driver()
		top += driver.AbsolutePositionForObject(f).Y - driver.AbsolutePositionForObject(f.Scroll.Content).Y
	}
	offset := f.Scroll.Offset
	offset.Y = min(max(offset.Y, top+o.Size().Height+room-f.Scroll.Size().Height), top)
	if offset != f.Scroll.Offset {
		f.Scroll.ScrollToOffset(offset)
	}
}

// partKey finds a widget again. Its place is relative to the form's path, so
// that going to the next monster builds nothing.
type partKey struct {
	place string
	field *content.Field
	role  string
}

func (f *Form) keyOf(n *content.Node, role string) partKey {
	return partKey{strings.TrimPrefix(string(n.Path()), string(f.path)), n.Field, role}
}

type part struct {
	object  fyne.CanvasObject
	planned bool
}

// keep returns the widget that plays a role for a node, which it builds the first time.
func keep[W fyne.CanvasObject](f *Form, n *content.Node, role string, build func() W) W {
	key := f.keyOf(n, role)
	p := f.parts[key]
	if p == nil {
		p = &part{object: build()}
		f.parts[key] = p
	}
	p.planned = true
	return p.object.(W)
}

func (f *Form) plan() {
	focused := f.env.Window.Canvas().Focused()
	held := f.holds(focused)
	f.lines = nil
	if n, ok := f.env.Doc.Project().At(f.path); ok {
		f.planRoot(n)
		f.attachProblems()
	}
	otherPath := f.stale
	f.stale = false
	for key, p := range f.parts {
		if !p.planned {
			delete(f.parts, key)
		}
		p.planned = false
	}
	kept := held && f.holds(focused)
	if kept && otherPath {
		kept = selectLine(focused) // The caret was in another entry's text, and means nothing in this one.
	}
	if held && !kept {
		f.pending = nil
		f.env.Window.Canvas().Unfocus()
	}
}

func (f *Form) holds(focused fyne.Focusable) bool {
	return slices.ContainsFunc(f.lines, func(l *line) bool { return l.holds(focused) })
}

// editLabel completes "Undo …" for an edit to a node.
func editLabel(n *content.Node) locale.Message {
	label := n.Type.Label()
	if n.Field != nil {
		label = n.Field.Label
	}
	return locale.M("form.edit", locale.Nested("Field", locale.M(label)))
}

// edit makes one undo step of a change to a node.
func edit(env *pane.Env, n *content.Node, build func(*content.Change)) {
	env.Report(env.Doc.Do(editLabel(n), build))
}
