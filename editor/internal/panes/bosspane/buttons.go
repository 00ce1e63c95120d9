package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// withButtons puts buttons at the right end of a row.
func withButtons(row fyne.CanvasObject, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, container.NewHBox(buttons...), row)
}

// above gives a body the height that a header leaves.
func above(header, body fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(header, nil, nil, nil, body)
}

func iconButton(env *pane.Env, text locale.ID, icon fyne.Resource, tapped func()) *widget.Button {
	return widget.NewButtonWithIcon(env.Tr.T(text), icon, tapped)
}

func playButton(env *pane.Env, text locale.ID, play func()) *widget.Button {
	return controls.NewPrimaryButton(env.Tr.T(text), theme.MediaPlayIcon(), play)
}

func addButton(env *pane.Env, label locale.Message, add building) *widget.Button {
	return widget.NewButtonWithIcon(env.Tr.Message(label), theme.ContentAddIcon(), func() { edit(env, label, add) })
}

func editItem(env *pane.Env, label locale.Message, build building) *fyne.MenuItem {
	return fyne.NewMenuItem(env.Tr.Message(label), func() { edit(env, label, build) })
}

func deleteItem[T any](env *pane.Env, path content.Path) *fyne.MenuItem {
	return fyne.NewMenuItem(env.Tr.Message(labelFor[T]("tree.delete")), func() { env.Delete(path) })
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func separator() []*fyne.MenuItem { return []*fyne.MenuItem{fyne.NewMenuItemSeparator()} }

// wide gives the field of a dialog its width.
func wide(field fyne.CanvasObject) fyne.CanvasObject {
	const width = 300
	return container.NewGridWrap(fyne.NewSize(width, field.MinSize().Height), field)
}

// showMenu opens a menu at a place in the window, unless it has no items.
func showMenu(env *pane.Env, at fyne.Position, items []*fyne.MenuItem) {
	if len(items) > 0 {
		env.ShowMenu(at, items...)
	}
}

// menuButton opens a menu that is made at each click.
func menuButton(env *pane.Env, text string, icon fyne.Resource, items func() []*fyne.MenuItem) *widget.Button {
	return form.NewMenuButton(text, icon, func(at fyne.Position) { showMenu(env, at, items()) })
}
