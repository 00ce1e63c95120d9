package importer

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/bitmap"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func pictureFormat() format { return format{extensions: bitmap.Extensions(), read: readPicture} }

// readPicture replaces the image of the picture that is named, or that came
// from the same file or is waiting for one of that name. Otherwise it adds a picture.
func readPicture(j *job) error {
	file, err := bitmap.Decode(j.data)
	if err != nil {
		return err
	}
	link, err := filepath.Abs(j.path)
	if err != nil {
		return err
	}
	pictures := j.change.Project().Pictures
	old := pictures.Find(content.ID[content.Picture](j.options.ID))
	if i := slices.IndexFunc(pictures, func(p *content.Picture) bool {
		return p.Link == link || p.Image.File == nil && filepath.Base(p.Link) == filepath.Base(link)
	}); i >= 0 && j.options.ID == "" {
		old = pictures[i]
	}
	if old != nil {
		j.Place, j.Summary = content.PicturePath(old.ID), locale.M("picture.replaced", locale.Wording("Name", old.Name))
		j.change.Set(j.Place.Join("link"), link)
		j.change.SetImage(old.ID, file)
		return nil
	}
	picture := guessSlicing(file, j.options.Picture, strings.ToLower(j.name()))
	taken := func(id string) bool { return pictures.Find(content.ID[content.Picture](id)) != nil }
	picture.ID, picture.Name, picture.Link = content.ID[content.Picture](cmp.Or(j.options.ID, content.IDFrom(j.name(), taken))), locale.Plain(j.name()), link
	j.Place = j.change.Insert(content.PicturesPath, len(pictures), picture)
	size := picture.Sheet().TileSize()
	j.Summary = locale.M("picture.added", locale.String("ID", string(picture.ID)), locale.Int("Count", picture.Sheet().Len()),
		locale.Int("Width", size.X), locale.Int("Height", size.Y), locale.Nested("Use", locale.M(content.TypeOf[content.PictureUse]().OptionLabel(string(picture.Use)))))
	return nil
}

// ReadImage reads an image file. It refuses a file with another ending, so that
// a project from someone else cannot have us open just any file by naming it.
func ReadImage(path string) (*bitmap.File, error) {
	if !slices.Contains(bitmap.Extensions(), strings.ToLower(filepath.Ext(path))) {
		return nil, locale.At(path, locale.M("picture.not-an-image"))
	}
	data, err := disk.Read(path, content.MaxBundleBytes)
	if err != nil {
		return nil, err
	}
	file, err := bitmap.Decode(data)
	if err != nil {
		return nil, locale.At(path, err)
	}
	return file, nil
}
