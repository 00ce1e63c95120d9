package importer

import (
	"bytes"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/ldtk"
	"playbench/runtime/formats/tiled"
	"playbench/runtime/locale"
)

func foreignMapFormat() format {
	return format{extensions: []string{".tmx", ".tmj", ".json", ldtk.ProjectExtension, ldtk.LevelExtension}, read: readForeignMaps}
}

// TilesetExtensions lists how the names of Tiled's tileset files end.
func TilesetExtensions() []string { return []string{".tsx", ".tsj", ".json"} }

// tilesetFormat comes before the maps, whose .json always has layers.
func tilesetFormat() format {
	return format{extensions: TilesetExtensions(), read: readTileset, claims: func(data []byte) bool {
		return mentions(data, "tilewidth") && !mentions(data, `"layers"`) || !mentions(data, "{")
	}}
}

func mentions(data []byte, text string) bool {
	decoded, _ := locale.DecodeText(data) // The reader reports it.
	return bytes.Contains(decoded, []byte(text))
}

// MayHoldForeignMaps reports whether a file is named as those of Tiled and LDtk are.
func MayHoldForeignMaps(path string) bool {
	return slices.Contains(foreignMapFormat().extensions, (&job{path: path}).extension())
}

// ReadForeignMaps reads a file from Tiled or LDtk without importing it, so that
// the author can be asked about it. For any other kind of file it returns nil.
func ReadForeignMaps(path string) (*foreignmap.File, error) {
	j := job{path: path}
	if !MayHoldForeignMaps(path) {
		return nil, nil
	}
	var err error
	if j.data, err = disk.Read(path, content.MaxBundleBytes); err != nil || j.extension() == ".json" && tilesetFormat().claims(j.data) {
		return nil, err
	}
	file, err := j.foreignMaps()
	if err != nil {
		return nil, locale.At(path, err)
	}
	return file, nil
}

func (j *job) foreignMaps() (*foreignmap.File, error) {
	switch {
	case j.options.Maps != nil:
		return j.options.Maps, nil
	case j.extension() == ldtk.LevelExtension:
		return ldtk.ReadLevel(j.path, j.data)
	case j.extension() == ldtk.ProjectExtension, j.extension() == ".json" && mentions(j.data, `"jsonVersion"`):
		return ldtk.Read(j.path, j.data)
	}
	return tiled.Read(j.path, j.data)
}

func readForeignMaps(j *job) error {
	file, err := j.foreignMaps()
	if err != nil {
		return err
	}
	if result := foreignmap.Apply(j.change, file, foreignmap.Options{ID: j.options.ID, Rules: j.options.Rules}); len(result.Maps) > 0 {
		j.Report = Report{Place: content.MapPath(result.Maps[0]), Summary: result.Summary, Warnings: result.Warnings}
	}
	return nil
}

// readTileset is also how a tileset that a map was missing is located.
func readTileset(j *job) error {
	set, warnings, err := tiled.ReadTileset(j.path, j.data)
	if err != nil {
		return err
	}
	id := foreignmap.PutTileset(j.change, set, content.ID[content.Picture](j.options.ID))
	j.Report = Report{Place: content.PicturePath(id), Summary: locale.M("foreign.tileset-imported", locale.String("ID", string(id))), Warnings: warnings}
	return nil
}
