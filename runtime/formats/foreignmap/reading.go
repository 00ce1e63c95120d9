package foreignmap

import (
	"bytes"
	"errors"
	"image"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// The limits of one import, so that a small file cannot ask for much memory or time.
const (
	maxLayers = 64
	maxCells  = maxLayers * content.MaxMapSide * content.MaxMapSide
	maxImages = 8
	maxPixels = maxImages * bitmap.MaxSide * bitmap.MaxSide
	maxBytes  = 4 * content.MaxBundleBytes
	maxParts  = 1_500_000
)

// Reading is a [File] being read. It opens the files that the first one names,
// and holds them all to the limits.
type Reading struct {
	File
	images               map[string]*bitmap.File
	cells, pixels, bytes int
}

// Begin starts on the file at a path.
func Begin(path string) *Reading {
	return &Reading{File: File{Path: Absolute(path)}, images: map[string]*bitmap.File{}}
}

// CountCells is called before some cells are filled or searched, and refuses those past the limit.
func (r *Reading) CountCells(cells int) error {
	r.cells += cells
	if r.cells > maxCells {
		return locale.M("foreign.too-many-cells", locale.Int("Layers", maxLayers), locale.Int("Side", content.MaxMapSide))
	}
	return nil
}

// Decode hands decode the data of a plain file whose name has one of some endings, and puts the path before its error.
// For any other file, or a missing one, it notes the message missing.
func (r *Reading) Decode(path string, extensions []string, missing locale.ID, decode func([]byte) error) (found bool, err error) {
	if cause := whyNotRead(path, extensions); cause != nil {
		r.Notes.Add(locale.M(missing, locale.String("File", path), locale.Cause("Cause", cause)))
		return false, nil
	}
	data, err := disk.Read(path, content.MaxBundleBytes)
	if err != nil {
		return false, err
	}
	r.bytes += len(data)
	if r.bytes > maxBytes {
		return false, locale.M("foreign.too-many-bytes", locale.Int("Limit", maxBytes>>20))
	}
	err = decode(data)
	return err == nil, locale.ErrorAt(path, err)
}

func whyNotRead(path string, extensions []string) error {
	if !slices.Contains(extensions, Extension(path)) {
		return locale.M("foreign.wrong-ending", locale.String("Want", strings.Join(extensions, ", ")))
	}
	info, err := os.Stat(path)
	if err != nil {
		return locale.M("disk.missing")
	}
	if !info.Mode().IsRegular() {
		return locale.M("disk.not-a-file")
	}
	return nil
}

// Image reads an image once, however often it is named. It is nil if it is missing.
func (r *Reading) Image(path string) (*bitmap.File, error) {
	if file, read := r.images[path]; read {
		return file, nil
	}
	r.images[path] = nil
	_, err := r.Decode(path, ImageExtensions(), "foreign.no-image", func(data []byte) error {
		flat, err := Flatten(path, data)
		if err != nil {
			r.Notes.Add(locale.M("foreign.no-image", locale.String("File", path), locale.Cause("Cause", err)))
			return nil
		}
		r.images[path], err = r.DecodeImage(flat)
		return err
	})
	return r.images[path], err
}

func asepriteExtensions() []string { return []string{".aseprite", ".ase"} }

// ImageExtensions lists how the names of a map's images end.
func ImageExtensions() []string { return append(bitmap.Extensions(), asepriteExtensions()...) }

// Flatten makes a PNG of the data of an Aseprite file, and leaves any other image as it is.
func Flatten(path string, data []byte) ([]byte, error) {
	if !slices.Contains(asepriteExtensions(), Extension(path)) {
		return data, nil
	}
	pixels, err := DecodeAseprite(data)
	if err != nil {
		return nil, err
	}
	return bitmap.EncodePNG(pixels), nil
}

// DecodeImage refuses from its header an image that would pass a limit.
func (r *Reading) DecodeImage(data []byte) (*bitmap.File, error) {
	file, err := bitmap.Open(data)
	if err != nil {
		return nil, err
	}
	r.pixels += file.Size().X * file.Size().Y
	if r.pixels > maxPixels {
		return nil, locale.M("foreign.too-many-pixels", locale.Int("Images", maxImages), locale.Int("Side", bitmap.MaxSide))
	}
	_, err = file.Pixels()
	return file, err
}

// CheckTile says why a cell or a tile cannot have a size, or returns nil.
func CheckTile(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > bitmap.MaxSide {
		return locale.M("foreign.tile-size",
			locale.Int("Width", size.X), locale.Int("Height", size.Y), locale.Int("Limit", bitmap.MaxSide))
	}
	return nil
}

// CheckParts refuses a text with too many elements, each of which takes far more memory than text.
func CheckParts(count int) error {
	if count > maxParts {
		return locale.M("foreign.too-many-parts", locale.Int("Limit", maxParts))
	}
	return nil
}

// DecodeJSON fills a value from a file. Its error has the line.
func DecodeJSON(data []byte, value any) error {
	text, err := locale.DecodeText(data)
	if err != nil {
		return err
	}
	if err := CheckParts(bytes.Count(text, []byte("{")) + bytes.Count(text, []byte("null"))/4); err != nil {
		return err
	}
	err = json.Unmarshal(text, value)
	if wrong, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return AtLine(lineOf(text, wrong.ByteOffset), locale.M("foreign.damaged", locale.Cause("Cause", wrong.Err)))
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		place := locale.String("Place", string(wrong.JSONPointer))
		return AtLine(lineOf(text, wrong.ByteOffset), locale.M("foreign.wrong-value", place))
	}
	return err
}

func lineOf(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
}

// AtLine puts a line's number before a cause.
func AtLine(line int, cause error) error {
	return locale.M("content.at-line", locale.Int("Line", line), locale.Cause("Cause", cause))
}

// InLayer puts a layer's name before a cause.
func InLayer(name string, cause error) error {
	return locale.M("foreign.in-layer", locale.String("Name", name), locale.Cause("Cause", cause))
}

// Plain is a value in a JSON file as an author would type it. Null is empty.
func Plain(value jsontext.Value) string {
	var text string
	if len(value) == 0 || json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}
