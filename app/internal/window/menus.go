package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// menus is the menu bar, with the items that change.
type menus struct {
	w                  *Window
	bar                *fyne.MainMenu
	undo, redo, recent *fyne.MenuItem
}

func newMenus(w *Window) *menus {
	m := &menus{w: w}
	m.bar = fyne.NewMainMenu(m.fileMenu(), m.editMenu(), w.bench.PlayMenu(), m.viewMenu(), m.helpMenu())
	if w.bench.ForStudent() {
		m.leaveOut("changes.menu", "changes.merge.menu", "changes.git.menu", "import.menu", "standalone.menu",
			"menu.add", "menu.delete", "palette.menu", "menu.tutorials")
	}
	return m
}

// leaveOut removes items, and the separators that then separate nothing.
func (m *menus) leaveOut(labels ...locale.ID) {
	for _, menu := range m.bar.Items {
		var kept []*fyne.MenuItem
		for _, item := range menu.Items {
			unwanted := slices.ContainsFunc(labels, func(id locale.ID) bool { return m.w.tr.T(id) == item.Label })
			needless := item.IsSeparator && (len(kept) == 0 || kept[len(kept)-1].IsSeparator)
			if !unwanted && !needless {
				kept = append(kept, item)
			}
		}
		menu.Items = kept
	}
}

func (m *menus) viewMenu() *fyne.Menu {
	palette := m.item("palette.menu", controls.Shortcut(fyne.KeyK, 0), m.w.bench.ShowPalette)
	items := []*fyne.MenuItem{palette, fyne.NewMenuItemSeparator()}
	return fyne.NewMenu(m.w.tr.T("menu.view"), append(items, m.w.bench.ViewItems()...)...)
}

// item makes a menu item. Its shortcut does nothing while a dialog is waiting for an answer.
func (m *menus) item(label locale.ID, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: m.w.tr.T(label), Shortcut: shortcut, Action: func() {
		if !m.w.asking() {
			action()
		}
	}}
}

// asking reports whether a modal dialog is open.
func (w *Window) asking() bool {
	return slices.ContainsFunc(w.window.Canvas().Overlays().List(), func(o fyne.CanvasObject) bool {
		_, isPopUp := o.(*widget.PopUp)
		return isPopUp
	})
}

func (m *menus) fileMenu() *fyne.Menu {
	w := m.w
	m.recent = &fyne.MenuItem{Label: w.tr.T("menu.recent")}
	m.listRecent()
	quit := m.item("menu.quit", controls.Shortcut(fyne.KeyQ, 0), w.quit)
	quit.IsQuit = true
	return fyne.NewMenu(w.tr.T("menu.file"),
		m.item("menu.new", controls.Shortcut(fyne.KeyN, 0), w.showGallery),
		m.item("menu.open", controls.Shortcut(fyne.KeyO, 0), w.pickAndOpen), m.recent,
		fyne.NewMenuItemSeparator(),
		m.item("menu.save", controls.Shortcut(fyne.KeyS, 0), func() { w.save(func() {}) }),
		m.item("menu.save-as", controls.Shortcut(fyne.KeyS, fyne.KeyModifierShift), func() { w.saveAs(func() {}) }),
		fyne.NewMenuItemSeparator(),
		m.item("changes.menu", nil, w.bench.ShowChanges), m.item("changes.merge.menu", nil, w.bench.Merge),
		m.item("changes.git.menu", nil, w.bench.SetUpGit),
		fyne.NewMenuItemSeparator(),
		m.item("import.menu", controls.Shortcut(fyne.KeyI, 0), w.bench.Import),
		m.item("standalone.menu", controls.Shortcut(fyne.KeyE, 0), func() { w.bench.Reveal(content.GamePath) }),
		fyne.NewMenuItemSeparator(),
		m.item("menu.preferences", controls.Shortcut(fyne.KeyComma, 0), w.showPreferences), quit)
}

func (m *menus) listRecent() {
	m.recent.ChildMenu = fyne.NewMenu("")
	for _, path := range m.w.preferences.recent() {
		m.recent.ChildMenu.Items = append(m.recent.ChildMenu.Items, fyne.NewMenuItem(path, func() { m.w.open(path) }))
	}
	if len(m.recent.ChildMenu.Items) == 0 {
		m.recent.ChildMenu.Items = []*fyne.MenuItem{{Label: m.w.tr.T("menu.no-recent"), Disabled: true}}
	}
}

func (m *menus) editMenu() *fyne.Menu {
	w := m.w
	m.undo = m.item("menu.undo", &fyne.ShortcutUndo{}, func() { w.bench.Report(w.doc.Undo()) })
	m.redo = m.item("menu.redo", &fyne.ShortcutRedo{}, func() { w.bench.Report(w.doc.Redo()) })
	w.window.Canvas().AddShortcut(controls.Shortcut(fyne.KeyZ, fyne.KeyModifierShift), func(fyne.Shortcut) { m.redo.Action() })
	// These have no Shortcut, so that the keys still go straight to the widget in focus.
	toFocused := func(label locale.ID, shortcut fyne.Shortcut) *fyne.MenuItem {
		return m.item(label, nil, func() {
			if focused, ok := w.window.Canvas().Focused().(fyne.Shortcutable); ok {
				focused.TypedShortcut(shortcut)
			}
		})
	}
	clipboard := w.app.Clipboard()
	return fyne.NewMenu(w.tr.T("menu.edit"), append([]*fyne.MenuItem{
		m.undo, m.redo, fyne.NewMenuItemSeparator(),
		toFocused("menu.cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		toFocused("menu.copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		toFocused("menu.paste", &fyne.ShortcutPaste{Clipboard: clipboard}),
		toFocused("menu.select-all", &fyne.ShortcutSelectAll{}),
		fyne.NewMenuItemSeparator(),
	}, w.bench.EntryItems()...)...)
}

// refresh names the steps to undo and redo. It rebuilds the bar only if they changed.
func (m *menus) refresh() {
	changed := false
	name := func(item *fyne.MenuItem, bare, named locale.ID, top func() (locale.Message, bool)) {
		label := m.w.tr.T(bare)
		step, possible := top()
		if possible {
			label = m.w.tr.T(named, locale.Nested("Step", step))
		}
		changed = changed || item.Label != label || item.Disabled == possible
		item.Label, item.Disabled = label, !possible
	}
	name(m.undo, "menu.undo", "menu.undo-step", m.w.doc.UndoLabel)
	name(m.redo, "menu.redo", "menu.redo-step", m.w.doc.RedoLabel)
	if changed {
		m.bar.Refresh()
	}
}
