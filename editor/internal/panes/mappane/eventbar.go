package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

// eventBar is the palette's ready-made events.
type eventBar struct {
	board   *board
	object  *fyne.Container
	buttons map[locale.ID]*controls.IconButton
}

func newEventBar(b *board, status *statusLine) *eventBar {
	bar := &eventBar{board: b, object: container.New(layout.NewCustomPaddedHBoxLayout(0)), buttons: map[locale.ID]*controls.IconButton{}}
	for _, ready := range readyMades() {
		kind := toolKind{tool: ready, label: ready.label}
		button := status.named(controls.NewPixelArtButton(), status.toolHelp(kind), func() { b.setTool(kind) })
		button.SetPicture(mapart.Fit(mapart.Sprite(b.env.Doc.Project(), ready.sprite).Frame(0), 2*sprites.TileSize))
		bar.buttons[ready.label] = button
		bar.object.Add(button)
	}
	return bar
}

func (bar *eventBar) refresh() {
	controls.SetVisible(bar.object, bar.board.current().Use == content.MapForRPG)
	for label, button := range bar.buttons {
		button.SetSelected(label == bar.board.tool.label)
	}
}
