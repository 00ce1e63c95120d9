package rpgview

import (
	"slices"

	"playbench/runtime/player/internal/draw"
)

// page is a step into a screen's buttons, such as a list of items or the choice of a target.
type page struct {
	offer func()
	// draw, unless nil, draws what the buttons stand on.
	draw func(*draw.Canvas)
	// lasting is set if it holds on to no content and no hero, and so outlasts an edit.
	lasting bool
	// moreHelp is the height that the menu's help takes from the page.
	moreHelp float64
	// below is the buttons that going back returns to.
	below menu
}

func (v *view) push(p page) {
	p.below = v.menu
	v.pages, v.menu = append(v.pages, p), menu{}
	v.offer()
}

func (v *view) pop() {
	v.keepPages(len(v.pages) - 1)
	v.offer()
}

// keepPages closes all pages but the first few.
func (v *view) keepPages(count int) {
	if count < len(v.pages) {
		v.menu, v.pages, v.aimed = v.pages[count].below, v.pages[:count], nil
	}
}

func (v *view) keepLastingPages() {
	if first := slices.IndexFunc(v.pages, func(p page) bool { return !p.lasting }); first >= 0 {
		v.keepPages(first)
	}
}

// offer sets up the buttons of the screen, or of its top page.
func (v *view) offer() {
	if len(v.pages) == 0 {
		v.aimed = nil
		v.screen().offer(v)
		return
	}
	v.menu.back = v.pop
	v.pages[len(v.pages)-1].offer()
}

func (v *view) drawPage(c *draw.Canvas) {
	if top := len(v.pages) - 1; top >= 0 && v.pages[top].draw != nil {
		v.pages[top].draw(c)
	}
	v.menu.draw(c)
}
