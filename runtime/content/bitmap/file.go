// Package bitmap holds an author's image file and cuts it into tiles.
//
// Whatever it returns is shared, is safe for concurrent use and must not be
// changed. The same request gives the same pointer, which callers use as the
// key of their textures.
package bitmap

import (
	"bytes"
	"image"
	"image/draw"
	_ "image/gif" // Tilesets and backgrounds come in these formats too.
	_ "image/jpeg"
	"image/png"
	"slices"
	"sync"

	"playbench/runtime/locale"
)

const (
	// MaxSide is the longest side of a tile, and of a texture that every graphics card takes.
	MaxSide = 4096
	// MaxPixels is the limit on an image, whatever its shape.
	MaxPixels = MaxSide * MaxSide
)

// Extensions lists the kinds of file that can be read.
func Extensions() []string { return []string{".png", ".jpg", ".jpeg", ".gif"} }

// File is an image as its file holds it. Its pixels are decoded when first needed.
type File struct {
	data   []byte
	size   image.Point
	format string
	pixels func() (*image.NRGBA, error)

	mutex sync.Mutex
	sheet *Sheet
}

// Open reads only the header of an image, and refuses one past [MaxPixels].
func Open(data []byte) (*File, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	// The editor's libraries register more formats than an exported game reads.
	case !slices.Contains(Extensions(), "."+format):
		return nil, locale.M("picture.not-an-image")
	case err != nil:
		return nil, errDamaged(err)
	case header.Width < 1 || header.Height < 1 || header.Width > MaxPixels/header.Height:
		return nil, locale.M("picture.too-large",
			locale.Int("Width", header.Width), locale.Int("Height", header.Height), locale.Int("Limit", MaxSide))
	}
	f := &File{data: data, size: image.Pt(header.Width, header.Height), format: format}
	f.pixels = sync.OnceValues(f.decode)
	return f, nil
}

// Decode is [Open] that also refuses an image whose pixels are damaged.
func Decode(data []byte) (*File, error) {
	f, err := Open(data)
	if err != nil {
		return nil, err
	}
	if _, err := f.Pixels(); err != nil {
		return nil, err
	}
	return f, nil
}

// EncodePNG takes an image that is not empty.
func EncodePNG(pixels image.Image) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, pixels) // A buffer never fails.
	return data.Bytes()
}

func errDamaged(cause error) error { return locale.M("picture.damaged", locale.Cause("Cause", cause)) }

func (f *File) decode() (*image.NRGBA, error) {
	decoded, _, err := image.Decode(bytes.NewReader(f.data))
	if err != nil {
		return nil, errDamaged(err)
	}
	if pixels, ok := decoded.(*image.NRGBA); ok {
		return pixels, nil
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: f.size})
	if indexed, ok := decoded.(*image.Paletted); ok {
		// draw.Draw would premultiply, and so round, the colours that are partly clear.
		for y := indexed.Rect.Min.Y; y < indexed.Rect.Max.Y; y++ {
			for x := indexed.Rect.Min.X; x < indexed.Rect.Max.X; x++ {
				pixels.Set(x, y, indexed.At(x, y))
			}
		}
		return pixels, nil
	}
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels, nil
}

// Bytes is the file.
func (f *File) Bytes() []byte { return f.data }

// Format is "png", "jpeg" or "gif".
func (f *File) Format() string { return f.format }

// Size is the width and height in pixels.
func (f *File) Size() image.Point { return f.size }

// Pixels is the whole image.
func (f *File) Pixels() (*image.NRGBA, error) { return f.pixels() }

// Sheet cuts the image into tiles. A nil file, which stands for one that is
// missing, gives a sheet with no tiles.
func (f *File) Sheet(slicing Slicing) *Sheet {
	if f == nil {
		return newSheet(nil, slicing)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.sheet == nil || f.sheet.slicing != slicing {
		f.sheet = newSheet(f, slicing)
	}
	return f.sheet
}
