package mappane

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

const (
	randomIcon  = "M3 3h18v18H3zM6 6v3.5h3.5V6zM10.25 10.25v3.5h3.5v-3.5zM14.5 14.5V18H18v-3.5z"
	rotateIcon  = "M12 3a9 9 0 1 0 8.5 12h-2.8A6.4 6.4 0 1 1 16.5 7.5L13 11h9V2l-3.6 3.6A9 9 0 0 0 12 3z"
	stripesIcon = "M3 3h5L3 8zM12 3h5L3 17v-5zM21 3v5L8 21H3zM21 12v5l-4 4h-5z"
	randomKey   = fyne.KeyN
	swatchSide  = 32
	// mostShownTiles is how many of a stamp's tiles its picture has, across and down.
	mostShownTiles = 8
)

// stampFlip is a way to turn the stamp over, with the key that Tiled has for it.
type stampFlip struct {
	label locale.ID
	key   fyne.KeyName
	flips bitmap.Flips
	icon  string
}

func stampFlips() []stampFlip {
	return []stampFlip{
		{"art.flip-across", fyne.KeyX, bitmap.FlipHorizontal, "M11 2h2v20h-2zM9 5v14H1zM15 5l8 14h-8z"},
		{"art.flip-down", fyne.KeyY, bitmap.FlipVertical, "M2 11h20v2H2zM5 9l14-8v8zM5 15h14v8z"},
		{"art.rotate", fyne.KeyZ, bitmap.QuarterTurn, rotateIcon},
	}
}

// artBar takes the palette's place on the art tab: the stamp, what can be done to it, and the terrains.
type artBar struct {
	board    *board
	object   *fyne.Container
	stamp    *controls.IconButton
	terrains *fyne.Container

	// tileset and shown are what the terrains and the stamp were last drawn from.
	tileset *content.Picture
	shown   []mapart.Placed
}

func newArtBar(b *board) *artBar {
	a, tr := &artBar{board: b, terrains: container.New(layout.NewCustomPaddedHBoxLayout(0))}, b.env.Tr
	a.stamp = b.button(controls.NewPixelArtButton(), tr.T("art.stamp"), func() { b.setTerrain("") })
	row := container.New(layout.NewCustomPaddedHBoxLayout(1), b.toggle(a.stamp, func() bool { return b.terrain() == nil }))
	add := func(label locale.ID, icon string, key fyne.KeyName) *controls.IconButton {
		button := b.button(controls.NewIconButton(pathIcon(label, icon)), b.withKey(label, string(key)), func() { b.Key(key) })
		row.Add(container.NewCenter(button))
		return button
	}
	for _, flip := range stampFlips() {
		add(flip.label, flip.icon, flip.key)
	}
	b.toggle(add("art.random", randomIcon, randomKey), func() bool { return b.art.random })
	stripes := b.iconButton(pathIcon("art.show-blocks", stripesIcon), "art.show-blocks", b.toggleBlocks)
	row.Add(container.NewCenter(b.toggle(stripes, func() bool { return b.art.showsBlocks })))
	row.Add(widget.NewSeparator())
	a.object = container.NewBorder(nil, nil, row, nil, container.NewHScroll(a.terrains))
	return a
}

func (a *artBar) refresh() {
	b := a.board
	if b.tileset() != a.tileset {
		a.offerTerrains(b.tileset())
	}
	for i := 0; a.tileset != nil && i < len(a.tileset.Terrains); i++ {
		a.terrains.Objects[i].(*controls.IconButton).SetSelected(a.tileset.Terrains[i] == b.terrain())
	}
	a.drawStamp()
}

func (a *artBar) offerTerrains(picture *content.Picture) {
	b, tr := a.board, a.board.env.Tr
	defer a.object.Refresh()
	a.tileset, a.terrains.Objects = picture, nil
	if picture == nil {
		return
	}
	for _, terrain := range picture.Terrains {
		a.terrains.Objects = append(a.terrains.Objects, b.terrainButton(picture, terrain))
	}
	if len(picture.Terrains) == 0 {
		setUp := widget.NewButton(tr.T("art.set-up-terrain"), func() { b.env.Reveal(content.PicturePath(picture.ID)) })
		a.terrains.Add(container.NewCenter(setUp))
	}
}

func (b *board) terrainButton(tileset *content.Picture, terrain *content.Terrain) *controls.IconButton {
	name := b.env.Tr.T("art.terrain", locale.Wording("Name", terrain.Name))
	button := b.button(controls.NewPixelArtButton(), name, func() { b.setTerrain(terrain.ID) })
	button.SetPicture(mapart.TerrainSample(tileset, terrain, swatchSide))
	return button
}

// drawStamp shows as much of the stamp as can be made out.
func (a *artBar) drawStamp() {
	stamp, pictures := a.board.art.stamp, a.board.env.Doc.Project().Pictures
	size := image.Pt(min(stamp.Size().X, mostShownTiles), min(stamp.Size().Y, mostShownTiles))
	var list []mapart.Placed
	for cell := range content.CellsIn(image.Rectangle{Max: size}) {
		tile, id := stamp.Top(cell)
		if picture := pictures.Find(id); picture != nil {
			if pixels := picture.Sheet().Variant(tile.Number(), tile.Flips(), color.NRGBA{}); pixels != nil {
				list = append(list, mapart.Placed{Picture: pixels, Cell: cell})
			}
		}
	}
	if !slices.Equal(list, a.shown) {
		a.shown = list
		a.stamp.SetPicture(mapart.Thumbnail(list, size, swatchSide/max(size.X, size.Y, 1), swatchSide))
	}
}
