package datagrid

import (
	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
)

// editor is the one entry, which lies over the cell being typed in and is hidden otherwise.
type editor struct {
	controls.TextField
	at Place
	// entered is the text that the model last had, and problem is what it said to that.
	entered string
	problem error
	// leaving is set while Fyne moves the focus away, when it must not be moved again.
	leaving bool
}

func newEditor(g *Grid) *editor {
	e := &editor{}
	e.ExtendBaseWidget(e)
	e.Hidden, e.Wrapping, e.OnKey = true, fyne.TextWrap(fyne.TextTruncateClip), g.editorKey
	e.OnEscape = func() { g.finish(false) }
	e.OnChanged = func(string) {
		if _, isNumber := g.model.Number(e.at); isNumber {
			g.enter()
		}
	}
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
		e.at, e.entered, e.problem, g.anchor = g.cursor, text, nil, g.cursor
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
		g.finish(true)
		g.move(to, false)
	}
	return true
}

// enter gives the model the editor's text, and reports whether it took it.
func (g *Grid) enter() bool {
	e := g.editor
	if e.Text != e.entered {
		was := e.problem
		e.entered = e.Text
		e.problem = g.model.Enter(e.at, e.Text)
		if was != nil || e.problem != nil {
			g.BaseWidget.Refresh()
		}
	}
	return e.problem == nil
}

func (g *Grid) finish(keep bool) {
	g.Cancel()
	g.model.Finish(keep)
}

// Commit enters what is being typed, if anything is, and closes the editor.
func (g *Grid) Commit() {
	if !g.editor.Visible() {
		return
	}
	taken := g.enter()
	g.finish(true)
	if !taken {
		g.OnRefused(g.editor.problem)
	}
}

// Cancel closes the editor and enters no more, as is needed when the rows change under it.
func (g *Grid) Cancel() {
	if !g.editor.Visible() {
		return
	}
	g.editor.Hide()
	g.BaseWidget.Refresh()
	if !g.editor.leaving && controls.HasFocus(g, g.editor) {
		g.focus(g)
	}
}
