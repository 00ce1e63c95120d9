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
	if e.suggestionKey(key.Name) || e.navigate(key.Name) {
		return
	}
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		e.breakLine()
	case fyne.KeyTab:
		e.tab()
	case fyne.KeyBackspace:
		e.backspace()
	case fyne.KeyDelete:
		e.erase(e.buffer.Right(e.caret))
	case fyne.KeyEscape:
		e.escape()
	case fyne.KeyF3:
		e.finder.step(!e.shift)
	case fyne.KeyF9:
		e.toggleBreakpoint(e.Caret())
	case fyne.KeyF1, fyne.KeyF2, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12:
		controls.PassKey(e, key)
	}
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

// navigate reports whether the key is one that moves the caret.
func (e *Editor) navigate(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyLeft:
		e.stepSideways(e.buffer.Left(e.caret), e.selection().From)
	case fyne.KeyRight:
		e.stepSideways(e.buffer.Right(e.caret), e.selection().To)
	case fyne.KeyUp:
		e.moveByLines(-1)
	case fyne.KeyDown:
		e.moveByLines(1)
	case fyne.KeyPageUp:
		e.page(-e.view.pageLines())
	case fyne.KeyPageDown:
		e.page(e.view.pageLines())
	case fyne.KeyHome:
		e.moveTo(e.buffer.Home(e.caret), e.shift)
	case fyne.KeyEnd:
		e.moveTo(e.buffer.LineEnd(e.caret.Line), e.shift)
	default:
		return false
	}
	return true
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
		if used := e.modifiedKey(s); !used {
			controls.PassShortcut(e, s)
		}
	}
}

// modifiedKey reports whether the editor has a use for a key with modifiers.
func (e *Editor) modifiedKey(s *desktop.CustomShortcut) bool {
	shift := s.Modifier&fyne.KeyModifierShift != 0
	switch s.Modifier &^ fyne.KeyModifierShift {
	case fyne.KeyModifierAlt:
		if s.KeyName == fyne.KeyUp || s.KeyName == fyne.KeyDown {
			e.moveLines(s.KeyName == fyne.KeyDown)
			return true
		}
		return e.byWord(s.KeyName, shift)
	case fyne.KeyModifierControl:
		return e.byWord(s.KeyName, shift) || e.command(s.KeyName, shift)
	case fyne.KeyModifierSuper:
		return e.asOnMac(s.KeyName, shift) || e.command(s.KeyName, shift)
	default:
		return false
	}
}

func (e *Editor) byWord(key fyne.KeyName, shift bool) bool {
	switch key {
	case fyne.KeyLeft:
		e.moveTo(e.buffer.WordLeft(e.caret), shift)
	case fyne.KeyRight:
		e.moveTo(e.buffer.WordRight(e.caret), shift)
	case fyne.KeyBackspace:
		e.erase(e.buffer.WordLeft(e.caret))
	case fyne.KeyDelete:
		e.erase(e.buffer.WordRight(e.caret))
	default:
		return false
	}
	return true
}

func (e *Editor) asOnMac(key fyne.KeyName, shift bool) bool {
	switch key {
	case fyne.KeyLeft:
		e.moveTo(e.buffer.Home(e.caret), shift)
	case fyne.KeyRight:
		e.moveTo(e.buffer.LineEnd(e.caret.Line), shift)
	case fyne.KeyUp:
		return e.command(fyne.KeyHome, shift)
	case fyne.KeyDown:
		return e.command(fyne.KeyEnd, shift)
	default:
		return false
	}
	return true
}

func (e *Editor) command(key fyne.KeyName, shift bool) bool {
	switch key {
	case fyne.KeyHome:
		e.moveTo(position{}, shift)
	case fyne.KeyEnd:
		e.moveTo(e.buffer.End(), shift)
	case fyne.KeyF, fyne.KeyH:
		e.Find()
	case fyne.KeySpace:
		e.suggest()
	case fyne.KeySlash:
		e.toggleComment()
	case fyne.KeyZ: // with Shift, or Fyne would have made it ShortcutUndo
		call(e.OnRedo)
	default:
		return false
	}
	return true
}
