package markdown

import (
	"image"
	"regexp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable      = (*sheet)(nil)
	_ desktop.Hoverable  = (*sheet)(nil)
	_ desktop.Cursorable = (*sheet)(nil)
)

// Page is what a view shows.
type Page struct {
	Blocks []Block
	// Picture returns nil for one that it does not have.
	Picture func(source string) image.Image
	// Leads reports whether a link can be followed. One that cannot is shown as plain words.
	Leads func(link string) bool
	// Follow is called at a click on a link.
	Follow func(link string)
	// Marked, unless nil, matches the words to highlight.
	Marked *regexp.Regexp
}

// View shows a page, and scrolls it.
type View struct {
	widget.BaseWidget
	scroll *container.Scroll
	sheet  *sheet
}

// NewView returns a view of nothing.
func NewView() *View {
	v := &View{sheet: &sheet{layout: &layout{}}}
	v.sheet.ExtendBaseWidget(v.sheet)
	v.scroll = container.NewVScroll(v.sheet)
	v.scroll.OnScrolled = func(fyne.Position) { v.sheet.Refresh() }
	v.sheet.scroll = v.scroll
	v.ExtendBaseWidget(v)
	return v
}

// SetPage shows a page from one of its blocks, or from the first marked word after that if it would be out of view.
func (v *View) SetPage(page Page, block int) {
	l := layOut(page, v.width())
	v.sheet.layout = l
	top := float32(0)
	if block > 0 {
		top = l.tops[block] - blockGap
	}
	mark := slices.IndexFunc(l.marks, func(y float32) bool { return y >= top })
	if height := v.Size().Height; mark >= 0 && l.marks[mark] > top+height-2*margin {
		top = l.marks[mark] - height/2
	}
	v.ScrollTo(top)
}

// Offset is how far the page is scrolled.
func (v *View) Offset() float32 { return v.scroll.Offset.Y }

// ScrollTo scrolls to an offset, or as near as the page's length allows.
func (v *View) ScrollTo(offset float32) {
	height := max(v.sheet.layout.height, v.scroll.Size().Height)
	v.sheet.Resize(fyne.NewSize(v.scroll.Size().Width, height))
	v.scroll.Offset.Y = max(0, min(offset, height-v.scroll.Size().Height))
	v.scroll.Refresh()
}

// Scroll moves the page as a key asks, and reports whether it is such a key.
func (v *View) Scroll(key fyne.KeyName) bool {
	const line = 3 * textSize
	page := v.Size().Height - line
	distances := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	distance, ok := distances[key]
	if ok {
		v.ScrollTo(v.Offset() + distance)
	}
	return ok
}

const leastWidth, leastHeight = 300, 200

func (v *View) width() float32 { return max(v.Size().Width, leastWidth) - theme.ScrollBarSize() }

func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(v, controls.Fixed(leastWidth, leastHeight), func(s *controls.Scene, size fyne.Size) {
		s.Place(v.scroll, paint.Rect(0, 0, size.Width, size.Height))
		v.layOutAgain() // The width or the theme has changed.
	})
}

// layOutAgain keeps the block that is at the top there.
func (v *View) layOutAgain() {
	old := v.sheet.layout
	v.sheet.layout = layOut(old.page, v.width())
	offset := v.Offset()
	if top, _ := slices.BinarySearch(old.tops, offset); top < len(old.tops) {
		offset += v.sheet.layout.tops[top] - old.tops[top]
	}
	v.ScrollTo(offset)
}

// sheet is the whole length of the page. It draws only the part that is in view.
type sheet struct {
	widget.BaseWidget
	scroll  *container.Scroll
	layout  *layout
	pointed string // the link under the pointer
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	size := func() fyne.Size { return fyne.NewSize(0, s.layout.height) }
	return controls.NewScene(s, size, func(scene *controls.Scene, _ fyne.Size) {
		top, bottom := s.scroll.Offset.Y, s.scroll.Offset.Y+s.scroll.Size().Height
		for _, object := range s.layout.objects {
			if y := object.Position().Y; y < bottom && y+object.Size().Height > top {
				scene.Add(object)
			}
		}
	})
}

func (s *sheet) linkAt(at fyne.Position) string {
	for _, link := range s.layout.links {
		if link.box.Contains(at) {
			return link.to
		}
	}
	return ""
}

func (s *sheet) Tapped(event *fyne.PointEvent) {
	if link := s.linkAt(event.Position); link != "" {
		s.layout.page.Follow(link)
	}
}

func (s *sheet) MouseIn(event *desktop.MouseEvent)    { s.MouseMoved(event) }
func (s *sheet) MouseMoved(event *desktop.MouseEvent) { s.pointed = s.linkAt(event.Position) }
func (s *sheet) MouseOut()                            { s.pointed = "" }

func (s *sheet) Cursor() desktop.Cursor {
	if s.pointed != "" {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
