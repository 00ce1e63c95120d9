package playpanel

import (
	"fyne.io/fyne/v2"

	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// Parts is what the panel has for the window to arrange.
type Parts struct {
	// Kinds switches between the kinds of game.
	Kinds fyne.CanvasObject
	// Bar says how the run stands, and has the transport and the aids.
	Bar fyne.CanvasObject
	// Game is the viewport, over the live values if there is room for them.
	Game fyne.CanvasObject
	// Run is the run's timeline.
	Run fyne.CanvasObject
	// OwnGameSize is the size of Game at which one unit of the game is one unit of the window.
	OwnGameSize fyne.Size
	// FitGame is the largest size within some room that the viewport uses in full.
	FitGame func(room fyne.Size) fyne.Size
}

const (
	// viewBorder is what the viewport adds to its picture's width.
	viewBorder = 4
	// widthStep is what the picture grows by, so that it comes to rest at round sizes such as its own.
	widthStep = 16
	// leastValuesHeight is the least room in which the live values are of any use.
	leastValuesHeight = 40
)

// Parts returns the same objects each time.
func (p *Panel) Parts() Parts {
	const own = wire.ScreenWidth + viewBorder
	return Parts{
		Kinds: p.bar.kinds, Bar: p.bar.object, Game: p.game, Run: p.timeline.object,
		OwnGameSize: fyne.NewSize(own, p.view.HeightFor(own)), FitGame: p.fitGame,
	}
}

func (p *Panel) fitGame(room fyne.Size) fyne.Size {
	width := float32(int(room.Width-viewBorder)/widthStep*widthStep + viewBorder)
	for width > widthStep && p.view.HeightFor(width) > room.Height+0.01 {
		width -= widthStep
	}
	return fyne.NewSize(width, p.view.HeightFor(width))
}

// gameColumn lays out the viewport, and the live values in the height that it leaves.
type gameColumn struct{ *Panel }

func (c gameColumn) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if c.place == Apart {
		return
	}
	height := min(c.view.HeightFor(size.Width), size.Height)
	if c.place == Filling {
		height = size.Height
	}
	controls.SetVisible(c.below, size.Height-height >= leastValuesHeight)
	controls.Place(c.view, paint.Rect(0, 0, size.Width, height))
	controls.Place(c.below, paint.Rect(0, height, size.Width, size.Height-height))
}

func (c gameColumn) MinSize([]fyne.CanvasObject) fyne.Size {
	return c.view.MinSize().Max(fyne.NewSize(c.below.MinSize().Width, 0))
}
