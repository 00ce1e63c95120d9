package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// frame divides the window, and remembers how the author divided it.
type frame struct {
	root        *fyne.Container
	game        fyne.CanvasObject
	gameSlot    *fyne.Container
	whole       *container.Split
	splits      []divider
	preferences fyne.Preferences
}

type divider struct {
	split   *container.Split
	key     string
	initial float64
}

func newFrame(preferences fyne.Preferences, tree, pane, game, strip fyne.CanvasObject) *frame {
	f := &frame{game: game, gameSlot: inset(game, 0), preferences: preferences}
	// The game has the window's full height; the strip runs under the tree and the pane.
	beside := container.NewHSplit(inset(tree, 0), inset(pane, theme.Padding()))
	above := container.NewVSplit(beside, strip)
	f.whole = container.NewHSplit(above, f.gameSlot)
	f.splits = []divider{{beside, "layoutTree", 0.222}, {above, "layoutStrip", 0.89}, {f.whole, "layoutGame", 0.645}}
	for _, d := range f.splits {
		d.split.Offset = preferences.FloatWithFallback(d.key, d.initial)
	}
	f.root = container.NewStack(f.whole)
	return f
}

// inset keeps a part clear of the menu bar, and by a margin of the dividers.
func inset(part fyne.CanvasObject, margin float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(theme.Padding(), 0, margin, margin), part)
}

// fill gives the game the whole window, or takes it back.
func (f *frame) fill(filled bool) {
	f.root.Objects, f.gameSlot.Objects = []fyne.CanvasObject{f.whole}, []fyne.CanvasObject{f.game}
	if filled {
		f.root.Objects, f.gameSlot.Objects = []fyne.CanvasObject{f.game}, nil
	}
	f.root.Refresh()
}

func (f *frame) remember() {
	for _, d := range f.splits {
		f.preferences.SetFloat(d.key, d.split.Offset)
	}
}

func (f *frame) reset() {
	for _, d := range f.splits {
		d.split.SetOffset(d.initial)
	}
}
