package mappane

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"playbench/editor/internal/form"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/gridcanvas"
)

// regionTable is the table that painting gives cells to: the one chosen, or else the first.
// It is nil if the author has chosen none, or the project has none.
func (b *board) regionTable() *content.EncounterTable {
	tables := b.env.Doc.Project().EncounterTables
	if b.region.erases || len(tables) == 0 {
		return nil
	}
	if table := tables.Find(b.region.table); table != nil {
		return table
	}
	return tables[0]
}

// regionChoice is what the palette's region paints.
type regionChoice struct {
	table  content.ID[content.EncounterTable]
	erases bool
}

func (b *board) regions(cells mapedit.Cells) mapedit.Regions {
	regions := mapedit.Regions{Cells: cells}
	if table := b.regionTable(); table != nil {
		regions.Table, regions.Name = table.ID, table.Name
	}
	return regions
}

// prepareRegions gives a project its first encounter table, so that a region has battles at once.
func (b *board) prepareRegions() {
	if len(b.env.Doc.Project().EncounterTables) == 0 {
		b.do("map.region", func(c *content.Change) { c.AddEncounters() })
	}
}

// offerTables has a chooser show and pick the table that is painted.
func (b *board) offerTables(chooser *form.Chooser) {
	tr := b.env.Tr
	none := form.Option{Label: tr.T("map.region.none")}
	shown := none
	if table := b.regionTable(); table != nil {
		shown = form.Option{Value: string(table.ID), Label: tr.Text(table.ShownName())}
	}
	options := func() []form.Option {
		tables, _ := b.env.Doc.Project().At("/encounterTables")
		return append(form.EntryOptions(b.env, tables), none)
	}
	chooser.Offer(b.env, shown, options, func(id string) {
		b.focus()
		b.region = regionChoice{content.ID[content.EncounterTable](id), id == ""}
		b.changed()
	})
}

func regionColor(i int) color.NRGBA {
	colors := [...]color.NRGBA{
		{0xc0, 0x40, 0xff, 0x48}, {0x40, 0x80, 0xff, 0x48}, {0xff, 0xc0, 0x20, 0x48}, {0xff, 0x40, 0x60, 0x48},
	}
	return colors[i%len(colors)]
}

// paintRegions tints each region in a colour of its own.
func paintRegions(surface gridcanvas.Surface, m *content.Map, cells image.Rectangle) {
	if len(m.Regions) == 0 {
		return
	}
	for cell := range content.CellsIn(cells) {
		if region := m.RegionAt(cell); region != nil {
			tint := image.NewUniform(regionColor(slices.Index(m.Regions, region)))
			draw.Draw(surface.Image, surface.Pixels(gridcanvas.Cell(cell)), tint, image.Point{}, draw.Over)
		}
	}
}

func describeRegion(tr *locale.Translator, region *content.Region) string {
	return tr.T("map.region.facts", locale.Wording("Name", region.ShownName()), locale.Int("Steps", region.Steps))
}
