package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/paint"
)

const (
	tabHeight  = 28
	tabPadding = 9
)

var _ fyne.Tappable = (*TabStrip)(nil)

// TabStrip is a row of tabs that shrink to fit.
type TabStrip struct {
	widget.BaseWidget
	onSelected func(tab int)
	titles     []string
	selected   int
}

// NewTabStrip returns an empty strip. Its owner answers a click with [TabStrip.SetTabs].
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
		x -= width
		if x < 0 {
			s.onSelected(i)
			return
		}
	}
}

func (s *TabStrip) CreateRenderer() fyne.WidgetRenderer {
	return NewScene(s, Fixed(4*tabHeight, tabHeight), s.draw)
}

func (s *TabStrip) draw(scene *Scene, size fyne.Size) {
	scene.Rectangle(paint.Rect(0, size.Height-1, size.Width, 1), scene.Color(theme.ColorNameInputBorder))
	var x float32
	for i, width := range s.widths() {
		style := TextStyle{Color: scene.Color(theme.ColorNamePlaceHolder), Align: fyne.TextAlignCenter}
		if i == s.selected {
			style.Color = scene.Color(theme.ColorNameForeground)
			scene.Rectangle(paint.Rect(x, size.Height-3, width, 3), scene.Color(theme.ColorNamePrimary))
		}
		scene.Text(paint.Rect(x+tabPadding/2.0, -1, width-tabPadding, size.Height), s.titles[i], style)
		x += width
	}
}
