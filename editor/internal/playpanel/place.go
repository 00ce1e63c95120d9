package playpanel

import "fyne.io/fyne/v2"

// Place is where the game is shown.
type Place int

// The places.
const (
	// Beside is next to the pane.
	Beside Place = iota
	// Filling is over the whole window.
	Filling
	// Apart is in a window of its own.
	Apart
)

// togglePlace moves the game to a place, or from there back beside the pane.
func (p *Panel) togglePlace(place Place) {
	if place == p.place {
		place = Beside
	}
	wasApart := p.place == Apart
	p.place = place
	if wasApart {
		p.bringBack()
	} else if place == Apart {
		p.sendApart()
	}
	p.OnPlace(place)
	p.game.Refresh()
	p.refresh()
	p.focusGame()
}

func (p *Panel) fillForAudience() {
	if fills := p.part().Fills; fills != nil && fills(p.play.Setup()) && p.place == Beside {
		p.togglePlace(Filling)
	}
}

// replaceViewport makes a viewport for another window, since Fyne ties a widget to the first that paints it.
func (p *Panel) replaceViewport() {
	old := p.view
	old.FocusLost() // This lets go of the keys that are held.
	p.view = p.newViewport()
	p.view.OnPaint = old.OnPaint
	if p.picture != nil {
		p.view.SetPicture(p.picture)
	}
}

func (p *Panel) sendApart() {
	p.env.Window.Canvas().Unfocus()
	p.replaceViewport()
	p.game.Objects = nil
	p.window = fyne.CurrentApp().NewWindow(p.env.Tr.T("play.apart.title"))
	p.window.SetPadded(false)
	p.window.SetContent(p.view)
	p.window.SetCloseIntercept(func() { p.togglePlace(Apart) })
	for _, menu := range p.menus() {
		for _, item := range menu.Items {
			if item.Shortcut != nil {
				p.window.Canvas().AddShortcut(item.Shortcut, func(fyne.Shortcut) { item.Action() })
			}
		}
	}
	p.window.Resize(p.Parts().OwnGameSize)
	p.window.Show()
}

// menus are those whose shortcuts also work in the game's own window.
func (p *Panel) menus() []*fyne.Menu {
	if bar := p.env.Window.MainMenu(); bar != nil {
		return bar.Items
	}
	return []*fyne.Menu{p.menu.menu}
}

func (p *Panel) bringBack() {
	p.replaceViewport()
	p.Close()
	p.game.Objects = []fyne.CanvasObject{p.view, p.below}
	p.env.Window.RequestFocus()
}

// Close closes the game's own window, if it has one.
func (p *Panel) Close() {
	if window := p.window; window != nil {
		p.window = nil
		window.Close()
	}
}

// takeKeyboard gives the game the keyboard, in whichever window it is.
func (p *Panel) takeKeyboard() {
	p.aids.close()
	window := p.env.Window
	if p.window != nil {
		window = p.window
		window.RequestFocus()
	}
	window.Canvas().Focus(p.view)
}
