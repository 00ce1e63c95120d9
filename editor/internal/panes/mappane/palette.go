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

	"playbench/assets/sprites"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

// swatch is what the palette offers: a kind of cell, or the start.
type swatch struct {
	cell  content.Cell
	start bool
}

func swatchesFor(use content.MapUse) []swatch {
	var swatches []swatch
	for _, cell := range content.CellKinds(cmp.Or(use, content.MapForRPG)) {
		if swatches = append(swatches, swatch{cell: cell}); cell == content.CellWall {
			swatches = append(swatches, swatch{start: true})
		}
	}
	return swatches
}

func (s swatch) suits(use content.MapUse) bool { return slices.Contains(swatchesFor(use), s) }

func (s swatch) label() locale.ID {
	if s.start {
		return "field.Map.start"
	}
	return s.cell.Label()
}

// palette is the row of swatches, and the choice of what a painted cell holds.
type palette struct {
	board   *board
	status  *statusLine
	object  *fyne.Container
	row     *fyne.Container
	use     content.MapUse
	buttons []*swatchButton
	name    *widget.Label
	holds   *holdingPicker
	events  *eventBar
}

type swatchButton struct {
	*controls.IconButton
	swatch swatch
	// sample is a map of this one cell, and pictures is how it was last drawn.
	sample   content.Cells
	pictures []mapart.Placed
}

func newPalette(b *board, status *statusLine) *palette {
	p := &palette{board: b, status: status, row: container.New(layout.NewCustomPaddedHBoxLayout(0)), name: widget.NewLabel("")}
	p.holds = newHoldingPicker(b, func(brush mapedit.Brush) {
		b.holds[brush.Cell] = brush.Holds
		b.setSwatch(b.swatch)
	})
	centred := container.NewVBox(layout.NewSpacer(), container.NewBorder(nil, nil, p.name, nil, p.holds.object), layout.NewSpacer())
	p.events = newEventBar(b, status)
	p.object = container.NewBorder(nil, nil, p.row, p.events.object, centred)
	return p
}

func (p *palette) refresh() {
	b, m := p.board, p.board.current()
	p.events.refresh()
	if m.Use != p.use {
		p.offer(m.Use)
	}
	for _, button := range p.buttons {
		button.SetSelected(button.swatch == b.swatch && b.tool.paints)
		p.draw(button, m)
	}
	name := ""
	if b.tool.paints {
		name = b.env.Tr.T(b.swatch.label())
	}
	holdsShown := p.holds.show(b.brush(), b.tool.paints && m.Use == content.MapForRPG)
	if p.name.Text != name || holdsShown {
		p.name.SetText(name)
		p.object.Refresh()
	}
}

func (p *palette) offer(use content.MapUse) {
	p.use, p.buttons, p.row.Objects = use, nil, nil
	tr := p.board.env.Tr
	for i, s := range swatchesFor(use) {
		name := tr.T("map.swatch", locale.Nested("Name", locale.M(s.label())), locale.String("Key", strconv.Itoa(i+1)))
		button := &swatchButton{
			IconButton: p.status.named(controls.NewPixelArtButton(), name, func() { p.board.setSwatch(s) }),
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
		sample.Objects = content.Objects{{Monster: content.ID[content.Monster](holds)}}
	}
	pictures := p.board.scene.lister.Append(nil, p.board.env.Doc.Project(), &sample, sample.Cells.Bounds(), mapart.Options{})
	if slices.Equal(pictures, button.pictures) {
		return
	}
	const side = 2 * sprites.TileSize
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	new(mapart.Compositor).Draw(picture, pictures, image.Point{}, side)
	button.pictures = pictures
	button.SetPicture(picture)
}
