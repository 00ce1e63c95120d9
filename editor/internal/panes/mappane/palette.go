package mappane

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

// swatch is what the palette offers: a kind of cell, the start, or a region of random battles.
type swatch struct {
	cell          content.Cell
	start, region bool
}

func swatchesFor(use content.MapUse) []swatch {
	var swatches []swatch
	for _, cell := range content.CellKinds(cmp.Or(use, content.MapForRPG)) {
		swatches = append(swatches, swatch{cell: cell})
		if cell == content.CellWall {
			swatches = append(swatches, swatch{start: true})
		}
	}
	if use != content.MapForBoss {
		swatches = append(swatches, swatch{region: true})
	}
	return swatches
}

func swatchAt(m *content.Map, cell image.Point) swatch {
	kind := m.Cells.At(cell)
	return swatch{cell: kind, start: kind == content.CellEmpty && cell == m.Start.Point()}
}

func (s swatch) suits(use content.MapUse) bool { return slices.Contains(swatchesFor(use), s) }

func (s swatch) label() locale.ID {
	if s.start {
		return "field.Map.start"
	}
	if s.region {
		return "map.region"
	}
	return s.cell.Label()
}

// palette is the row of swatches, and the choice of what a painted cell holds.
type palette struct {
	board   *board
	object  *fyne.Container
	row     *fyne.Container
	use     content.MapUse
	buttons []*swatchButton
	name    *widget.Label
	holds   *holdingPicker
	tables  *form.Chooser
	events  *fyne.Container
}

type swatchButton struct {
	*controls.IconButton
	swatch swatch
	// sample is a map of this one cell, and pictures is how it was last drawn.
	sample   content.Cells
	pictures []mapart.Placed
}

func newPalette(b *board) *palette {
	p := &palette{board: b, row: container.New(layout.NewCustomPaddedHBoxLayout(0)), name: widget.NewLabel("")}
	p.holds = newHoldingPicker(b, func(brush mapedit.Brush) {
		b.holds[brush.Cell] = brush.Holds
		b.setSwatch(b.swatch)
	})
	p.tables = form.NewChooser()
	named := container.NewBorder(nil, nil, p.name, nil, container.NewStack(p.holds.object, p.tables))
	p.events = newEventBar(b)
	p.object = container.NewBorder(nil, nil, p.row, p.events, container.NewVBox(layout.NewSpacer(), named, layout.NewSpacer()))
	return p
}

func (p *palette) refresh() {
	b, m := p.board, p.board.current()
	controls.SetVisible(p.events, m.Use == content.MapForRPG)
	if m.Use != p.use {
		p.offer(m.Use)
	}
	for _, button := range p.buttons {
		button.SetSelected(button.swatch == b.swatch && b.tool.paints)
		p.draw(button, m)
	}
	holdsShown := p.holds.show(b.brush(), b.tool.paints && m.Use == content.MapForRPG)
	holdsShown = controls.SetVisible(p.tables, b.tool.paints && b.swatch.region) || holdsShown
	if p.tables.Visible() {
		b.offerTables(p.tables)
	}
	name := ""
	if b.tool.paints && !p.tables.Visible() && !p.holds.object.Visible() { // There is no room for both.
		name = b.env.Tr.T(b.swatch.label())
	}
	if p.name.Text != name || holdsShown {
		p.name.SetText(name)
		p.object.Refresh()
	}
}

func (p *palette) offer(use content.MapUse) {
	p.use, p.buttons, p.row.Objects = use, nil, nil
	for i, s := range swatchesFor(use) {
		name := p.board.withKey(s.label(), strconv.Itoa(i+1))
		button := &swatchButton{
			IconButton: p.board.button(controls.NewPixelArtButton(), name, func() { p.board.setSwatch(s) }),
			swatch:     s,
			sample:     content.Cells{Grid: content.NewGrid(image.Pt(1, 1), func(image.Point) content.Cell { return s.cell })},
		}
		p.buttons, p.row.Objects = append(p.buttons, button), append(p.row.Objects, button.IconButton)
	}
	p.object.Refresh()
}

// draw shows a swatch as it would look on the map, with the monster chosen for it.
func (p *palette) draw(button *swatchButton, m *content.Map) {
	sample := *m
	sample.Cells, sample.Objects, sample.Start = button.sample, nil, content.Position{X: 1}
	sample.Art, sample.Events = nil, nil
	if button.swatch.start {
		sample.Start.X = 0
	}
	if holds := p.board.holds[button.swatch.cell]; holds != "" {
		brush := mapedit.Brush{Cell: button.swatch.cell, Holds: holds}
		sample.Objects = mapedit.Paint(&sample, mapedit.Box(sample.Cells.Bounds()), brush).Map.Objects
	}
	if button.swatch.region {
		sample.Events = content.List[content.Event]{{Trigger: content.OnStep, Sprite: "sword"}}
	}
	pictures := p.board.scene.lister.Append(nil, p.board.env.Doc.Project(), &sample, sample.Cells.Bounds(), mapart.Options{})
	if !slices.Equal(pictures, button.pictures) {
		button.pictures = pictures
		button.SetPicture(mapart.Thumbnail(pictures, image.Pt(1, 1), swatchSide, swatchSide))
	}
}
