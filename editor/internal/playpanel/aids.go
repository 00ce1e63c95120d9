package playpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/widgets/controls"
)

const aidsWidth = 430

// aids is the one button for all that a tester can do to a run, and what it opens.
type aids struct {
	p      *Panel
	button *widget.Button
	slot   *fyne.Container // holds the aids of each mode that has been played
	body   *fyne.Container
	popUp  *widget.PopUp // nil until it is first opened
}

func newAids(p *Panel) *aids {
	a := &aids{p: p, slot: container.NewStack()}
	a.button = form.NewMenuButton(p.env.Tr.T("play.aids"), theme.MenuDropDownIcon(), a.open)
	a.body = container.NewPadded(container.NewVBox(a.slot, p.options.object))
	return a
}

// open shows the aids under the button, and to its left. Escape closes them.
func (a *aids) open(below fyne.Position) {
	if a.popUp == nil {
		a.popUp = widget.NewPopUp(a.body, a.p.env.Window.Canvas())
	}
	a.popUp.Canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			a.close()
		}
	})
	a.popUp.ShowAtPosition(below.AddXY(a.button.Size().Width-aidsWidth, 0))
	a.popUp.Resize(fyne.NewSize(aidsWidth, 0))
}

func (a *aids) close() {
	if a.popUp != nil && a.popUp.Visible() {
		a.popUp.Hide()
	}
}

// showInUse has the button stand out while an aid changes the game, so that none is forgotten.
func (a *aids) showInUse(inUse bool) { controls.SetPrimary(a.button, inUse) }
