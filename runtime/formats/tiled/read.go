package tiled

import (
	"cmp"
	"image"
	"slices"
	"sort"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// deepest is how far groups may nest.
const deepest = 32

// reader turns a decoded map into a level.
type reader struct {
	*foreignmap.Reading
	level    *foreignmap.Level
	cell     image.Point
	infinite bool
	// sets is in the order of their first gids.
	sets []*openTileset
	// tiles remembers what each gid, without its flags, has come to.
	tiles map[uint32]content.Tile
	// classed lists the cells of the tiles of each class.
	classed map[classOnLayer][]image.Point
	// templates is by path. TemplateSets are their tilesets that are not the map's.
	templates    map[string]*template
	templateSets []*openTileset
}

// Read reads a map from the data of the file at a path, and the tilesets and images that it names.
func Read(path string, data []byte) (*foreignmap.File, error) {
	var m tileMap
	if err := decode(data, &m); err != nil {
		return nil, err
	}
	if cmp.Or(m.XMLName.Local, "map") != "map" || m.XMLName.Local == "" && m.Layers == nil {
		return nil, locale.M("foreign.not-a-map")
	}
	if cmp.Or(m.Orientation, "orthogonal") != "orthogonal" {
		return nil, locale.M("foreign.orientation", locale.String("Got", m.Orientation))
	}
	r := reader{
		Reading: foreignmap.Begin(path), cell: image.Pt(m.TileWidth, m.TileHeight), infinite: m.Infinite,
		tiles: map[uint32]content.Tile{}, classed: map[classOnLayer][]image.Point{}, templates: map[string]*template{},
	}
	return &r.File, r.read(&m)
}

func (r *reader) read(m *tileMap) (err error) {
	bounds := image.Rectangle{Max: image.Pt(m.Width, m.Height)}
	if used := chunkBounds(m.Layers); m.Infinite && !used.Empty() {
		bounds = used
	}
	r.level, err = foreignmap.NewLevel(stem(r.Path), bounds, r.cell)
	if err != nil {
		return err
	}
	r.Levels = []*foreignmap.Level{r.level}
	r.readSettings(m)
	if len(m.Tilesets) > content.MaxTilesets {
		return content.ErrTooManyTilesets
	}
	for _, named := range m.Tilesets {
		set, err := open(r.Reading, r.Path, named, r.cell)
		if err != nil {
			return err
		}
		r.sets = append(r.sets, set)
		if set.sheet != nil {
			r.level.Position(set.sheet)
		}
	}
	slices.SortStableFunc(r.sets, func(a, b *openTileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	if err := r.readLayers(m.Layers, topGroup()); err != nil {
		return err
	}
	if len(r.level.Tilesets) > content.MaxTilesets {
		return content.ErrTooManyTilesets
	}
	r.addClasses()
	return nil
}

func (r *reader) readSettings(m *tileMap) {
	r.level.ExportOf = m.Properties[ownID]
	r.level.Art.Ground, r.level.Art.Walls = m.Properties.on(ownGround), m.Properties.on(ownWalls)
	if order := content.TileOrder(m.RenderOrder); slices.Contains(order.Options(), order) {
		r.level.Art.Order = order
	}
	if use := content.MapUse(m.Properties[ownUse]); slices.Contains(use.Options(), use) {
		r.level.Use = use
	}
	m.Properties.noteLost(&r.Notes, nil)
	if m.Background != "" {
		r.Notes.AddLost("foreign.lost.background", m.Background)
	}
}

// chunkBounds is what Tiled takes for the size of an infinite map.
func chunkBounds(layers []layer) (bounds image.Rectangle) {
	for i := range layers {
		bounds = bounds.Union(chunkBounds(layers[i].Layers))
		for _, b := range layers[i].blocks(true) {
			bounds = bounds.Union(b.bounds())
		}
	}
	return bounds
}

// find returns the tileset of a gid, or nil, and the tile's number in it.
func (r *reader) find(gid uint32) (*openTileset, int) {
	gid &= gidMask
	i := sort.Search(len(r.sets), func(i int) bool { return r.sets[i].FirstGID > gid }) - 1
	if i < 0 {
		return nil, 0
	}
	return r.sets[i], int(gid - r.sets[i].FirstGID)
}

// tile is the art of a tile of a set. An animated tile shows its first frame.
func (r *reader) tile(set *openTileset, number int) (content.Tile, error) {
	if t := set.tiles[number]; t != nil {
		t.Properties.noteLost(&r.Notes, isTileMark)
		if len(t.Frames) > 0 {
			number = t.Frames[0].Tile
		}
	}
	if set.sheet != nil {
		return content.NewTile(r.level.Position(set.sheet), number, 0), nil
	}
	t := set.tiles[number]
	if t == nil || t.image() == nil {
		if !set.Properties.on(ownCells) {
			r.Notes.AddLost("foreign.lost.no-tile", set.Name)
		}
		return 0, nil
	}
	picture, err := set.picture(r.Reading, cmp.Or(stem(t.image().Source), set.Name), t.image())
	if err != nil {
		return 0, err
	}
	file := picture.Picture.Image.File
	if file != nil && t.Width > 0 && image.Pt(t.Width, t.Height) != file.Size() {
		r.Notes.AddLost("foreign.lost.cropping", set.Name)
	}
	return content.NewTile(r.level.Position(picture), 0, 0), nil
}

// art is the tile of a gid that lies in a cell.
func (r *reader) art(gid uint32, cell image.Point) (_ content.Tile, err error) {
	set, number := r.find(gid)
	if set == nil || number > content.MaxTileNumber {
		return 0, locale.M("foreign.no-such-tile",
			locale.Int("X", cell.X), locale.Int("Y", cell.Y), locale.Int("Got", int(gid&gidMask)))
	}
	tile, known := r.tiles[gid&gidMask]
	if !known {
		tile, err = r.tile(set, number)
		r.tiles[gid&gidMask] = tile
	}
	if flips := flipsOf(gid); flips != 0 {
		tile = tile.Flipped(flips)
	}
	return tile, err
}

// grid decodes a tile layer.
func (r *reader) grid(l *layer, k layerStyle) (content.Tiles, error) {
	size := r.level.Bounds.Size()
	if err := r.CountCells(size.X * size.Y); err != nil {
		return content.Tiles{}, err
	}
	if l.Width == 0 && l.Height == 0 {
		l.Width, l.Height = size.X, size.Y
	}
	tiles, decoded := make([]content.Tile, size.X*size.Y), 0
	classes := tileClasses{
		reader: r, name: k.name(), layerOffset: k.offset,
		ownCell: []image.Point{k.shift(r.cell)}, footprints: map[uint32][]image.Point{},
	}
	moved := image.Pt(foreignmap.Whole(l.X, gidMask), foreignmap.Whole(l.Y, gidMask))
	for _, b := range l.blocks(r.infinite) {
		if err := content.CheckMapSize(image.Pt(b.Width, b.Height)); err != nil {
			return content.Tiles{}, err
		}
		decoded += b.Width * b.Height
		if decoded > len(tiles) {
			return content.Tiles{}, locale.M("foreign.too-much-data", locale.Int("Width", size.X), locale.Int("Height", size.Y))
		}
		gids, err := b.gids()
		if err != nil {
			return content.Tiles{}, err
		}
		corner := b.bounds().Min.Sub(r.level.Bounds.Min).Add(moved)
		for i, gid := range gids {
			if gid&gidMask == 0 {
				continue
			}
			cell := corner.Add(image.Pt(i%b.Width, i/b.Width))
			if !cell.In(image.Rectangle{Max: size}) {
				r.Notes.AddLost("foreign.lost.outside", l.Name)
				continue
			}
			tiles[cell.Y*size.X+cell.X], err = r.art(gid, cell)
			if err == nil {
				err = classes.note(gid, cell)
			}
			if err != nil {
				return content.Tiles{}, err
			}
		}
	}
	return content.Tiles{Grid: content.NewGrid(size, func(p image.Point) content.Tile { return tiles[p.Y*size.X+p.X] })}, nil
}
