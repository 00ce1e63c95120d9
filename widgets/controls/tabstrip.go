package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	tabHeight  = 28
	tabPadding = 9
)

var _ fyne.Tappable = (*TabStrip)(nil)

// TabStrip is the widget.
type TabStrip struct {
	widget.BaseWidget
	onSelected func(tab int)
	titles     []string
	selected   int
}

// NewTabStrip returns an empty strip. Its owner answers a click with [Strip.SetTabs].
func NewTabStrip(onSelected func(tab int)) *TabStrip {
	s := &TabStrip{onSelected: onSelected}
	s.ExtendBaseWidget(s)
	return s
}

// SetTabs replaces the titles, and says which is selected.
func (s *TabStrip) SetTabs(titles []string, selected int) {
	if selected != s.selected || !slices.Equal(titles, s.titles) {
		s.titles, s.selected = titles, selected
		s.Refresh()
	}
}

// Selected is the open tab.
func (s *TabStrip) Selected() int { return s.selected }

// widths gives each tab what it needs, and takes any shortfall from the widest.
func (s *TabStrip) widths() []float32 {
	widths := make([]float32, len(s.titles))
	for i, title := range s.titles {
		widths[i] = fyne.MeasureText(title, theme.TextSize(), fyne.TextStyle{}).Width + 2*tabPadding
	}
	room := s.Size().Width
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := room / float32(len(widths)-i); width > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			break
		}
		room -= width
	}
	return widths
}

func (s *TabStrip) Tapped(event *fyne.PointEvent) {
	x := event.Position.X
	for i, width := range s.widths() {
		if x -= width; x < 0 {
			s.onSelected(i)
			return
		}
	}
}

func (s *TabStrip) CreateRenderer() fyne.WidgetRenderer { return &tabRenderer{s: s} }

type tabRenderer struct {
	s       *TabStrip
	objects []fyne.CanvasObject
}

func (r *tabRenderer) Destroy()                     {}
func (r *tabRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *tabRenderer) MinSize() fyne.Size           { return fyne.NewSize(4*tabHeight, tabHeight) }

func (r *tabRenderer) Refresh() {
	r.Layout(r.s.Size())
	canvas.Refresh(r.s)
}

func (r *tabRenderer) Layout(size fyne.Size) {
	r.objects = nil
	underline := func(name fyne.ThemeColorName, x, width, thickness float32) {
		line := canvas.NewRectangle(theme.ColorForWidget(name, r.s))
		line.Move(fyne.NewPos(x, size.Height-thickness))
		line.Resize(fyne.NewSize(width, thickness))
		r.objects = append(r.objects, line)
	}
	underline(theme.ColorNameInputBorder, 0, size.Width, 1)
	var x float32
	for i, width := range r.s.widths() {
		ink := theme.ColorNamePlaceHolder
		if i == r.s.selected {
			ink = theme.ColorNameForeground
			underline(theme.ColorNamePrimary, x, width, 3)
		}
		text := canvas.NewText(Shorten(r.s.titles[i], theme.TextSize(), width-tabPadding), theme.ColorForWidget(ink, r.s))
		text.Resize(text.MinSize())
		text.Move(fyne.NewPos(x+(width-text.Size().Width)/2, (size.Height-text.Size().Height)/2-1))
		r.objects = append(r.objects, text)
		x += width
	}
}
