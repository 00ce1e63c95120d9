package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Pages is tabs with one page in view.
type Pages struct {
	Strip *TabStrip
	Root  *fyne.Container
	stack *fyne.Container
}

// NewPages returns a tab for each page, with the first in view. Tapped is told after a click has turned to a page.
func NewPages(titles []string, tapped func(), pages ...fyne.CanvasObject) *Pages {
	p := &Pages{stack: container.NewStack(pages...)}
	p.Strip = NewTabStrip(func(tab int) {
		p.Choose(tab)
		tapped()
	})
	p.Strip.SetTabs(titles, 0)
	p.Root = container.NewBorder(p.Strip, nil, nil, nil, p.stack)
	p.Choose(0)
	return p
}

// Choose turns to a page.
func (p *Pages) Choose(tab int) {
	p.Strip.SetTabs(p.Strip.titles, tab)
	for i, page := range p.stack.Objects {
		SetVisible(page, i == tab)
	}
	p.stack.Refresh()
}
