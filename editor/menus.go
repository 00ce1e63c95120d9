package editor

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/widgets/controls"
)

// EntryItems are the Edit menu's items for the entries of the project.
func (w *Workbench) EntryItems() []*fyne.MenuItem {
	tr := w.env.Tr
	return []*fyne.MenuItem{
		{Label: tr.T("menu.add"), ChildMenu: w.additions},
		{Label: tr.T("menu.duplicate"), Action: w.duplicate, Shortcut: controls.Shortcut(fyne.KeyD, 0)},
		{Label: tr.T("menu.delete"), Action: w.tree.delete},
	}
}

// listAdditions offers what can be added to the kind of game in view.
func (w *Workbench) listAdditions() {
	w.additions.Items = nil
	word := func(kind locale.ID) string { return w.env.Tr.T(kind) }
	for i := range w.sections {
		if s := &w.sections[i]; s.belongsTo(w.tree.kind) {
			w.additions.Items = append(w.additions.Items, w.tree.addItems(s, word)...)
		}
	}
	if bar := w.env.Window.MainMenu(); bar != nil {
		bar.Refresh()
	}
}

// duplicate copies what is selected in the widget that has the keyboard, or else the selected entry.
func (w *Workbench) duplicate() {
	focused, ok := w.env.Window.Canvas().Focused().(interface{ DuplicateSelected() bool })
	if (!ok || !focused.DuplicateSelected()) && !w.ForStudent() {
		w.tree.duplicate()
	}
}

// Import has the author pick a file, and brings it into the project.
func (w *Workbench) Import() { importing.Ask(w.env) }

// ImportFile brings a map, a table or a robot into the project, or plays a replay.
func (w *Workbench) ImportFile(path string) {
	if strings.EqualFold(filepath.Ext(path), replay.Extension) {
		w.panel.OpenReplay(path)
	} else if _, err := lab.ReplaysIn(path); err == nil {
		w.env.Reveal(pane.LabReplaysPath(path))
	} else {
		importing.File(w.env, path)
	}
}

// PlayMenu is the Play menu.
func (w *Workbench) PlayMenu() *fyne.Menu { return w.panel.Menu() }

// ViewItems are the View menu's items for the workbench's own parts.
func (w *Workbench) ViewItems() []*fyne.MenuItem {
	tr := w.env.Tr
	return []*fyne.MenuItem{
		fyne.NewMenuItem(tr.T("menu.problems"), func() { w.strip.Show(problemsTab) }),
		fyne.NewMenuItem(tr.T("reports.console"), func() { w.strip.Show(consoleTab) }),
		fyne.NewMenuItem(tr.T("menu.reset-layout"), w.frame.reset),
	}
}
