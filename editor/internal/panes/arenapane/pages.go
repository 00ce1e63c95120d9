package arenapane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

type page struct {
	title locale.ID
	body  fyne.CanvasObject
}

// pages is tabs with one page in view.
type pages struct {
	titles  []string
	current int
	strip   *controls.TabStrip
	stack   *fyne.Container
	root    *fyne.Container
	// onChosen is told of a click on a tab.
	onChosen func()
}

func newPages(tr *locale.Translator, all ...page) *pages {
	p := &pages{stack: container.NewStack(), onChosen: func() {}}
	p.strip = controls.NewTabStrip(func(tab int) {
		p.choose(tab)
		p.onChosen()
	})
	for _, one := range all {
		p.titles = append(p.titles, tr.T(one.title))
		p.stack.Add(one.body)
	}
	p.root = container.NewBorder(p.strip, nil, nil, nil, p.stack)
	p.choose(0)
	return p
}

func (p *pages) choose(tab int) {
	p.current = tab
	p.strip.SetTabs(p.titles, tab)
	for i, body := range p.stack.Objects {
		controls.SetVisible(body, i == tab)
	}
	p.stack.Refresh()
}
