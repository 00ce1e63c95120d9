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

// repairArtChoices selects another layer or tileset in place of one that is gone.
func (b *board) repairArtChoices() {
	m, pictures := b.current(), b.env.Doc.Project().Pictures
	if m == nil || m.Art == nil {
		return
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
	b.art.stamp = mapedit.StampOf(picture, b.art.chosen)
	if len(picture.Terrains) > 0 {
		b.art.terrain = picture.Terrains[0].ID
	}
}

func (b *board) setStamp(stamp mapedit.Stamp, chosen image.Rectangle) {
	b.art.stamp, b.art.chosen, b.art.terrain = stamp, chosen, ""
	b.usePaintingTool()
}

func (b *board) setTerrain(id content.ID[content.Terrain]) {
	b.art.terrain = id
	b.usePaintingTool()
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
	return mapedit.Tiles{
		Project: b.env.Doc.Project(), Map: b.current(), Layer: b.layer(), Seed: b.art.strokes,
		Stamp: b.art.stamp, Random: b.art.random, Tileset: b.tileset(), Terrain: b.terrain(),
	}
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
	t.Stamp, t.Random, t.Terrain = t.board.art.copied, false, nil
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
