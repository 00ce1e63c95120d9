package datagrid

import (
	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
)

// editor is the one entry, which lies over the cell being typed in and is hidden otherwise.
type editor struct {
	controls.TextField
	at     Place
	opened string
	// leaving is set while Fyne moves the focus away, when it must not be moved again.
	leaving bool
}

func newEditor(g *Grid) *editor {
	e := &editor{}
	e.ExtendBaseWidget(e)
	e.Hidden, e.Wrapping, e.OnKey, e.OnEscape = true, fyne.TextWrap(fyne.TextTruncateClip), g.editorKey, g.Cancel
	e.OnFocus = func(focused bool) {
		e.leaving = !focused
		if e.leaving {
			g.Commit()
			e.leaving = false
		} else if e.Hidden { // The window lost the keyboard, and has it again.
			g.focus(g)
		}
	}
	return e
}

func (*editor) AcceptsTab() bool { return true }

// open reports whether typing has begun in the cursor's cell.
func (g *Grid) open() bool {
	if g.empty() {
		return false
	}
	text, typed := g.model.Open(g.cursor)
	if typed {
		e := g.editor
		e.at, e.opened, g.anchor = g.cursor, text, g.cursor
		e.Display(text)
		e.Show()
		g.showCursor()
		g.focus(e)
		e.SelectAll()
	}
	return typed
}

func (g *Grid) editorKey(key fyne.KeyName) bool {
	to := g.cursor
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyDown:
		to.Row++
	case fyne.KeyUp:
		to.Row--
	case fyne.KeyTab:
		to = g.tabbed()
	default:
		return false
	}
	if g.enter() {
		g.move(to, false)
	} else {
		g.editor.Show()
		g.focus(g.editor)
	}
	return true
}

// enter closes the editor, and reports whether the model took its text.
func (g *Grid) enter() bool {
	e := g.editor
	g.Cancel()
	if e.Text == e.opened {
		return true
	}
	err := g.model.Enter(e.at, e.Text)
	if err != nil {
		g.OnRefused(err)
	}
	return err == nil
}

// Commit enters what is being typed, if anything is.
func (g *Grid) Commit() {
	if g.editor.Visible() {
		g.enter()
	}
}

// Cancel drops what is being typed, as is needed when the rows change under it.
func (g *Grid) Cancel() {
	if !g.editor.Visible() {
		return
	}
	g.editor.Hide()
	if !g.editor.leaving && controls.HasFocus(g, g.editor) {
		g.focus(g)
	}
}
