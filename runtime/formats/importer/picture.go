package importer

import (
	"bytes"
	"cmp"
	"image"
	"image/jpeg"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/rpgmaker"
	"playbench/runtime/locale"
)

// readPicture replaces the image of the picture that is named, or that came
// from the same file or is waiting for one of that name. Otherwise it adds a picture.
func readPicture(j *job) error {
	file, err := decodeUpright(j.data)
	if err != nil {
		return err
	}
	pictures, link := j.change.Project().Pictures, j.source()
	id, old := target(j, pictures, func(p *content.Picture) candidate {
		held := p.Image.File
		return candidate{
			id: string(p.ID), sources: []string{p.Link},
			unchanged: held != nil && bytes.Equal(held.Bytes(), file.Bytes()), waiting: held == nil && j.isNamedLike(p.Link),
		}
	})
	if old != nil {
		j.Place, j.Summary = content.PicturePath(old.ID), locale.M("picture.replaced", locale.Wording("Name", old.Name))
		for _, other := range pictures {
			sibling := j.options.ID == "" && other.Excerpt != "" && samePath(other.Link, old.Link)
			if other == old || sibling {
				err = cmp.Or(err, j.replaceImage(other, file))
			}
		}
		return err
	}
	if parts := rpgmaker.Recognise(j.path, file, j.options.Picture); len(parts) > 0 {
		j.addParts(parts, id)
		return nil
	}
	picture := guessSlicing(file, j.options.Picture, strings.ToLower(j.name()))
	picture.ID, picture.Name, picture.Link = id, locale.Plain(j.name()), link
	j.Place = j.change.Insert(content.PicturesPath, len(pictures), picture)
	size := picture.Sheet().TileSize()
	use := locale.M(content.TypeOf[content.PictureUse]().OptionLabel(string(picture.Use)))
	j.Summary = locale.M("picture.added", locale.String("ID", string(picture.ID)), locale.Int("Count", picture.Sheet().Len()),
		locale.Int("Width", size.X), locale.Int("Height", size.Y), locale.Nested("Use", use))
	return nil
}

// ReadImage reads an image file. It refuses a file with another ending, so that
// a project from someone else cannot have us open just any file by naming it.
func ReadImage(path string) (*bitmap.File, error) {
	if !slices.Contains(foreignmap.ImageExtensions(), foreignmap.Extension(path)) {
		return nil, locale.At(path, locale.M("picture.not-an-image"))
	}
	data, err := disk.Read(path, content.MaxBundleBytes)
	if err != nil {
		return nil, err
	}
	data, err = foreignmap.Flatten(path, data)
	if err != nil {
		return nil, locale.At(path, err)
	}
	file, err := decodeUpright(data)
	return file, locale.ErrorAt(path, err)
}

// photoQuality loses nothing that the eye can see.
const photoQuality = 95

// decodeUpright turns a photo the way that its EXIF orientation says, and keeps the result in place of the
// file. What a project stores is thus drawn as it is, by every player and by Tiled.
func decodeUpright(data []byte) (*bitmap.File, error) {
	file, err := bitmap.Decode(data)
	if err != nil || file.Format() != "jpeg" {
		return file, err
	}
	photo, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, err
	}
	if _, turned := photo.(*image.NRGBA); !turned { // A JPEG is never decoded to that type.
		return file, nil
	}
	var upright bytes.Buffer
	if err := jpeg.Encode(&upright, photo, &jpeg.Options{Quality: photoQuality}); err != nil {
		return nil, err
	}
	return bitmap.Decode(upright.Bytes())
}
