package codeeditor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

// AcceptsTab implements fyne.Tabbable. Escape gives the keyboard up.
func (e *Editor) AcceptsTab() bool { return !e.readOnly }

// KeyDown implements desktop.Keyable. Fyne tells a typed key's Shift in no other way.
func (e *Editor) KeyDown(key *fyne.KeyEvent) { e.shift = e.shift || isShift(key) }

// KeyUp implements desktop.Keyable.
func (e *Editor) KeyUp(key *fyne.KeyEvent) { e.shift = e.shift && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedKey implements fyne.Focusable. Function keys that the editor has no use for go to the window.
func (e *Editor) TypedKey(key *fyne.KeyEvent) {
	used := e.suggestionKey(key.Name) || e.press(binding{plain, key.Name}, e.shift)
	if !used && len(key.Name) > 1 && key.Name[0] == 'F' {
		controls.PassKey(e, key)
	}
}

// binding is a key, and the modifiers other than Shift that are held with it.
type binding struct {
	modifiers fyne.KeyModifier
	key       fyne.KeyName
}

const (
	plain   = 0
	alt     = fyne.KeyModifierAlt
	control = fyne.KeyModifierControl
	command = fyne.KeyModifierSuper
)

// press does what a key is bound to, and reports whether it is bound.
func (e *Editor) press(b binding, shift bool) bool {
	switch b {
	case binding{plain, fyne.KeyLeft}:
		e.stepSideways(e.buffer.Left(e.caret), e.selection().From)
	case binding{plain, fyne.KeyRight}:
		e.stepSideways(e.buffer.Right(e.caret), e.selection().To)
	case binding{plain, fyne.KeyUp}:
		e.moveByLines(-1)
	case binding{plain, fyne.KeyDown}:
		e.moveByLines(1)
	case binding{plain, fyne.KeyPageUp}:
		e.page(-e.view.pageLines())
	case binding{plain, fyne.KeyPageDown}:
		e.page(e.view.pageLines())
	case binding{control, fyne.KeyLeft}, binding{alt, fyne.KeyLeft}:
		e.moveTo(e.buffer.WordLeft(e.caret), shift)
	case binding{control, fyne.KeyRight}, binding{alt, fyne.KeyRight}:
		e.moveTo(e.buffer.WordRight(e.caret), shift)
	case binding{plain, fyne.KeyHome}, binding{command, fyne.KeyLeft}:
		e.moveTo(e.buffer.Home(e.caret), shift)
	case binding{plain, fyne.KeyEnd}, binding{command, fyne.KeyRight}:
		e.moveTo(e.buffer.LineEnd(e.caret.Line), shift)
	case binding{control, fyne.KeyHome}, binding{command, fyne.KeyHome}, binding{command, fyne.KeyUp}:
		e.moveTo(position{}, shift)
	case binding{control, fyne.KeyEnd}, binding{command, fyne.KeyEnd}, binding{command, fyne.KeyDown}:
		e.moveTo(e.buffer.End(), shift)
	case binding{plain, fyne.KeyReturn}, binding{plain, fyne.KeyEnter}:
		e.breakLine()
	case binding{plain, fyne.KeyTab}:
		e.tab()
	case binding{plain, fyne.KeyBackspace}:
		e.backspace()
	case binding{plain, fyne.KeyDelete}:
		e.erase(e.buffer.Right(e.caret))
	case binding{control, fyne.KeyBackspace}, binding{alt, fyne.KeyBackspace}:
		e.erase(e.buffer.WordLeft(e.caret))
	case binding{control, fyne.KeyDelete}, binding{alt, fyne.KeyDelete}:
		e.erase(e.buffer.WordRight(e.caret))
	case binding{alt, fyne.KeyUp}, binding{alt, fyne.KeyDown}:
		e.moveLines(b.key == fyne.KeyDown)
	case binding{control, fyne.KeySlash}, binding{command, fyne.KeySlash}:
		e.toggleComment()
	case binding{control, fyne.KeySpace}, binding{command, fyne.KeySpace}:
		e.suggest()
	case binding{control, fyne.KeyZ}, binding{command, fyne.KeyZ}: // with Shift, or Fyne would have made it ShortcutUndo
		call(e.OnRedo)
	case binding{control, fyne.KeyF}, binding{command, fyne.KeyF}, binding{control, fyne.KeyH}, binding{command, fyne.KeyH}:
		e.Find()
	case binding{plain, fyne.KeyF3}:
		e.finder.step(!shift)
	case binding{plain, fyne.KeyF9}:
		e.toggleBreakpoint(e.Caret())
	case binding{plain, fyne.KeyEscape}:
		e.escape()
	default:
		return false
	}
	return true
}

func (e *Editor) escape() {
	switch c := controls.CanvasOf(e); {
	case e.finder.bar.Visible():
		e.finder.close()
	case e.anchor != e.caret:
		e.moveTo(e.caret, false)
	case c != nil:
		c.Unfocus()
	}
}

func (e *Editor) stepSideways(next, edgeOfSelection position) {
	if e.anchor != e.caret && !e.shift {
		next = edgeOfSelection
	}
	e.moveTo(next, e.shift)
}

func (e *Editor) moveByLines(lines int) {
	goal := e.goal
	e.moveTo(e.buffer.Nearest(e.caret.Line+lines, float32(goal)), e.shift)
	e.goal = goal
}

func (e *Editor) page(lines int) {
	e.view.scrollLines(lines)
	e.moveByLines(lines)
}

// TypedShortcut implements fyne.Shortcutable. Shortcuts that the editor has no use for go to the window.
func (e *Editor) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutCopy:
		e.copy()
	case *fyne.ShortcutCut:
		e.cut()
	case *fyne.ShortcutPaste:
		e.paste()
	case *fyne.ShortcutSelectAll:
		e.selectAll()
	case *fyne.ShortcutUndo:
		call(e.OnUndo)
	case *fyne.ShortcutRedo:
		call(e.OnRedo)
	case *desktop.CustomShortcut:
		held := s.Modifier &^ fyne.KeyModifierShift
		used := held != plain && e.press(binding{held, s.KeyName}, held != s.Modifier)
		if !used {
			controls.PassShortcut(e, s)
		}
	}
}
