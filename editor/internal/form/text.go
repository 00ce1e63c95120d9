package form

import (
	"strings"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const multilineRows = 3

// planEntry adds an entry that edits the project as the author types.
func (f *Form) planEntry(l *line, n *content.Node, role, text string, set func(*content.Change, string)) *controls.TextField {
	entry := keep(f, n, role, func() *controls.TextField {
		entry := controls.NewTextField()
		if n.Field.Multiline {
			entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
			entry.SetMinRowsVisible(multilineRows)
		} else {
			entry.OnSubmitted = func(string) { f.env.Doc.Seal() }
		}
		entry.OnFocus = func(focused bool) { f.focusChanged(entry, focused) }
		return entry
	})
	entry.Display(text)
	entry.OnChanged = func(typed string) {
		f.env.Report(f.env.Doc.DoTyped(n.Path(), editLabel(n), func(c *content.Change) { set(c, typed) }))
	}
	l.cells = append(l.cells, cell{entry, n.Path(), choiceWidth, true})
	return entry
}

// idEditor holds its text back until it is committed, because a rename
// rewrites every reference to it.
type idEditor struct {
	*controls.TextField
	node    *content.Node
	problem error
	release func() // ends the watch for the document's Commit
}

func (f *Form) planID(l *line, n *content.Node) {
	e := keep(f, n, "editor", f.newIDEditor)
	if e.node == nil || e.node.String() != n.String() || f.stale {
		e.Display(n.String())
		e.problem = nil
	}
	e.node = n
	if e.problem != nil {
		l.problem = f.env.Tr.T("form.kept", locale.Cause("Cause", e.problem), locale.String("Value", n.String()))
	}
	l.cells = append(l.cells, cell{e.TextField, n.Path(), choiceWidth, true})
}

func (f *Form) newIDEditor() *idEditor {
	e := &idEditor{TextField: controls.NewTextField(), release: func() {}}
	e.OnChanged = func(typed string) {
		f.pending, e.problem = func() { f.rename(e) }, e.node.Parent().CheckNewID(strings.TrimSpace(typed))
		f.Refresh()
	}
	e.OnSubmitted = func(string) { f.commit() }
	e.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			e.SetText(e.node.String())
		}
		return false
	}
	e.OnFocus = func(focused bool) {
		e.release()
		if focused {
			e.release = f.env.Doc.OnCommit(f.commit)
		} else {
			f.commit()
		}
		f.focusChanged(e.TextField, focused)
	}
	return e
}

func (f *Form) commit() {
	if f.pending != nil {
		f.pending()
	}
}

func (f *Form) rename(e *idEditor) {
	f.pending = nil
	id, from, was := strings.TrimSpace(e.Text), e.node.Parent().Path(), f.path
	if e.problem != nil || id == from.Last() {
		return
	}
	f.path = content.Edit{Path: from, NewID: id}.Follow(was) // First, so that the edit's own refresh finds the entry.
	e.problem = f.env.Doc.Do(editLabel(e.node), func(c *content.Change) { c.Rename(from, id) })
	if e.problem != nil {
		f.path = was
		f.Refresh()
	}
}
