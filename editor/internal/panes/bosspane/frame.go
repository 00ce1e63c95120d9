package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// adding is an edit that returns the path to go to after it.
type adding = func(*content.Change) content.Path

// frame shows an editor, or an offer to add the first thing for it to edit.
type frame struct {
	root          *fyne.Container
	editor, offer fyne.CanvasObject
	empty         bool
}

// firstStep is a way to add the first thing, with a line about it if there is more than one way.
type firstStep struct {
	label locale.Message
	add   adding
	about locale.ID
}

func newFrame(env *pane.Env, editor fyne.CanvasObject, nothing locale.ID, ways ...firstStep) *frame {
	rows := container.NewVBox(&widget.Label{Text: env.Tr.T(nothing), Alignment: fyne.TextAlignCenter})
	for _, way := range ways {
		button := widget.NewButtonWithIcon(env.Tr.Message(way.label), theme.ContentAddIcon(), func() { edit(env, way.label, way.add) })
		button.Importance = widget.HighImportance
		if rows.Add(container.NewCenter(button)); way.about != "" {
			rows.Add(&widget.Label{Text: env.Tr.T(way.about), Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText})
		}
	}
	offer := container.NewCenter(rows)
	offer.Hide()
	return &frame{root: container.NewStack(editor, offer), editor: editor, offer: offer}
}

func (f *frame) setEmpty(empty bool) {
	f.empty = empty
	controls.SetVisible(f.editor, !empty)
	if controls.SetVisible(f.offer, empty) {
		f.root.Refresh()
	}
}

// edit makes one undo step, and reveals the path that it returns.
func edit(env *pane.Env, label locale.Message, build adding) {
	if path, ok := undoStep(env, label, build); ok {
		env.Reveal(path)
	}
}

func editItem(env *pane.Env, label locale.Message, build adding) *fyne.MenuItem {
	return fyne.NewMenuItem(env.Tr.Message(label), func() { edit(env, label, build) })
}

func newHeading() *widget.Label {
	return &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
}

func playButton(text string, play func()) *widget.Button {
	return &widget.Button{Text: text, Icon: theme.MediaPlayIcon(), Importance: widget.HighImportance, OnTapped: play}
}
