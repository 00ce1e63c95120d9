package mappane

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

const stampColumns = 4

// stampGallery offers a tileset's stamps by their pictures, and then its terrains, of which the art bar may show only some.
type stampGallery struct {
	board   *board
	object  *container.Scroll
	grid    *fyne.Container
	tileset *content.Picture
	// selected says of each button whether it is.
	selected []func() bool
}

// hasGallery reports whether a tileset has stamps, or terrains that are ready to paint on their own layers.
func hasGallery(tileset *content.Picture) bool {
	hasLevel := func(t *content.Terrain) bool { return t.Level != content.LevelSelected }
	return tileset != nil && (len(tileset.Stamps) > 0 || slices.ContainsFunc(tileset.Terrains, hasLevel))
}

func newStampGallery(b *board) *stampGallery {
	g := &stampGallery{board: b, grid: container.NewGridWithColumns(stampColumns)}
	g.object = container.NewVScroll(container.NewVBox(g.grid))
	return g
}

func (g *stampGallery) refresh() {
	b := g.board
	if b.tileset() != g.tileset {
		g.offer(b.tileset())
	}
	for i, button := range g.grid.Objects {
		button.(*controls.IconButton).SetSelected(g.selected[i]())
	}
}

func (g *stampGallery) offer(tileset *content.Picture) {
	b := g.board
	defer g.object.Refresh()
	g.tileset, g.grid.Objects, g.selected = tileset, nil, nil
	if !hasGallery(tileset) {
		return
	}
	for _, stamp := range tileset.Stamps {
		button := b.button(controls.NewPixelArtButton(), b.env.Tr.Text(stamp.Name), func() { b.setReadyStamp(stamp) })
		button.SetPicture(stampPicture(tileset, stamp))
		cells := stamp.Cells(tileset.Sheet().Grid().X)
		g.grid.Objects = append(g.grid.Objects, button)
		g.selected = append(g.selected, func() bool { return b.terrain() == nil && cells == b.art.chosen })
	}
	for _, terrain := range tileset.Terrains {
		g.grid.Objects = append(g.grid.Objects, b.terrainButton(tileset, terrain))
		g.selected = append(g.selected, func() bool { return b.terrain() == terrain })
	}
}

// stampPicture shows as much of a stamp as can be made out.
func stampPicture(tileset *content.Picture, stamp *content.Stamp) image.Image {
	sheet := tileset.Sheet()
	cells := stamp.Cells(sheet.Grid().X).Intersect(image.Rect(0, 0, sheet.Grid().X, sheet.Grid().Y))
	size := image.Pt(min(cells.Dx(), mostShownTiles), min(cells.Dy(), mostShownTiles))
	var list []mapart.Placed
	for cell := range content.CellsIn(image.Rectangle{Max: size}) {
		if pixels := sheet.Tile(stamp.Tile + cell.Y*sheet.Grid().X + cell.X); pixels != nil {
			list = append(list, mapart.Placed{Picture: pixels, Cell: cell})
		}
	}
	longest := max(size.X, size.Y, 1)
	cellSize := (swatchSide + longest - 1) / longest
	return mapart.Thumbnail(list, size, cellSize, cellSize*longest)
}
