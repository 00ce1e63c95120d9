package formpane

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// visibleRows is how many entries show at once. The half row tells that there are more.
const visibleRows = 5.5

// entryList is a selection with a row for each entry.
type entryList struct {
	*Selection
	rows   *controls.RowList
	spacer *canvas.Rectangle // gives the rows their height
	empty  *widget.Label
	root   *fyne.Container
	shown  content.Path
}

func newEntryList(env *pane.Env, list content.Path) *entryList {
	l := &entryList{Selection: NewSelection(env, list), spacer: canvas.NewRectangle(color.Transparent)}
	l.rows = controls.NewRowList(func() int { return l.List().Len() }, func(i int) controls.Row {
		option := form.EntryOption(env, l.List().Element(i))
		return controls.Row{Text: option.Label, Note: option.Note, Picture: option.Picture, Selected: i == l.position}
	})
	l.rows.OnTapped = func(i int, _ controls.RowPart) {
		env.Doc.Commit()
		env.Reveal(l.List().Element(i).Path())
	}
	hint := env.Tr.T("formpane.empty", locale.Nested("Button", l.label("tree.add")))
	l.empty = controls.Paragraph(hint)
	l.root = container.NewVBox(l.Bar(), container.NewStack(l.spacer, l.rows, l.empty))
	return l
}

// refresh reports whether the list's height changed.
func (l *entryList) refresh() bool {
	count, was := l.List().Len(), l.spacer.MinSize()
	l.empty.Hidden = count > 0
	l.spacer.SetMinSize(fyne.NewSize(0, min(float32(count), visibleRows)*controls.RowPitch()))
	l.rows.Refresh()
	if l.shown != l.path && l.rows.Size().Height > 0 {
		l.shown = l.path
		l.rows.ScrollTo(l.position)
	}
	return l.spacer.MinSize() != was
}
