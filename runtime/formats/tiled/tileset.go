package tiled

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// tilesetExtensions lists how the names of tileset files end.
func tilesetExtensions() []string { return []string{".tsx", ".tsj", ".json", ".xml"} }

// shapeClass is the class that we give to a tile with a collision shape.
const shapeClass = "collision"

// ReadTileset reads a tileset that is one image, from the data of the file at a path.
func ReadTileset(path string, data []byte) (*foreignmap.Tileset, []locale.Message, error) {
	r := foreignmap.Begin(path)
	set := &openTileset{file: r.Path, from: r.Path}
	if err := set.decode(data); err != nil {
		return nil, nil, err
	}
	if set.image() == nil {
		return nil, nil, locale.M("foreign.collection")
	}
	if err := set.load(r); err != nil {
		return nil, nil, err
	}
	for _, number := range slices.Sorted(maps.Keys(set.tiles)) {
		set.tiles[number].Properties.noteLost(&r.Notes, isTileMark)
		for _, class := range set.classes[number] {
			r.Notes.AddLost("foreign.lost.tiles", class)
		}
	}
	return set.sheet, r.Notes.Messages(), nil
}

// openTileset is a tileset with its files read.
type openTileset struct {
	tileset
	// file is empty for a tileset inside a map. From is what its paths start from.
	file, from string
	// sheet is nil for a collection of images, and for the tileset that stands for cells.
	sheet   *foreignmap.Tileset
	tiles   map[int]*tile
	classes map[int][]string
}

func stem(path string) string { return foreignmap.Stem(strings.ReplaceAll(path, `\`, "/")) }

// open reads a tileset that the file at from names. One whose file is missing is taken to have tiles the size of a cell.
func open(r *foreignmap.Reading, from string, named tileset, cell image.Point) (*openTileset, error) {
	set := &openTileset{tileset: named, from: from}
	if named.Source == "" {
		return set, set.load(r)
	}
	set.file = foreignmap.Resolve(from, named.Source)
	found, err := r.Decode(set.file, tilesetExtensions(), "foreign.no-tileset", set.decode)
	if !found {
		set.sheet = foreignmap.NewTileset(stem(set.file), set.file, cell)
		set.sheet.File = set.file
		return set, err
	}
	set.FirstGID, set.from = named.FirstGID, set.file
	return set, set.load(r)
}

func (s *openTileset) decode(data []byte) error {
	s.tileset = tileset{}
	if err := decode(data, &s.tileset); err != nil {
		return err
	}
	if cmp.Or(s.XMLName.Local, "tileset") != "tileset" || s.TileWidth == 0 && len(s.Tiles) == 0 && s.Name == "" {
		return locale.M("foreign.not-a-tileset")
	}
	return nil
}

func (s *openTileset) load(r *foreignmap.Reading) (err error) {
	s.Name = cmp.Or(s.Name, stem(s.from))
	s.readTiles(&r.Notes)
	s.Properties.noteLost(&r.Notes, nil)
	if s.RenderSize == "grid" {
		r.Notes.AddLost("foreign.lost.stretch", s.Name)
	}
	if s.image() == nil || s.Properties.on(ownCells) {
		return nil
	}
	if err := foreignmap.CheckTile(image.Pt(s.TileWidth, s.TileHeight)); err != nil {
		return locale.At(s.Name, err)
	}
	s.sheet, err = s.picture(r, s.Name, s.image())
	if err != nil {
		return err
	}
	p := &s.sheet.Picture
	p.TileWidth, p.TileHeight = s.TileWidth, s.TileHeight
	p.Margin, p.Spacing = min(max(s.Margin, 0), bitmap.MaxSide), min(max(s.Spacing, 0), bitmap.MaxSide)
	s.sheet.File, p.Terrains = s.file, s.terrains(&r.Notes)
	for _, t := range s.Tiles {
		if t.Probability != nil && t.ID >= 0 && t.ID <= content.MaxTileNumber {
			weight := max(0, foreignmap.Whole(*t.Probability*float64(content.One), 1_000_000))
			p.Weights = append(p.Weights, content.TileWeight{Tile: t.ID, Weight: content.Decimal(weight)})
		}
	}
	return nil
}

// readTiles gives a tile a class for each of its marks, for a collision shape, and for its own class.
func (s *openTileset) readTiles(notes *foreignmap.Notes) {
	s.tiles, s.classes = map[int]*tile{}, map[int][]string{}
	for i := range s.Tiles {
		s.tiles[s.Tiles[i].ID] = &s.Tiles[i]
	}
	for id, old := range s.OldProperties {
		s.tiles[id] = cmp.Or(s.tiles[id], &tile{ID: id})
		s.tiles[id].Properties = old
	}
	for _, t := range s.tiles {
		s.classes[t.ID] = t.Properties.marks()
		if t.Shapes != nil && slices.ContainsFunc(t.Shapes.Objects, object.blocks) {
			s.classes[t.ID] = append(s.classes[t.ID], shapeClass)
		}
		class := cmp.Or(t.Class, t.Type)
		ourEmpty := class == string(content.AsEmpty) && s.Properties.on(ownCells)
		if class != "" && !ourEmpty {
			s.classes[t.ID] = append(s.classes[t.ID], class)
		}
		if t.Animation != nil {
			t.Frames = t.Animation.Frames
		}
		if len(t.Frames) > 0 {
			notes.AddLost("foreign.lost.animations", s.Name)
		}
	}
}

// tileSize is that of a cell if the tileset does not say.
func (s *openTileset) tileSize(number int, cell image.Point) point {
	size := image.Pt(s.TileWidth, s.TileHeight)
	if t := s.tiles[number]; t != nil && t.image() != nil {
		size = image.Pt(cmp.Or(t.Width, t.image().Width, size.X), cmp.Or(t.Height, t.image().Height, size.Y))
	}
	if size.X <= 0 || size.Y <= 0 {
		size = cell
	}
	return pointOf(size)
}

// offset is how far its tiles are drawn from their place.
func (s *openTileset) offset() point { return *cmp.Or(s.Offset, &point{}) }

// picture reads an image as one tile, moved as the tileset says.
func (s *openTileset) picture(r *foreignmap.Reading, name string, element *imageElement) (set *foreignmap.Tileset, err error) {
	set = foreignmap.NewTileset(name, "", image.Point{})
	p := &set.Picture
	if colour, ok := parseColor(element.Transparent); ok {
		p.Transparent = content.ColorOf(colour)
	}
	p.OffsetX, p.OffsetY = foreignmap.Whole(s.offset().X, bitmap.MaxSide), foreignmap.Whole(s.offset().Y, bitmap.MaxSide)
	if element.Source != "" {
		p.Link = foreignmap.Resolve(s.from, element.Source)
		p.Image.File, err = r.Image(p.Link)
		return set, err
	}
	data, err := fromBase64(element.Data.Text)
	if err == nil {
		p.Image.File, err = r.DecodeImage(data)
	}
	return set, locale.ErrorAt(name, err)
}
