package importer

import (
	"cmp"
	"path/filepath"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/rpgmaker"
	"playbench/runtime/locale"
)

// addParts adds the pictures of one of RPG Maker's sheets. If there can be only one, it takes the id.
func (j *job) addParts(parts []rpgmaker.Part, id content.ID[content.Picture]) {
	for _, part := range parts {
		pictures := j.change.Project().Pictures
		name := strings.TrimSpace(strings.TrimLeft(j.name(), "$!") + " " + part.Suffix)
		part.ID, part.Name, part.Link = id, locale.Plain(name), j.source()
		if part.Suffix != "" {
			part.ID = pictures.FreeID(cmp.Or(j.options.ID, j.usualID()) + " " + part.Suffix)
		}
		j.change.Insert(content.PicturesPath, len(pictures), part.Picture)
	}
	j.giveFaces()
	j.Place = content.PicturePath(parts[0].ID)
	j.Summary = locale.M("picture.added-rpg-maker", locale.String("ID", string(parts[0].ID)),
		locale.Int("Count", len(parts)), locale.Int("Terrains", len(parts[0].Terrains)))
}

// giveFaces pairs the characters and the faces of sheets that are named as this one is, as RPG Maker's own are.
func (j *job) giveFaces() {
	var named []*content.Picture
	for _, picture := range j.change.Project().Pictures {
		if filepath.Base(picture.Link) == filepath.Base(j.path) {
			named = append(named, picture)
		}
	}
	for _, character := range named {
		for _, face := range named {
			if character.Face == "" && rpgmaker.IsFaceOf(face, character) {
				j.change.Set(content.PicturePath(character.ID).Join("face"), content.SpriteOf(face.ID))
			}
		}
	}
}

// replaceImage gives a picture its part of a file. One that the author has named takes a file of any other layout whole.
func (j *job) replaceImage(picture *content.Picture, file *bitmap.File) error {
	path := content.PicturePath(picture.ID)
	part, err := rpgmaker.Excerpt(file, picture.Excerpt)
	if err != nil && j.options.ID == "" {
		return err
	}
	if err != nil {
		j.change.Set(path.Join("excerpt"), "")
	}
	j.change.Set(path.Join("link"), j.source())
	j.change.SetImage(picture.ID, cmp.Or(part, file))
	return nil
}
