package foreignmap

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// PutTileset brings up to date the picture with an id, or with none the
// picture that is the same tileset or is waiting for it. If there is no such picture, it adds one.
func PutTileset(c *content.Change, set *Tileset, id content.ID[content.Picture]) content.ID[content.Picture] {
	pictures, fresh := c.Project().Pictures, set.Picture
	old := pictures.Find(id)
	if i := slices.IndexFunc(pictures, func(p *content.Picture) bool { return isSame(p, set) }); i >= 0 && id == "" {
		old = pictures[i]
	}
	if old == nil {
		fresh.ID = cmp.Or(id, pictures.FreeID(fresh.Name.In(locale.English)))
		c.Insert(content.PicturesPath, len(pictures), fresh)
		return fresh.ID
	}
	if fresh.Image.File == nil && (old.Image.File != nil || fresh.Link == set.File) {
		return old.ID // We have more than the file does.
	}
	if old.Image.File != nil && !sameImage(old, &fresh) {
		c.SetImage(old.ID, fresh.Image.File)
		old = c.Project().Pictures.Find(old.ID)
	} else if old.Image.File != nil {
		fresh.Link = old.Link // A copy, such as our own export, does not take the original's place.
	}
	fresh.Entry, fresh.Poses, fresh.Extra = old.Entry, old.Poses, old.Extra
	fresh.Passages, fresh.Stamps, fresh.Animations, fresh.Lights = old.Passages, old.Stamps, old.Animations, old.Lights
	if fresh.Weights == nil {
		fresh.Weights = old.Weights
	}
	// The author may have mended or added terrains here, so the file only adds to them.
	known := func(t *content.Terrain) bool {
		return slices.ContainsFunc(old.Terrains, func(o *content.Terrain) bool {
			return o.ID == t.ID || o.Name.In(locale.English) == t.Name.In(locale.English)
		})
	}
	fresh.Terrains = slices.Concat(old.Terrains, slices.DeleteFunc(slices.Clone(fresh.Terrains), known))
	c.Set(content.PicturePath(old.ID), fresh)
	return old.ID
}

func sameImage(a, b *content.Picture) bool {
	return a.Image.File != nil && b.Image.File != nil && bytes.Equal(a.Image.File.Bytes(), b.Image.File.Bytes())
}

func isSame(p *content.Picture, set *Tileset) bool {
	fresh := &set.Picture
	switch {
	case p.Use != content.PictureTileset:
		return false
	case set.File != "" && p.Image.File == nil && filepath.Base(p.Link) == filepath.Base(set.File):
		return true
	case set.File != "" && set.File == fresh.Link: // The tileset's own file is missing, so its name is all that we know.
		return normalized(p.Name.In(locale.English)) == normalized(Stem(set.File))
	}
	sameTiles := p.TileWidth == fresh.TileWidth && p.TileHeight == fresh.TileHeight ||
		sameImage(p, fresh) && p.Sheet().TileSize() == fresh.Sheet().TileSize()
	sameGaps := p.Margin == fresh.Margin && p.Spacing == fresh.Spacing
	sameLook := p.OffsetX == fresh.OffsetX && p.OffsetY == fresh.OffsetY && p.Transparent == fresh.Transparent
	// A missing image may have been located elsewhere since, or be found elsewhere now.
	moved := (p.Image.File == nil || fresh.Image.File == nil) && filepath.Base(p.Link) == filepath.Base(fresh.Link)
	return sameTiles && sameGaps && sameLook && (sameImage(p, fresh) || p.Link != "" && (p.Link == fresh.Link || moved))
}
