package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// TextField is an entry that reports its focus and its keys. Any of its callbacks may be nil.
type TextField struct {
	widget.Entry
	OnFocus func(focused bool)
	// OnKey sees a key first, and returns true to keep it from the entry.
	OnKey func(key fyne.KeyName) bool
	// OnEscape takes Escape, which otherwise goes to the window, so that it closes a dialog.
	OnEscape func()
}

// NewTextField returns a field of one line.
func NewTextField() *TextField {
	f := &TextField{}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// Display shows a text without calling OnChanged. The caret stays if the text is the same.
func (f *TextField) Display(text string) {
	if text != f.Text {
		changed := f.OnChanged
		f.OnChanged = nil
		f.SetText(text)
		f.OnChanged = changed
	}
}

// SelectAll selects the text, so that typing replaces it.
func (f *TextField) SelectAll() { f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// FocusGained implements [fyne.Focusable].
func (f *TextField) FocusGained() {
	f.Entry.FocusGained()
	if f.OnFocus != nil {
		f.OnFocus(true)
	}
}

// FocusLost implements [fyne.Focusable].
func (f *TextField) FocusLost() {
	f.Entry.FocusLost()
	if f.OnFocus != nil {
		f.OnFocus(false)
	}
}

// AcceptsTab lets Tab leave even a field of several lines.
func (f *TextField) AcceptsTab() bool { return false }

// TypedKey implements [fyne.Focusable].
func (f *TextField) TypedKey(event *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(event.Name):
	case event.Name != fyne.KeyEscape:
		f.Entry.TypedKey(event)
	case f.OnEscape != nil:
		f.OnEscape()
	default:
		PassKey(f, event)
	}
}

// TypedShortcut hands Ctrl+Shift+Z to the canvas. Menu shortcuts never get
// here, but Fyne gives a focused entry all the others.
func (f *TextField) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && custom.KeyName == fyne.KeyZ {
		PassShortcut(f, shortcut)
	} else {
		f.Entry.TypedShortcut(shortcut)
	}
}
