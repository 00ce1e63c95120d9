// Package mappane is the map-grid pane: a board that the tools work on, with a
// tool bar and a palette above it, a sidebar beside it and a status line below.
//
// A new tool is a file with a [tool] in it, and a line in [tools]. What the
// tools do to a map is in the mapedit package.
package mappane

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

const mapsPath content.Path = "/maps"

// mapPane shows one map at a time.
type mapPane struct {
	env       *pane.Env
	board     *board
	palette   *palette
	artBar    *artBar
	sidebar   *sidebar
	inspector *inspector
	artPanel  *artPanel
	settings  *form.Form

	root, editor *fyne.Container
	noMaps, fog  fyne.CanvasObject
}

// New returns the pane for everything under /maps.
func New(env *pane.Env) pane.Pane {
	b := newBoard(env)
	p := &mapPane{env: env, board: b, palette: newPalette(b), inspector: newInspector(b)}
	p.settings = form.New(env, content.MapPath(""), form.Options{Stacked: true})
	p.artBar, p.artPanel = newArtBar(b), newArtPanel(b)
	p.sidebar = newSidebar(b, p.inspector.object, p.artPanel.object, form.NewScroll(p.settings))
	b.onChange, b.onSelect = p.refresh, p.sidebar.showSelection

	spacer := canvas.NewRectangle(color.Transparent) // It keeps the sidebar's tabs in place while neither bar shows.
	spacer.SetMinSize(fyne.NewSize(0, p.artBar.object.MinSize().Height))
	top := container.NewVBox(newToolBar(b), container.NewStack(spacer, p.palette.object, p.artBar.object))
	p.fog = newFogNote(p.board)
	p.editor = container.NewBorder(top, container.NewVBox(p.fog, p.board.status.label), nil, p.sidebar.object, p.board.canvas)
	p.noMaps = container.NewCenter(widget.NewButton(env.Tr.T("map.add"), p.addMap))
	p.root = container.NewStack(p.editor, p.noMaps)
	env.Play.OnStatus(b.followHero)
	env.OnProblems(b.followProblems)
	env.ChangedCells.OnChange(b.mark)
	return p
}

// Content implements [pane.Pane].
func (p *mapPane) Content() fyne.CanvasObject { return p.root }

// Show implements [pane.Pane].
func (p *mapPane) Show(path content.Path) {
	id := p.board.id
	if segments := path.Segments(); len(segments) > 1 {
		id = content.ID[content.Map](segments[1])
	}
	p.open(id)
	if content.ArtPath(p.board.id).Contains(path) {
		p.sidebar.turnTo(artTab)
	} else if field, ok := p.env.Doc.Project().At(path); ok && path.Parent() == p.settings.Path() && !field.Field.Hidden {
		p.sidebar.turnTo(mapTab)
		p.settings.Focus(path)
	}
	if e, ok := content.Get[content.Event](p.env.Doc.Project(), path.Parent()); ok && path.Last() == "route" {
		p.sidebar.turnTo(cellsTab)
		p.board.drawRoute(&e)
	}
	if cell, ok := path.Cell(); ok && p.board.current() != nil {
		p.sidebar.turnTo(cellsTab)
		p.board.selectCells(gridcanvas.Cell(cell))
		p.board.canvas.Reveal(cell)
	}
}

// open shows a map or, if there is no such map, the one that is played or the first.
func (p *mapPane) open(id content.ID[content.Map]) {
	project := p.env.Doc.Project()
	if project.Maps.Find(id) == nil {
		id = project.Defaults.Map
	}
	if project.Maps.Find(id) == nil && len(project.Maps) > 0 {
		id = project.Maps[0].ID
	}
	p.board.open(id)
	p.settings.SetPath(content.MapPath(id))
}

// Changed implements [pane.Pane].
func (p *mapPane) Changed(event document.Event) {
	if event.Opened {
		p.board.selection = image.Rectangle{}
	}
	if p.board.current() == nil { // It may only have another id.
		p.board.id = content.ID[content.Map](event.Follow(content.MapPath(p.board.id)).Last())
	}
	if event.Opened || p.board.current() == nil || !p.editor.Visible() {
		p.open(p.board.id)
		return
	}
	p.board.follow(event)
	if slices.ContainsFunc(event.Edits, func(e content.Edit) bool { return patchOf(e).Empty() }) {
		p.settings.SetPath(content.MapPath(p.board.id))
		p.artPanel.refreshSettings()
	}
}

// refresh brings the parts round the board up to date. Each touches only the widgets whose values differ.
func (p *mapPane) refresh() {
	exists := p.board.current() != nil
	if window := p.env.Window.Canvas(); !exists && window.Focused() == p.board.canvas {
		window.Unfocus() // A hidden widget would go on getting keys.
	}
	controls.SetVisible(p.editor, exists)
	controls.SetVisible(p.noMaps, !exists)
	if !exists {
		return
	}
	b := p.board
	controls.SetVisibleIn(p.editor, p.fog, b.fogHidesArt())
	for _, update := range b.toggles {
		update()
	}
	controls.SetVisible(p.palette.object, !b.art.on)
	controls.SetVisible(p.artBar.object, b.art.on && b.layer() != nil)
	if b.art.on {
		p.artBar.refresh()
		p.artPanel.refresh()
	} else {
		p.palette.refresh()
		p.inspector.refresh()
	}
	b.status.refresh()
}

func (p *mapPane) addMap() {
	add := func(c *content.Change) content.Path { return c.Add(mapsPath).Join("name") }
	p.env.EditAndShow(locale.M("map.add"), p.env.Reveal, add)
}

// newFogNote says why the game does not show a map's art, and offers to mend that.
func newFogNote(b *board) fyne.CanvasObject {
	lift := widget.NewButton(b.env.Tr.T("map.fog.lift"), func() {
		b.do("map.fog.lift", func(c *content.Change) { c.Set("/rules/fog", false) })
	})
	note := &widget.Label{Text: b.env.Tr.T("map.fog"), Truncation: fyne.TextTruncateEllipsis}
	return container.NewBorder(nil, nil, widget.NewIcon(theme.InfoIcon()), lift, note)
}

func (b *board) fogHidesArt() bool {
	m := b.current()
	return b.env.Doc.Project().Rules.Fog && m.Use == content.MapForRPG && m.Art != nil && len(m.Art.Layers) > 0
}
