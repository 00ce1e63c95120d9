package importer

import (
	"bytes"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/tiled"
	"playbench/runtime/locale"
)

// TilesetExtensions lists how the names of Tiled's tileset files end.
func TilesetExtensions() []string { return []string{".tsx", ".tsj", ".json"} }

// isTileset tells one from a map, whose .json always has layers.
func isTileset(data []byte) bool {
	return mentions(data, "tilewidth") && !mentions(data, `"layers"`) || !mentions(data, "{")
}

func isLDtk(data []byte) bool { return mentions(data, `"jsonVersion"`) }

func mentions(data []byte, text string) bool {
	decoded, _ := locale.DecodeText(data) // The reader reports it.
	return bytes.Contains(decoded, []byte(text))
}

// MayHoldForeignMaps reports whether a file is named as those of Tiled and LDtk are.
func MayHoldForeignMaps(path string) bool {
	return slices.ContainsFunc(formats(), func(f format) bool {
		return f.levels != nil && slices.Contains(f.extensions, foreignmap.Extension(path))
	})
}

// ReadForeignMaps reads a file from Tiled or LDtk without importing it, so that
// the author can be asked about it. For any other kind of file it returns nil.
func ReadForeignMaps(path string) (*foreignmap.File, error) {
	data, err := disk.Read(path, content.MaxBundleBytes)
	read := formatOf(path, data).levels
	if err != nil || read == nil {
		return nil, err
	}
	file, err := read(path, data)
	return file, locale.ErrorAt(path, err)
}

func readForeignMaps(j *job, f format) (err error) {
	file := j.options.Maps
	if file == nil {
		file, err = f.levels(j.path, j.data)
	}
	if err != nil {
		return err
	}
	result := foreignmap.Apply(j.change, file, foreignmap.Options{ID: j.options.ID, Rules: j.options.Rules})
	if len(result.Maps) > 0 {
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
	j.Place, j.Warnings = content.PicturePath(id), warnings
	j.Summary = locale.M("foreign.tileset-imported", locale.String("ID", string(id)))
	return nil
}
