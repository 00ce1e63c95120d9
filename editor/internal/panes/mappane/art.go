package mappane

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// artChoices is what the author has selected on the art tab.
type artChoices struct {
	on bool
	// tool is the one that was selected when the art was last left.
	tool    tool
	layer   content.ID[content.Layer]
	tileset content.ID[content.Picture]
	// terrain, unless empty, is painted in place of the stamp.
	terrain content.ID[content.Terrain]
	stamp   mapedit.Stamp
	// chosen is the part of the tileset that the stamp is, or empty if it came from the map.
	chosen image.Rectangle
	random bool
	// level is where the stamp goes by itself.
	level content.TileLevel
	// keepsLayer is whether the author has chosen a layer since taking the stamp or the terrain.
	keepsLayer  bool
	showsBlocks bool
	// copied is the tiles last cut or copied.
	copied mapedit.Stamp
	// strokes seeds the random and terrain brushes, so that painting again gives other tiles.
	strokes uint64
}

// layer is the one being painted on, or nil if the map has none.
func (b *board) layer() *content.Layer {
	if m := b.current(); m != nil && m.Art != nil {
		return m.Art.Layers.Find(b.art.layer)
	}
	return nil
}

func (b *board) layerPath() content.Path { return content.LayerPath(b.id, b.art.layer) }

// tileset is the one in the palette, or nil if the project has none.
func (b *board) tileset() *content.Picture { return b.env.Doc.Project().Pictures.Find(b.art.tileset) }

// terrain is the selected one, or nil if the stamp is.
func (b *board) terrain() *content.Terrain {
	if tileset := b.tileset(); tileset != nil {
		return tileset.Terrains.Find(b.art.terrain)
	}
	return nil
}

// level is that of the layer that painting goes on, or empty for the selected layer.
func (b *board) level() content.TileLevel {
	level := b.art.level
	if terrain := b.terrain(); terrain != nil {
		level = terrain.Level
	}
	if b.art.keepsLayer && string(level) != string(b.art.layer) {
		return content.LevelSelected
	}
	return level
}

// repairArtChoices selects another layer or tileset in place of one that is gone.
func (b *board) repairArtChoices() {
	m, pictures := b.current(), b.env.Doc.Project().Pictures
	if m == nil || m.Art == nil {
		return
	}
	if own := m.Art.Layers.Find(content.ID[content.Layer](b.level())); own != nil {
		b.art.layer = own.ID
	}
	if layers := m.Art.Layers; b.layer() == nil && len(layers) > 0 {
		b.art.layer = layers[len(layers)-1].ID
	}
	if b.tileset() != nil {
		return
	}
	for _, id := range m.Art.Tilesets {
		if picture := pictures.Find(id); picture != nil {
			b.selectTileset(picture)
			return
		}
	}
	if i := slices.IndexFunc(pictures, isTileset); i >= 0 {
		b.selectTileset(pictures[i])
	}
}

func isTileset(picture *content.Picture) bool { return picture.Use == content.PictureTileset }

// selectTileset puts a tileset in the palette, with its first terrain or else its first tile selected.
func (b *board) selectTileset(picture *content.Picture) {
	b.art.tileset, b.art.terrain, b.art.chosen = picture.ID, "", image.Rect(0, 0, 1, 1)
	b.art.stamp, b.art.level = mapedit.StampOf(picture, b.art.chosen), content.LevelSelected
	if len(picture.Terrains) > 0 {
		b.art.terrain = picture.Terrains[0].ID
	}
}

func (b *board) setStamp(stamp mapedit.Stamp, chosen image.Rectangle) {
	b.art.stamp, b.art.chosen, b.art.terrain, b.art.level = stamp, chosen, "", content.LevelSelected
	b.usePaintingTool()
}

// takeTiles makes some of the tileset the stamp. Tiles with clear parts would cut
// a hole in the ground, so they go among the objects, unless the layer is the author's own.
func (b *board) takeTiles(cells image.Rectangle) {
	b.setStamp(mapedit.StampOf(b.tileset(), cells), cells)
	sheet, onLevel := b.tileset().Sheet(), slices.Contains(content.LevelGround.Options(), content.TileLevel(b.art.layer))
	for cell := range content.CellsIn(cells) {
		if tile := sheet.Tile(cell.Y*sheet.Grid().X + cell.X); onLevel && tile != nil && !tile.Opaque() {
			b.art.level, b.art.keepsLayer = content.LevelObjects, false
		}
	}
	b.changed()
}

func (b *board) setReadyStamp(stamp *content.Stamp) {
	b.setStamp(mapedit.ReadyStamp(b.tileset(), stamp), stamp.Cells(b.tileset().Sheet().Grid().X))
	b.art.level, b.art.keepsLayer, b.art.random = stamp.Level, false, false
	b.changed()
}

func (b *board) setTerrain(id content.ID[content.Terrain]) {
	b.art.terrain, b.art.keepsLayer = id, b.art.keepsLayer && id == ""
	b.usePaintingTool()
}

// selectLayer has painting go on a layer, whatever level the stamp or the terrain has.
func (b *board) selectLayer(id content.ID[content.Layer]) {
	b.art.layer, b.art.keepsLayer = id, true
	b.changed()
}

func (b *board) toggleBlocks() {
	b.art.showsBlocks = !b.art.showsBlocks
	b.canvas.InvalidateDetail()
	b.changed()
}

// whyNotPaint says why the tools cannot work, or is empty if they can.
func (b *board) whyNotPaint() locale.ID {
	switch layer := b.layer(); {
	case !b.art.on:
		return ""
	case layer == nil:
		return "art.no-layer"
	case layer.Locked:
		return "art.locked"
	case layer.Hidden:
		return "art.hidden"
	}
	return ""
}

func (b *board) canPaint() bool { return b.whyNotPaint() == "" }

// previewStamp shows what a click of the pencil would paint on a layer.
func (b *board) previewStamp() {
	if !b.art.on || b.drag != nil {
		return
	}
	var draft mapedit.Draft
	usesPencil := b.canPaint() && b.tool.label == pencilTool().label
	if at := b.hovered.Min; usesPencil && !b.hovered.Empty() {
		draft = pencilDraft(b.target(), drag{from: at, previous: at, at: at})
	}
	b.preview(draft)
}

func (b *board) tiles() mapedit.Tiles {
	tiles := mapedit.Tiles{
		Project: b.env.Doc.Project(), Map: b.current(), Layer: b.layer(), Seed: b.art.strokes,
		Stamp: b.art.stamp, Random: b.art.random, Tileset: b.tileset(), Terrain: b.terrain(),
	}
	if b.tool.paints {
		tiles.Level = b.level()
	}
	return tiles
}

// tileTarget is the target of the art tab.
type tileTarget struct {
	mapedit.Tiles
	board *board
}

func (t tileTarget) key(key fyne.KeyName) {
	b := t.board
	for _, flip := range stampFlips() {
		if key == flip.key {
			b.art.terrain, b.art.stamp = "", b.art.stamp.Flipped(flip.flips)
			b.previewStamp()
			b.changed()
		}
	}
	if key == randomKey {
		b.art.random = !b.art.random
		b.setTerrain("")
	}
}

func (t tileTarget) copy(area image.Rectangle) {
	if t.Layer != nil {
		t.board.art.copied = mapedit.CopyTiles(t.Map, t.Layer, area)
	}
}

// startPaste makes the copied tiles the stamp.
func (t tileTarget) startPaste() {
	if b := t.board; b.art.copied.Size() != (image.Point{}) {
		b.art.random = false
		b.setTool(pencilTool())
		b.setStamp(b.art.copied, image.Rectangle{})
		b.previewStamp()
	}
}

func (t tileTarget) pasteAt(cell image.Point) {
	t.Stamp, t.Random, t.Terrain, t.Level = t.board.art.copied, false, nil, content.LevelSelected
	if area := (image.Rectangle{Max: t.Stamp.Size()}).Add(cell); t.board.canPaint() {
		t.board.do("map.paste", t.Paint(mapedit.Box(area), cell, cell).Apply)
	}
}

// pick also turns the palette to the tile, if there is just one.
func (t tileTarget) pick(d drag) {
	area := d.span().Intersect(t.Map.Cells.Bounds())
	stamp, chosen := mapedit.CopyTiles(t.Map, t.Layer, area), image.Rectangle{}
	tile, id := stamp.Top(image.Point{})
	if d.from == d.at && tile == 0 || area.Empty() {
		return
	}
	picture := t.Project.Pictures.Find(id)
	if d.from == d.at && picture != nil && tile.Number() < picture.Sheet().Len() {
		columns := picture.Sheet().Grid().X
		t.board.art.tileset, chosen = id, content.CellArea(image.Pt(tile.Number()%columns, tile.Number()/columns))
	}
	t.board.setStamp(stamp, chosen)
}
