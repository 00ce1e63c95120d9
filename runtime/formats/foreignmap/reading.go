package foreignmap

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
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
func Begin(path string) (*Reading, error) {
	whole, err := filepath.Abs(path)
	return &Reading{File: File{Path: whole}, images: map[string]*bitmap.File{}}, err
}

// Spend is called before some cells are filled or searched.
func (r *Reading) Spend(cells int) error {
	if r.cells += cells; r.cells > maxCells {
		return locale.M("foreign.too-many-cells", locale.Int("Layers", maxLayers), locale.Int("Side", content.MaxMapSide))
	}
	return nil
}

// Resolve is the path of a file that the one at from names. Of a file on
// another computer it keeps the name alone, because to open it would sign in there.
func Resolve(from, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if strings.HasPrefix(filepath.ToSlash(name), "//") || strings.HasPrefix(filepath.ToSlash(name), "/??/") {
		name = filepath.Base(name)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(filepath.Dir(from), name)
}

// Open reads a plain file whose name has one of some endings. For any other
// file, or a missing one, it notes the message missing and returns nil.
func (r *Reading) Open(path string, extensions []string, missing locale.ID) ([]byte, error) {
	cause := locale.M("foreign.wrong-ending", locale.String("Want", strings.Join(extensions, ", ")))
	if slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
		switch info, err := os.Stat(path); {
		case err != nil:
			cause = locale.M("disk.missing")
		case !info.Mode().IsRegular():
			cause = locale.M("disk.not-a-file")
		default:
			data, err := disk.Read(path, content.MaxBundleBytes)
			if r.bytes += len(data); r.bytes > maxBytes {
				return nil, locale.M("foreign.too-many-bytes", locale.Int("Limit", maxBytes>>20))
			}
			return data, err
		}
	}
	r.Notes.Add(locale.M(missing, locale.String("File", path), locale.Nested("Cause", cause)))
	return nil, nil
}

// Image reads an image once, however often it is named. It is nil if it is missing.
func (r *Reading) Image(path string) (*bitmap.File, error) {
	if file, read := r.images[path]; read {
		return file, nil
	}
	data, err := r.Open(path, ImageExtensions(), "foreign.no-image")
	if r.images[path] = nil; data == nil {
		return nil, err
	}
	if data, err = Flatten(path, data); err != nil {
		r.Notes.Add(locale.M("foreign.no-image", locale.String("File", path), locale.Cause("Cause", err)))
		return nil, nil
	}
	if r.images[path], err = r.DecodeImage(data); err != nil {
		return nil, locale.At(path, err)
	}
	return r.images[path], nil
}

func asepriteExtensions() []string { return []string{".aseprite", ".ase"} }

// ImageExtensions lists how the names of a map's images end.
func ImageExtensions() []string { return append(bitmap.Extensions(), asepriteExtensions()...) }

// Flatten makes a PNG of the data of an Aseprite file, and leaves any other image as it is.
func Flatten(path string, data []byte) ([]byte, error) {
	if !slices.Contains(asepriteExtensions(), strings.ToLower(filepath.Ext(path))) {
		return data, nil
	}
	pixels, err := DecodeAseprite(data)
	if err != nil {
		return nil, err
	}
	return EncodePNG(pixels), nil
}

// EncodePNG takes an image that is not empty.
func EncodePNG(pixels *image.NRGBA) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, pixels) // A buffer never fails.
	return data.Bytes()
}

// DecodeImage refuses from its header an image that would pass a limit.
func (r *Reading) DecodeImage(data []byte) (*bitmap.File, error) {
	file, err := bitmap.Open(data)
	if err != nil {
		return nil, err
	}
	if r.pixels += file.Size().X * file.Size().Y; r.pixels > maxPixels {
		return nil, locale.M("foreign.too-many-pixels", locale.Int("Images", maxImages), locale.Int("Side", bitmap.MaxSide))
	}
	_, err = file.Pixels()
	return file, err
}

// CheckTile says why a cell or a tile cannot have a size, or returns nil.
func CheckTile(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > bitmap.MaxSide {
		return locale.M("foreign.tile-size", locale.Int("Width", size.X), locale.Int("Height", size.Y), locale.Int("Limit", bitmap.MaxSide))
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
		return AtLine(lineOf(text, wrong.ByteOffset), locale.M("foreign.wrong-value", locale.String("Place", string(wrong.JSONPointer))))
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
