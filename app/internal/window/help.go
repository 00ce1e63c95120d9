package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/app/internal/manual"
	"playbench/app/internal/program"
	"playbench/assets/sprites"
	"playbench/editor"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func (m *menus) helpMenu() *fyne.Menu {
	w := m.w
	tutorials := &fyne.MenuItem{Label: w.tr.T("menu.tutorials"), ChildMenu: fyne.NewMenu("")}
	for _, kind := range editor.Kinds() {
		open := func() { w.showManual("tutorial-" + string(kind) + ".md") }
		tutorials.ChildMenu.Items = append(tutorials.ChildMenu.Items, m.item(locale.ID("window.new."+kind), nil, open))
	}
	return fyne.NewMenu(w.tr.T("menu.help"),
		m.item("menu.manual", nil, func() { w.showManual(manual.Contents) }),
		m.item("menu.explain", &desktop.CustomShortcut{KeyName: fyne.KeyF1}, w.ExplainPane), tutorials,
		fyne.NewMenuItemSeparator(),
		m.item("menu.shortcuts", controls.Shortcut(fyne.KeySlash, fyne.KeyModifierShift), m.w.showShortcuts),
		m.item("menu.about", nil, m.w.showAbout))
}

// showShortcuts lists the menus' own shortcuts, then the keys of the panes and the games.
func (w *Window) showShortcuts() {
	var rows []controls.Row
	for _, menu := range w.menus.bar.Items {
		heading := []controls.Row{{Text: menu.Label, Bold: true}}
		for _, item := range menu.Items {
			if keys := controls.ShortcutKeys(item.Shortcut); keys != "" {
				label, _, _ := strings.Cut(item.Label, ":") // Undo and Redo go on to name their step.
				rows = append(append(rows, heading...), controls.Row{Text: strings.TrimSuffix(label, "…"), Keys: keys, Indent: 1})
				heading = nil
			}
		}
	}
	// Each of these entries is a heading, then a line of "what = keys" for each key.
	for _, topic := range []locale.ID{"shortcuts.map", "shortcuts.code", "shortcuts.rpg", "shortcuts.boss"} {
		for line := range strings.SplitSeq(controls.OwnKeys(w.tr.T(topic)), "\n") {
			what, keys, isKey := strings.Cut(line, " = ")
			row := controls.Row{Text: what, Keys: keys, Bold: !isKey}
			if isKey {
				row.Indent = 1
			}
			rows = append(rows, row)
		}
	}
	list := controls.NewRowList(func() int { return len(rows) }, func(i int) controls.Row { return rows[i] })
	body := container.NewGridWrap(fyne.NewSize(controls.DialogWidth, 440), list)
	controls.Ask(w.window, w.tr.T("menu.shortcuts"), body, w.mainChoice("shell.ok", nil))
}

func (w *Window) showAbout() {
	icon := canvas.NewImageFromImage(sprites.Icon(96))
	icon.FillMode = canvas.ImageFillOriginal
	name := widget.NewLabelWithStyle("Playbench "+program.Version, fyne.TextAlignCenter, fyne.TextStyle{Bold: true})
	body := container.NewVBox(container.NewCenter(icon), name, controls.DialogText(w.tr.T("window.about")))
	controls.Ask(w.window, w.tr.T("menu.about"), body, w.mainChoice("shell.ok", nil))
}
