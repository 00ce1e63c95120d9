package ldtk

import (
	"cmp"
	"image"
	"image/draw"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// tileset is one of the project's, with its image read.
type tileset struct {
	tilesetDef
	// whole is nil for LDtk's own icons, which have no file.
	whole *foreignmap.Tileset
	// padded is made if a tile reaches past the image's edge. Only such tiles
	// use it, so that the others still follow the image's file.
	padded *foreignmap.Tileset
	// tags is by LDtk's own number of a tile.
	tags map[int][]string
}

// tileset reads the tileset of a layer, once for the project.
func (r *reader) tileset(l *layer) (*tileset, error) {
	if set := r.tilesets[l.Tileset]; set != nil {
		return set, nil
	}
	def, defined := r.defs[l.Tileset]
	if !defined {
		def = tilesetDef{Name: l.Name, Path: l.TilesetPath, TileSize: l.GridSize}
	}
	def.Padding, def.Spacing = min(max(def.Padding, 0), bitmap.MaxSide), min(max(def.Spacing, 0), bitmap.MaxSide)
	if err := foreignmap.CheckTile(image.Pt(def.TileSize, def.TileSize)); err != nil {
		return nil, err
	}
	set := &tileset{tilesetDef: def, tags: map[int][]string{}}
	r.tilesets[l.Tileset] = set
	for _, tag := range def.Tags {
		for _, number := range tag.Tiles {
			set.tags[number] = append(set.tags[number], tag.Name)
		}
	}
	if len(def.Data) > 0 {
		r.Notes.AddLost("foreign.lost.properties", def.Name)
	}
	if def.Path == "" {
		r.Notes.AddLost("foreign.lost.icons", def.Name)
		return set, nil
	}
	set.whole = foreignmap.NewTileset(def.Name, foreignmap.Resolve(r.from, def.Path), image.Pt(def.TileSize, def.TileSize))
	picture := &set.whole.Picture
	file, err := r.Image(picture.Link)
	picture.Margin, picture.Spacing, picture.Image.File = def.Padding, def.Spacing, file
	return set, err
}

func (s *tileset) pitch() int { return s.TileSize + s.Spacing }

// find returns the picture that has a tile and the tile's number in it, or nil.
func (s *tileset) find(r *foreignmap.Reading, t tile) (*foreignmap.Tileset, int, error) {
	corner := image.Pt(int(t.Source[0]), int(t.Source[1]))
	at, file := corner.Sub(image.Pt(s.Padding, s.Padding)).Div(s.pitch()), s.whole.Picture.Image.File
	grid := s.whole.Picture.Sheet().Grid()
	if file == nil {
		grid = image.Pt((cmp.Or(s.Width, bitmap.MaxSide)-s.Padding+s.Spacing)/s.pitch(), at.Y+1)
	}
	if at.In(image.Rectangle{Max: grid}) {
		return s.whole, at.Y*grid.X + at.X, nil
	}
	if file == nil || !corner.In(image.Rectangle{Max: file.Size()}) {
		return nil, 0, nil
	}
	grid = grid.Add(image.Pt(1, 1))
	if s.padded == nil {
		if err := s.pad(r, grid); err != nil {
			return nil, 0, err
		}
	}
	if !at.In(image.Rectangle{Max: grid}) {
		return nil, 0, nil
	}
	return s.padded, at.Y*grid.X + at.X, nil
}

// pad copies the image onto a clear one that has room for a grid.
func (s *tileset) pad(r *foreignmap.Reading, grid image.Point) error {
	picture := s.whole.Picture
	pixels, err := picture.Image.File.Pixels()
	if err != nil {
		return err
	}
	margin := s.Padding - s.Spacing
	padded := image.NewNRGBA(image.Rectangle{Max: grid.Mul(s.pitch()).Add(image.Pt(margin, margin))})
	draw.Draw(padded, pixels.Rect, pixels, image.Point{}, draw.Src)
	picture.Name, picture.Link = locale.Plain(s.Name+" edge"), ""
	picture.Image.File, err = r.DecodeImage(bitmap.EncodePNG(padded))
	s.padded = &foreignmap.Tileset{Picture: picture}
	return err
}
