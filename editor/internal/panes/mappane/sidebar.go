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
	pages  *controls.Pages
}

func newSidebar(b *board, pages ...fyne.CanvasObject) *sidebar {
	s, tr, spacer := &sidebar{board: b}, b.env.Tr, canvas.NewRectangle(color.Transparent)
	spacer.SetMinSize(fyne.NewSize(sidebarWidth, 0))
	s.pages = controls.NewPages([]string{tr.T("art.tab.cells"), tr.T("field.Map.art"), tr.T("type.Map")}, func() {
		b.focus()
		s.turnTo(s.pages.Strip.Selected())
	}, pages...)
	s.object = container.NewStack(spacer, s.pages.Root)
	return s
}

func (s *sidebar) turnTo(tab int) {
	b := s.board
	b.env.Doc.Commit()
	s.pages.Choose(tab)
	if on := tab == artTab; on != b.art.on {
		b.switchTarget(on)
	}
	s.object.Refresh()
}

// showSelection leaves the map's settings, which say nothing of the selected cells.
func (s *sidebar) showSelection() {
	if s.pages.Strip.Selected() == mapTab {
		s.turnTo(cellsTab)
	}
}
