package mappane

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"playbench/widgets/controls"
)

const sidebarWidth = 184

// The tabs of the sidebar. The art tab turns the tools from the cells to a layer.
const (
	cellsTab = iota
	artTab
	mapTab
)

// sidebar is the column beside the board.
type sidebar struct {
	board  *board
	object *fyne.Container
	strip  *controls.TabStrip
	pages  []fyne.CanvasObject
}

func newSidebar(b *board, pages ...fyne.CanvasObject) *sidebar {
	s, spacer := &sidebar{board: b, pages: pages}, canvas.NewRectangle(color.Transparent)
	spacer.SetMinSize(fyne.NewSize(sidebarWidth, 0))
	s.strip = controls.NewTabStrip(func(tab int) {
		b.focus()
		s.turnTo(tab)
	})
	s.object = container.NewBorder(s.strip, nil, nil, nil, container.NewStack(append([]fyne.CanvasObject{spacer}, pages...)...))
	s.show(cellsTab)
	return s
}

func (s *sidebar) show(tab int) {
	tr := s.board.env.Tr
	s.strip.SetTabs([]string{tr.T("art.tab.cells"), tr.T("field.Map.art"), tr.T("type.Map")}, tab)
	for i, page := range s.pages {
		controls.SetVisible(page, i == tab)
	}
}

func (s *sidebar) turnTo(tab int) {
	b := s.board
	b.env.Doc.Commit()
	s.show(tab)
	if on := tab == artTab; on != b.art.on {
		b.switchTarget(on)
	}
	s.object.Refresh()
}

// showSelection leaves the map's settings, which say nothing of the selected cells.
func (s *sidebar) showSelection() {
	if s.pages[mapTab].Visible() {
		s.turnTo(cellsTab)
	}
}
