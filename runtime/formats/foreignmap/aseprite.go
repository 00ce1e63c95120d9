package foreignmap

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"io"
	"slices"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// maxLayerPixels is the limit on all the layers of an Aseprite file together.
const maxLayerPixels = 8 * bitmap.MaxPixels

// The numbers that Aseprite's format gives a meaning.
const (
	fileMagic, frameMagic = 0xa5e0, 0xf1fa

	oldPaletteChunk, layerChunk, celChunk, paletteChunk = 0x0004, 0x2004, 0x2005, 0x2019

	layerOpacityFlag, groupOpacityFlag         = 1, 2
	visibleFlag, backgroundFlag, referenceFlag = 1, 8, 64
	groupLayer                                 = 1
	rawCel, compressedCel                      = 0, 2
	indexedDepth, grayscaleDepth, fullDepth    = 8, 16, 32
)

// asepriteHeader is that of the file, followed by that of its first frame.
type asepriteHeader struct {
	_                       uint32
	Magic, _, Width, Height uint16
	Depth                   uint16
	Flags                   uint32
	_                       [10]byte
	ClearIndex              uint8
	_                       [99]byte
	FrameBytes              uint32
	FrameMagic              uint16
	_                       [10]byte
}

type layerHeader struct {
	Flags, Kind, Depth, _, _, Blend uint16
	Opacity                         uint8
}

type celHeader struct {
	Layer         uint16
	X, Y          int16
	Opacity       uint8
	Kind          uint16
	Z             int16
	_             [5]byte
	Width, Height uint16
}

// cel is what one layer has in the frame.
type cel struct {
	celHeader
	data []byte
}

type asepriteFile struct {
	asepriteHeader
	// layers have taken on the visibility and opacity of their groups, which are listed by depth.
	layers, groups []layerHeader
	cels           []cel
	palette        [256]color.NRGBA
	hasNewPalette  bool
}

func errDamagedAseprite() error { return locale.M("foreign.aseprite.damaged") }

// take fills a value from the start of some data, and returns the rest.
func take(data []byte, value any) ([]byte, error) {
	n, err := binary.Decode(data, binary.LittleEndian, value)
	if err != nil {
		return nil, errDamagedAseprite()
	}
	return data[n:], nil
}

// DecodeAseprite flattens the visible layers of the first frame of an Aseprite file, which map editors take as a tileset.
// It refuses a file that it would not draw as Aseprite does: one that shows a tilemap layer or a blend mode.
func DecodeAseprite(data []byte) (*image.NRGBA, error) {
	const frameHeaderBytes = 16
	var s asepriteFile
	data, err := take(data, &s.asepriteHeader)
	length, pixels := int64(s.FrameBytes)-frameHeaderBytes, int64(s.Width)*int64(s.Height)
	knownDepth := s.Depth == indexedDepth || s.Depth == grayscaleDepth || s.Depth == fullDepth
	if err != nil || s.Magic != fileMagic || s.FrameMagic != frameMagic || !knownDepth {
		return nil, errDamagedAseprite()
	}
	if length < 0 || length > int64(len(data)) || pixels == 0 {
		return nil, errDamagedAseprite()
	}
	if pixels > bitmap.MaxPixels {
		return nil, locale.M("foreign.aseprite.too-large")
	}
	if err := s.readChunks(data[:length]); err != nil {
		return nil, err
	}
	return s.flatten()
}

func (s *asepriteFile) readChunks(data []byte) error {
	for len(data) > 0 {
		var chunk struct {
			Bytes uint32
			Kind  uint16
		}
		size := int64(binary.Size(chunk))
		_, err := take(data, &chunk)
		if err != nil || int64(chunk.Bytes) < size || int64(chunk.Bytes) > int64(len(data)) {
			return errDamagedAseprite()
		}
		switch body := data[size:chunk.Bytes]; chunk.Kind {
		case layerChunk:
			err = s.readLayer(body)
		case celChunk:
			var c cel
			c.data, err = take(body, &c.celHeader)
			s.cels = append(s.cels, c)
		case paletteChunk:
			err = s.readPalette(body)
		case oldPaletteChunk:
			err = s.readOldPalette(body)
		}
		if err != nil {
			return err
		}
		data = data[chunk.Bytes:]
	}
	return nil
}

func (s *asepriteFile) readLayer(data []byte) error {
	var l layerHeader
	if _, err := take(data, &l); err != nil || int(l.Depth) > len(s.groups) {
		return errDamagedAseprite()
	}
	if s.Flags&layerOpacityFlag == 0 || l.Kind == groupLayer && s.Flags&groupOpacityFlag == 0 {
		l.Opacity = 255
	}
	if l.Depth > 0 {
		group := s.groups[l.Depth-1]
		l.Opacity = bitmap.Multiply(l.Opacity, group.Opacity)
		if group.Flags&visibleFlag == 0 {
			l.Flags &^= visibleFlag
		}
	}
	s.layers, s.groups = append(s.layers, l), append(s.groups[:l.Depth], l)
	return nil
}

func (s *asepriteFile) readPalette(data []byte) error {
	var span struct{ _, First, Last, _, _ uint32 }
	data, err := take(data, &span)
	for i := span.First; err == nil && i <= span.Last && int64(i) < int64(len(s.palette)); i++ {
		var entry struct {
			HasName uint16
			Color   color.NRGBA
		}
		data, err = take(data, &entry)
		s.palette[i] = entry.Color
		if err == nil && entry.HasName&1 != 0 {
			var length uint16
			data, err = take(data, &length)
			data = data[min(int(length), len(data)):]
		}
	}
	s.hasNewPalette = true
	return err
}

func (s *asepriteFile) readOldPalette(data []byte) error {
	var packets uint16
	data, err := take(data, &packets)
	for i := 0; err == nil && packets > 0 && !s.hasNewPalette; packets-- {
		var packet struct{ Skip, Count uint8 }
		data, err = take(data, &packet)
		i += int(packet.Skip)
		for end := i + cmp.Or(int(packet.Count), len(s.palette)); err == nil && i < end; i++ {
			var rgb [3]uint8
			data, err = take(data, &rgb)
			s.palette[i%len(s.palette)] = color.NRGBA{rgb[0], rgb[1], rgb[2], 255}
		}
	}
	return err
}

func (s *asepriteFile) flatten() (*image.NRGBA, error) {
	slices.SortStableFunc(s.cels, func(a, b cel) int {
		return cmp.Or(cmp.Compare(int(a.Layer)+int(a.Z), int(b.Layer)+int(b.Z)), cmp.Compare(a.Z, b.Z))
	})
	flat, spent := image.NewNRGBA(image.Rect(0, 0, int(s.Width), int(s.Height))), int64(0)
	for _, c := range s.cels {
		if int(c.Layer) >= len(s.layers) {
			return nil, errDamagedAseprite()
		}
		l, pixels := s.layers[c.Layer], int64(c.Width)*int64(c.Height)
		if l.Flags&visibleFlag == 0 || l.Flags&referenceFlag != 0 {
			continue
		}
		if l.Blend != 0 || c.Kind != rawCel && c.Kind != compressedCel {
			return nil, locale.M("foreign.aseprite.layer")
		}
		spent += pixels
		if pixels > bitmap.MaxPixels || spent > maxLayerPixels {
			return nil, locale.M("foreign.aseprite.too-large")
		}
		picture, err := s.picture(c, l)
		if err != nil {
			return nil, err
		}
		opacity := image.NewUniform(color.Alpha{bitmap.Multiply(c.Opacity, l.Opacity)})
		draw.DrawMask(flat, picture.Rect, picture, picture.Rect.Min, opacity, image.Point{}, draw.Over)
	}
	return flat, nil
}

// picture is a cel's pixels, at their place in the frame.
func (s *asepriteFile) picture(c cel, l layerHeader) (*image.NRGBA, error) {
	var source io.Reader = bytes.NewReader(c.data)
	if c.Kind == compressedCel {
		unpacked, err := zlib.NewReader(source)
		if err != nil {
			return nil, errDamagedAseprite()
		}
		source = unpacked
	}
	width, pixelBytes := int(c.Width), int(s.Depth/8)
	raw := make([]byte, width*int(c.Height)*pixelBytes)
	if _, err := io.ReadFull(source, raw); err != nil {
		return nil, errDamagedAseprite()
	}
	corner := image.Pt(int(c.X), int(c.Y))
	picture := image.NewNRGBA(image.Rect(0, 0, width, int(c.Height)).Add(corner))
	for i := range len(raw) / pixelBytes {
		var pixel color.NRGBA
		switch p := raw[i*pixelBytes:]; {
		case s.Depth == fullDepth:
			pixel = color.NRGBA{p[0], p[1], p[2], p[3]}
		case s.Depth == grayscaleDepth:
			pixel = color.NRGBA{p[0], p[0], p[0], p[1]}
		case p[0] != s.ClearIndex || l.Flags&backgroundFlag != 0:
			pixel = s.palette[p[0]]
		}
		picture.SetNRGBA(corner.X+i%width, corner.Y+i/width, pixel)
	}
	return picture, nil
}
