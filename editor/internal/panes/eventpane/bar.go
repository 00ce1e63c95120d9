package eventpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// command is something to do to the chosen row, from the bar or from its menu.
type command struct {
	label locale.ID
	icon  fyne.Resource
	suits func(row) bool
	run   func()
}

func (e *editor) commands() []command {
	isStep := func(r row) bool { return r.role == stepRow }
	return []command{
		{"form.move-up", theme.MoveUpIcon(), row.movable, func() { e.move(-1) }},
		{"form.move-down", theme.MoveDownIcon(), row.movable, func() { e.move(+1) }},
		{"form.duplicate", theme.ContentCopyIcon(), row.movable, e.duplicate},
		{"story.cut", theme.ContentCutIcon(), isStep, e.cut},
		{"story.copy", nil, isStep, e.copy},
		{"story.paste", theme.ContentPasteIcon(), func(row) bool { return e.copied != nil }, e.paste},
		{"story.delete", theme.DeleteIcon(), row.movable, func() { e.remove("story.delete") }},
	}
}

// bar is the row of buttons above the outline. It has the commands that have an icon.
type bar struct {
	editor   *editor
	object   *fyne.Container
	add, try *widget.Button
	buttons  map[locale.ID]*controls.IconButton
}

func newBar(e *editor) *bar {
	tr, hint := e.env.Tr, &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}
	b := &bar{
		editor: e, buttons: map[locale.ID]*controls.IconButton{},
		add: widget.NewButtonWithIcon(tr.T("story.add-step"), theme.ContentAddIcon(), e.offerSteps),
		try: controls.NewPrimaryButton(tr.T("story.try"), theme.MediaPlayIcon(), e.try),
	}
	left := container.New(layout.NewCustomPaddedHBoxLayout(2), b.add)
	for _, c := range e.commands() {
		if c.icon != nil {
			button := controls.NewIconButton(c.icon)
			button.Name, button.OnHover, button.OnTapped = tr.T(c.label), hint.SetText, c.run
			b.buttons[c.label] = button
			left.Add(button)
		}
	}
	b.object = container.NewBorder(nil, nil, left, b.try, hint)
	return b
}

func (b *bar) refresh(chosen row) {
	for _, c := range b.editor.commands() {
		if button := b.buttons[c.label]; button != nil {
			controls.SetVisibleIn(b.object, button, c.suits(chosen))
		}
	}
}

func (e *editor) showMenu(i int, at fyne.Position) {
	e.env.Doc.Commit()
	e.choose(i)
	items := []*fyne.MenuItem{fyne.NewMenuItem(e.env.Tr.T("story.add-step"), e.offerSteps)}
	for _, c := range e.commands() {
		items = append(items, &fyne.MenuItem{Label: e.env.Tr.T(c.label), Disabled: !c.suits(e.rows[i]), Action: c.run})
	}
	e.env.ShowMenu(at, items...)
}
