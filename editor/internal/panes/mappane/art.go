package mappane

import (
	"image"
	"slices"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// artHand is what the author holds on the art tab.
type artHand struct {
	on bool
	// tool is the one that was in hand when the art was last left.
	tool    *toolKind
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

// terrain is the one in hand, or nil if the stamp is.
func (b *board) terrain() *content.Terrain {
	if tileset := b.tileset(); tileset != nil {
		return tileset.Terrains.Find(b.art.terrain)
	}
	return nil
}

// settleArt lets go of a layer or a tileset that is gone, and takes up another.
func (b *board) settleArt() {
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
			b.takeTileset(picture)
			return
		}
	}
	if i := slices.IndexFunc(pictures, isTileset); i >= 0 {
		b.takeTileset(pictures[i])
	}
}

func isTileset(picture *content.Picture) bool { return picture.Use == content.PictureTileset }

// takeTileset puts a tileset in the palette, with its first terrain or else its first tile in hand.
func (b *board) takeTileset(picture *content.Picture) {
	b.art.tileset, b.art.terrain, b.art.chosen = picture.ID, "", image.Rect(0, 0, 1, 1)
	b.art.stamp = mapedit.StampOf(picture, b.art.chosen)
	if len(picture.Terrains) > 0 {
		b.art.terrain = picture.Terrains[0].ID
	}
}

func (b *board) setStamp(stamp mapedit.Stamp, chosen image.Rectangle) {
	b.art.stamp, b.art.chosen, b.art.terrain = stamp, chosen, ""
	b.takeUpPaint()
}

func (b *board) setTerrain(id content.ID[content.Terrain]) {
	b.art.terrain = id
	b.takeUpPaint()
}

func (b *board) flipStamp(flips bitmap.Flips) {
	b.art.stamp = b.art.stamp.Flipped(flips)
	b.ghost()
	b.changed()
}

// hindrance says why the tools cannot work, or is empty if they can.
func (b *board) hindrance() locale.ID {
	switch layer := b.layer(); {
	case !b.art.on:
		return ""
	case layer == nil:
		return "art.no-layer"
	case layer.Locked:
		return "art.locked"
	case layer.Hidden:
		return "art.hidden"
	default:
		return ""
	}
}

func (b *board) canPaint() bool { return b.hindrance() == "" }

// ghost shows what a click of the pencil would paint on a layer.
func (b *board) ghost() {
	if !b.art.on || b.drag != nil {
		return
	}
	var draft mapedit.Draft
	if at := b.hovered.Min; !b.hovered.Empty() && b.canPaint() && b.tool.label == pencilKind().label {
		d := drag{from: at, previous: at, at: at}
		draft = b.medium().paint(b.medium().trail(d), d)
	}
	b.preview(draft)
}

// tiles is the medium of an art layer.
type tiles struct{ *board }

func (t tiles) easel() mapedit.Easel {
	return mapedit.Easel{Project: t.env.Doc.Project(), Map: t.current(), Layer: t.layer(), Seed: t.art.strokes}
}

func (t tiles) paint(shape mapedit.Shape, d drag) mapedit.Draft {
	switch {
	case t.terrain() != nil:
		return t.easel().Terrain(shape, t.tileset(), t.terrain(), false)
	case t.art.random:
		return t.easel().Scatter(shape, t.art.stamp)
	default:
		return t.easel().Repeat(shape, t.art.stamp, d.from)
	}
}

// trail sets whole stamps side by side, so that a drag with a tree plants a wood.
func (t tiles) trail(d drag) mapedit.Shape {
	line := mapedit.Line(d.previous, d.at)
	if t.terrain() != nil || t.art.random {
		return line
	}
	return mapedit.Blocks(line, d.from, t.art.stamp.Size())
}

func (t tiles) erase(shape mapedit.Shape) mapedit.Draft {
	if t.terrain() != nil {
		return t.easel().Terrain(shape, t.tileset(), t.terrain(), true)
	}
	return t.easel().Erase(shape)
}

func (t tiles) region(cell image.Point) mapedit.Shape { return t.easel().Region(cell) }

func (t tiles) move(area image.Rectangle, by image.Point) (mapedit.Draft, image.Rectangle) {
	return t.easel().Move(area, by)
}

// pick also turns the palette to the tile, if there is just one.
func (t tiles) pick(d drag) {
	area := mapedit.Span(d.from, d.at).Intersect(t.current().Cells.Bounds())
	stamp, chosen := mapedit.CopyTiles(t.current(), t.layer(), area), image.Rectangle{}
	tile, id := stamp.Top(image.Point{})
	if d.from == d.at && tile == 0 || area.Empty() {
		return
	}
	if picture := t.env.Doc.Project().Pictures.Find(id); d.from == d.at && picture != nil && tile.Number() < picture.Sheet().Len() {
		columns := picture.Sheet().Grid().X
		t.art.tileset, chosen = id, image.Rect(0, 0, 1, 1).Add(image.Pt(tile.Number()%columns, tile.Number()/columns))
	}
	t.setStamp(stamp, chosen)
}
