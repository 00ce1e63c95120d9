package codeeditor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/widgets/controls"
)

// toCopy is the selection, or the caret's whole line if nothing is selected.
func (e *Editor) toCopy() textRange {
	if e.anchor == e.caret {
		return e.buffer.WholeLine(e.caret.Line)
	}
	return e.selection()
}

func (e *Editor) copy() { fyne.CurrentApp().Clipboard().SetContent(e.buffer.Slice(e.toCopy())) }

func (e *Editor) cut() {
	e.copy()
	e.edit(e.toCopy(), "")
}

func (e *Editor) paste() {
	if pasted := fyne.CurrentApp().Clipboard().Content(); pasted != "" {
		e.edit(e.selection(), normalized(pasted))
	}
}

func (e *Editor) selectAll() { e.selectFrom(e.buffer.End(), position{}) }

// menu is what a right click offers.
func (e *Editor) menu() *fyne.Menu {
	item := func(label string, shortcut fyne.Shortcut, enabled bool, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Disabled: !enabled, Action: func() {
			e.focus()
			action()
		}}
	}
	suggest := &desktop.CustomShortcut{KeyName: fyne.KeySpace, Modifier: fyne.KeyModifierControl}
	breakpoint := &desktop.CustomShortcut{KeyName: fyne.KeyF9}
	return fyne.NewMenu("",
		item(e.labels.Undo, &fyne.ShortcutUndo{}, e.OnUndo != nil, e.OnUndo),
		item(e.labels.Redo, &fyne.ShortcutRedo{}, e.OnRedo != nil, e.OnRedo),
		fyne.NewMenuItemSeparator(),
		item(e.labels.Cut, &fyne.ShortcutCut{}, !e.readOnly, e.cut),
		item(e.labels.Copy, &fyne.ShortcutCopy{}, true, e.copy),
		item(e.labels.Paste, &fyne.ShortcutPaste{}, !e.readOnly, e.paste),
		item(e.labels.SelectAll, &fyne.ShortcutSelectAll{}, true, e.selectAll),
		fyne.NewMenuItemSeparator(),
		item(e.labels.Find, controls.Shortcut(fyne.KeyF, 0), true, e.Find),
		item(e.labels.Suggest, suggest, !e.readOnly && e.Complete != nil, e.suggest),
		item(e.labels.Comment, controls.Shortcut(fyne.KeySlash, 0), !e.readOnly, e.toggleComment),
		item(e.labels.Breakpoint, breakpoint, e.OnBreakpoints != nil, func() { e.toggleBreakpoint(e.Caret()) }),
	)
}
