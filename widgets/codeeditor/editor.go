// Package codeeditor is a JavaScript editor for Fyne.
//
// It draws the lines on screen into one raster, so neither the length of the
// text nor a repaint of the window costs it anything. It has no history: it
// reports each change, and its owner answers an undo with SetText.
//
// Lines and columns in this package's API count from 1. Use an Editor only on
// Fyne's goroutine.
package codeeditor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
)

var (
	_ fyne.Widget       = (*Editor)(nil)
	_ fyne.Tabbable     = (*Editor)(nil)
	_ fyne.Shortcutable = (*Editor)(nil)
	_ desktop.Keyable   = (*Editor)(nil)
)

// Labels is the editor's words, in the user's language.
type Labels struct {
	Undo, Redo, Cut, Copy, Paste, SelectAll string
	Find, ReplaceWith, Replace, ReplaceAll  string
	Suggest, Comment, Breakpoint            string
}

// Editor edits JavaScript. Any of its callbacks may be nil.
type Editor struct {
	widget.BaseWidget

	// OnChanged is called after each edit by the user, and never for SetText or Load.
	OnChanged func()
	// OnUndo and OnRedo are called for their shortcuts and menu items.
	OnUndo, OnRedo func()
	// OnBreakpoints is called when the user sets or clears a breakpoint, which
	// cannot be done while it is nil. Any change to the text may also move them.
	OnBreakpoints func()
	// OnRefused is called in place of an edit to a read-only text, with tooLong
	// false, or of one that would pass MaxBytes.
	OnRefused func(tooLong bool)
	// Complete lists what can follow the start of a line, such as "  this.".
	// The editor narrows the list by the name being typed.
	Complete func(before string) []Completion
	// MaxBytes limits the text, unless it is 0.
	MaxBytes int

	labels   Labels
	buffer   *buffer
	syntax   *syntax
	readOnly bool
	small    bool

	anchor, caret position
	// goal is the column that Up and Down keep to through shorter lines.
	goal int
	// closers is what a snippet put after the caret. Typing it steps over it.
	closers        string
	focused, shift bool

	annotations
	suggestions suggestions
	finder      *finder
	view        *view
}

// New returns an empty editor.
func New(labels Labels) *Editor {
	e := &Editor{labels: labels}
	e.ExtendBaseWidget(e)
	e.finder = newFinder(e)
	e.view = newView(e)
	e.Load("")
	return e
}

// CreateRenderer implements fyne.Widget.
func (e *Editor) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewBorder(e.finder.bar, nil, nil, nil, e.view))
}

// Text is the whole text, with "\n" between lines.
func (e *Editor) Text() string { return e.buffer.String() }

// Line is one line of the text, or the nearest line if there is no such one.
func (e *Editor) Line(line int) string { return e.buffer.lines[e.index(line)] }

// Load shows another document from its top, without marks or breakpoints.
func (e *Editor) Load(s string) {
	e.buffer = newBuffer(normalized(s))
	e.syntax = newSyntax(e.buffer)
	e.annotations = annotations{}
	e.view.widest = 0
	e.finder.recount()
	e.moveTo(position{}, false)
}

// SetText shows another version of the same document, as after an undo. The
// caret goes to the end of what differs, and breakpoints stay with their lines.
func (e *Editor) SetText(s string) {
	span, with := e.buffer.Difference(normalized(s))
	if !span.Empty() || with != "" {
		e.moveTo(e.change(span, with).To, false)
	}
}

// SetReadOnly forbids or allows edits. The text can still be selected, copied and searched.
func (e *Editor) SetReadOnly(readOnly bool) {
	e.finder.replaceRow.Hidden = readOnly
	controls.Change(&e.readOnly, readOnly, e.Refresh)
}

// SetSmall draws the text a size smaller, for a narrow place.
func (e *Editor) SetSmall(small bool) { controls.Change(&e.small, small, e.view.Refresh) }

// Caret is the line that the caret is on.
func (e *Editor) Caret() (line int) { return e.caret.Line + 1 }

// GoTo puts the caret at the end of a line, and takes the keyboard.
func (e *Editor) GoTo(line int) {
	e.Reveal(line)
	e.moveTo(e.buffer.LineEnd(e.index(line)), false)
	e.focus()
}

// Reveal scrolls a line into view, and leaves the caret alone.
func (e *Editor) Reveal(line int) { e.view.centre(e.index(line)) }

// SelectedText is the text that is selected.
func (e *Editor) SelectedText() string { return e.buffer.Slice(e.selection()) }

// InBlock reports whether the end of the caret's line is inside braces.
func (e *Editor) InBlock() bool { return e.syntax.InBlock(e.buffer.LineEnd(e.caret.Line)) }

func (e *Editor) index(line int) int { return max(0, min(line, len(e.buffer.lines))-1) }

func (e *Editor) selection() textRange { return between(e.anchor, e.caret) }

func (e *Editor) moveTo(p position, extend bool) {
	if extend {
		e.selectFrom(e.anchor, p)
	} else {
		e.selectFrom(p, p)
	}
}

// selectFrom is the one way in which the caret moves.
func (e *Editor) selectFrom(anchor, caret position) {
	e.anchor, e.caret, e.goal = anchor, caret, e.buffer.Column(caret)
	e.suggestions, e.closers = suggestions{}, ""
	e.finder.showCount()
	e.view.showCaret()
}

// change is the one way in which the text changes. It leaves the caret after the new text.
func (e *Editor) change(span textRange, with string) textRange {
	made := e.buffer.Replace(span, with)
	e.anchor, e.caret = made.Inserted.To, made.Inserted.To
	e.syntax.Changed(span.From.Line)
	e.finder.recount()
	e.follow(made)
	return made.Inserted
}

// edit makes a change for the user, and reports whether it was allowed.
func (e *Editor) edit(span textRange, with string) bool {
	old := e.buffer.Slice(span)
	tooLong := e.MaxBytes > 0 && len(with) > len(old) && e.buffer.size+len(with)-len(old) > e.MaxBytes
	if e.readOnly || tooLong {
		if e.OnRefused != nil {
			e.OnRefused(!e.readOnly)
		}
		return false
	}
	e.moveTo(e.change(span, with).To, false)
	if old != with {
		call(e.OnChanged)
	}
	return true
}

func (e *Editor) focus() { controls.Focus(e, e) }

// FocusGained implements fyne.Focusable.
func (e *Editor) FocusGained() { controls.Change(&e.focused, true, e.view.redraw) }

// FocusLost implements fyne.Focusable.
func (e *Editor) FocusLost() {
	e.focused, e.shift, e.suggestions = false, false, suggestions{}
	e.view.redraw()
}

func call(callback func()) {
	if callback != nil {
		callback()
	}
}
