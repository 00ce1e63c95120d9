package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/playpanel"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// The sizes that the window is divided by until the author drags a divider.
const (
	treeWidth     = 180
	reportsHeight = 104
	// A pane has at least a width and a share of what the tree leaves. The game takes the rest, if it is high enough.
	formWidth, formShare = 436, 0.36
	wideWidth, wideShare = 630, 0.575
	// belowRoom is kept free under the game for a pane's timeline. Only leastBelowRoom is, to let the game reach its own size.
	belowRoom, leastBelowRoom = 100, 56
	// valuesRoom is left to the live values, between the game and what a wide pane has under it.
	valuesRoom = 80
)

// reportTabsWidth does not follow the count of problems, or the run's timeline would move.
const reportTabsWidth = 196

// frameParts is all that the window shows.
type frameParts struct {
	play                playpanel.Parts
	heading, tree       fyne.CanvasObject
	pane, below         *fyne.Container
	reportTabs, reports fyne.CanvasObject
}

// frame divides the window, and remembers how the author divided it.
//
//	kinds       heading  bar
//	tree        pane     game
//	tree        below    below
//	reports     reports  reports
//	reportTabs  run      run
//
// Reports that would shrink the game end at its edge instead, and leave the room under it to below.
type frame struct {
	frameParts
	root *fyne.Container
	// The game's edge is in one place beside a wide pane, and in another beside the rest.
	treeEdge, formEdge, wideEdge, reportsEdge *divider
	usualTree                                 float32
	wide                                      bool
	place                                     playpanel.Place
}

func newFrame(preferences fyne.Preferences, parts frameParts) *frame {
	f := &frame{frameParts: parts, usualTree: treeWidth}
	f.treeEdge = newDivider(preferences, "treeEdge", false, f.arrange)
	f.formEdge = newDivider(preferences, "formEdge", false, f.arrange)
	f.wideEdge = newDivider(preferences, "wideEdge", false, f.arrange)
	f.reportsEdge = newDivider(preferences, "reportsEdge", true, f.arrange)
	f.root = container.New(f)
	return f
}

// setPane takes a pane, with its second part, which may be nil. They show at the next arrange.
func (f *frame) setPane(pane, below fyne.CanvasObject, wide bool) {
	f.pane.Objects, f.below.Objects, f.wide = []fyne.CanvasObject{pane}, nil, wide
	if below != nil {
		f.below.Objects = []fyne.CanvasObject{below}
	}
}

func (f *frame) setPlace(place playpanel.Place) {
	f.place = place
	f.arrange()
}

func (f *frame) arrange() {
	f.Layout(nil, f.root.Size())
	canvas.Refresh(f.root)
}

func (f *frame) reset() {
	for _, edge := range []*divider{f.treeEdge, f.formEdge, f.wideEdge, f.reportsEdge} {
		edge.moveTo(0)
	}
}

func (f *frame) barHeight() float32 {
	return max(f.play.Kinds.MinSize().Height, f.play.Bar.MinSize().Height)
}

func (f *frame) footHeight() float32 { return f.play.Run.MinSize().Height }

func (f *frame) MinSize([]fyne.CanvasObject) fyne.Size {
	pane, game := f.pane.MinSize(), f.play.Game.MinSize()
	return fyne.NewSize(f.play.Kinds.MinSize().Width+pane.Width+game.Width+2*dividerWidth,
		f.barHeight()+max(pane.Height, game.Height)+leastBelowRoom+f.footHeight())
}

// Layout also says which parts are in view.
func (f *frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	f.root.Objects = nil
	size = size.Max(f.MinSize(nil))
	top, bottom := f.barHeight(), size.Height-f.footHeight()
	if f.place == playpanel.Filling {
		f.show(f.play.Bar, paint.Rect(0, 0, size.Width, top))
		f.show(f.play.Game, paint.Rect(0, top, size.Width, bottom-top))
		f.show(f.play.Run, paint.Rect(0, bottom, size.Width, f.footHeight()))
		return
	}
	leastTree := f.play.Kinds.MinSize().Width
	tree := f.treeEdge.within(f.usualTree, max(leastTree, f.tree.MinSize().Width), leastTree+size.Width-f.MinSize(nil).Width)
	left, heading := tree+dividerWidth, f.heading.MinSize().Width
	body := paint.Rect(left, top, size.Width-left, bottom-top)
	game := f.gameWidth(body)
	paneHeight := body.H
	if f.reports.Visible() {
		edge := f.reportsEdge.within(bottom-reportsHeight, f.MinSize(nil).Height-f.footHeight(), bottom-2*dividerWidth)
		width := size.Width
		if paneHeight = edge - top; game > 0 && paneHeight < f.heightForGame(fyne.NewSize(game, body.H)) {
			width -= game + dividerWidth
		} else {
			body.H = paneHeight
		}
		f.show(f.reportsEdge, paint.Rect(0, edge, width, dividerWidth))
		f.show(f.reports, paint.Rect(0, edge+dividerWidth, width, bottom-edge-dividerWidth))
	}
	f.show(f.play.Kinds, paint.Rect(0, 0, tree, top))
	f.show(f.heading, paint.Rect(left, 0, heading, top))
	f.show(f.play.Bar, paint.Rect(left+heading, 0, body.W-heading, top))
	f.show(f.tree, paint.Rect(0, top, tree, paneHeight))
	f.show(f.treeEdge, paint.Rect(tree, top, dividerWidth, paneHeight))
	f.show(f.reportTabs, paint.Rect(0, bottom, reportTabsWidth, f.footHeight()))
	f.show(f.play.Run, paint.Rect(reportTabsWidth, bottom, size.Width-reportTabsWidth, f.footHeight()))
	f.layOutBody(body, game, paneHeight)
}

// heightForGame is the least height of the body in which the game is as large as some room allows.
func (f *frame) heightForGame(room fyne.Size) float32 {
	height := f.play.FitGame(room).Height
	if !f.wide {
		height += min(f.below.MinSize().Height, leastBelowRoom)
	}
	return height
}

// gameWidth does not depend on what a pane has below, so the game keeps its size from one skill to the next.
func (f *frame) gameWidth(body paint.Box) float32 {
	if f.place == playpanel.Apart {
		return 0
	}
	pane := max(formWidth, formShare*body.W)
	if f.wide {
		pane = max(wideWidth, wideShare*body.W)
	}
	room := body.W - dividerWidth
	usual := f.play.FitGame(fyne.NewSize(room-pane, body.H-belowRoom)).Width
	atOwnSize := f.play.FitGame(fyne.NewSize(room-pane, body.H-leastBelowRoom).Min(f.play.OwnGameSize)).Width
	return room - f.gameEdge().within(room-max(usual, atOwnSize), f.pane.MinSize().Width, room-f.play.Game.MinSize().Width)
}

func (f *frame) gameEdge() *divider {
	if f.wide {
		return f.wideEdge
	}
	return f.formEdge
}

// layOutBody places the pane, the game and the pane's second part.
func (f *frame) layOutBody(body paint.Box, gameWidth, paneHeight float32) {
	pane := paint.Rect(body.X, body.Y, body.W, paneHeight)
	game := paint.Rect(body.Right()-gameWidth, body.Y, gameWidth, body.H)
	if gameWidth > 0 {
		pane.W -= gameWidth + dividerWidth
	}
	free := body.H - f.play.FitGame(fyne.NewSize(gameWidth, body.H)).Height
	edge := paint.Rect(pane.Right(), body.Y, dividerWidth, body.H)
	var below paint.Box
	switch needed := f.below.MinSize().Height; {
	case needed == 0:
	case !f.wide:
		game.H -= min(needed, max(free, leastBelowRoom), body.H/2)
		below = paint.Rect(game.X, game.Bottom(), game.W, body.H-game.H)
		if paneHeight == body.H {
			pane.H, edge.H = game.H, game.H
			below.X, below.W = body.X, body.W
		}
	case gameWidth > 0 && free >= valuesRoom+belowRoom:
		game.H -= free - valuesRoom
		below = paint.Rect(game.X, game.Bottom(), game.W, body.H-game.H)
	default:
		pane.H -= paneHeight / 4
		below = paint.Rect(pane.X, pane.Bottom(), pane.W, paneHeight-pane.H)
	}
	f.show(f.pane, pane)
	if gameWidth > 0 {
		f.show(f.gameEdge(), edge)
		f.show(f.play.Game, game)
	}
	// Fyne is sure to lay a container out again for a child's new least size only if that child is its last.
	f.show(f.below, below)
}

func (f *frame) show(part fyne.CanvasObject, in paint.Box) {
	controls.Place(part, in)
	f.root.Objects = append(f.root.Objects, part)
}
