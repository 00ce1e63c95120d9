package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// editorOrOffer shows an editor, or an offer to add the first thing for it to edit.
type editorOrOffer struct {
	root          *fyne.Container
	editor, offer fyne.CanvasObject
	// under holds what the editor has for the full width, and is hidden with it.
	under *fyne.Container
	empty bool
}

// firstStep is a way to add the first thing, with a line about it if there is more than one way.
type firstStep struct {
	label locale.Message
	add   building
	about locale.ID
}

func newEditorOrOffer(env *pane.Env, editor fyne.CanvasObject, nothing locale.ID, ways ...firstStep) *editorOrOffer {
	rows := container.NewVBox(&widget.Label{Text: env.Tr.T(nothing), Alignment: fyne.TextAlignCenter})
	for _, way := range ways {
		button := addButton(env, way.label, way.add)
		button.Importance = widget.HighImportance
		rows.Add(container.NewCenter(button))
		if way.about != "" {
			about := env.Tr.T(way.about)
			rows.Add(&widget.Label{Text: about, Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText})
		}
	}
	offer := container.NewCenter(rows)
	offer.Hide()
	return &editorOrOffer{root: container.NewStack(editor, offer), editor: editor, offer: offer, under: container.NewStack()}
}

func (f *editorOrOffer) setEmpty(empty bool) {
	f.empty = empty
	controls.SetVisible(f.editor, !empty)
	controls.SetVisible(f.under, !empty)
	controls.SetVisibleIn(f.root, f.offer, empty)
}
