package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"image"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// A gid is a tile's number among all of a map's tilesets, under four flags.
const (
	flipShift = 29
	gidMask   = 1<<28 - 1
	gidBytes  = 4
)

func flipsOf(gid uint32) bitmap.Flips { return bitmap.Flips(gid >> flipShift) } //nolint:gosec // Three bits.

// largestWindow is the most that zstd may set aside: twice the largest layer.
const largestWindow = 2 * gidBytes * content.MaxMapSide * content.MaxMapSide

// blocks lists a tile layer's data or its chunks, each with its place and encoding.
func (l *layer) blocks(infinite bool) []block {
	whole := block{Encoding: l.Encoding, Compression: l.Compression, JSONData: l.JSONData, Chunks: l.Chunks}
	if l.Data != nil {
		whole = *l.Data
	}
	whole.Width, whole.Height = l.Width, l.Height
	blocks := whole.Chunks
	blank := len(bytes.TrimSpace(whole.Text))+len(whole.Tiles)+len(whole.JSONData) == 0
	if len(blocks) == 0 && (!blank || !infinite) {
		blocks = []block{whole}
	}
	for i := range blocks {
		blocks[i].Encoding, blocks[i].Compression = whole.Encoding, whole.Compression
	}
	return blocks
}

func (b *block) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(b.Width, b.Height)}.Add(image.Pt(int(b.X), int(b.Y)))
}

// gids decodes exactly as many tiles as the block has cells. Its size has been checked.
func (b *block) gids() (gids []uint32, err error) {
	want, text := b.Width*b.Height, b.Text
	if b.JSONData.Kind() == '[' {
		text, b.Encoding = b.JSONData[1:len(b.JSONData)-1], "csv"
	} else if len(b.JSONData) > 0 {
		text = []byte(foreignmap.Plain(b.JSONData))
	}
	switch b.Encoding {
	case "":
		for _, tile := range b.Tiles {
			gids = append(gids, tile.GID)
		}
	case "csv":
		gids, err = parseCSV(text, want)
	case "base64":
		gids, err = unpack(text, b.Compression, want)
	default:
		err = locale.M("foreign.encoding", locale.String("Got", b.Encoding), locale.String("Want", "csv, base64"))
	}
	switch {
	case err != nil:
		return nil, err
	case len(gids) > want:
		return nil, locale.M("foreign.too-much-data", locale.Int("Width", b.Width), locale.Int("Height", b.Height))
	case len(gids) < want:
		return nil, locale.M("foreign.too-little-data", locale.Int("Got", len(gids)), locale.Int("Want", want))
	}
	return gids, nil
}

// parseCSV stops at one number more than it wants.
func parseCSV(text []byte, want int) ([]uint32, error) {
	numbers := make([]uint32, 0, min(want, len(text)))
	for word := range bytes.SplitSeq(bytes.Trim(text, ", \t\r\n"), []byte(",")) {
		word = bytes.TrimSpace(word)
		number, err := strconv.ParseUint(string(word), 10, 32)
		if err != nil {
			got := locale.String("Got", string(word[:min(len(word), 20)]))
			return nil, locale.M("foreign.not-a-tile", locale.Int("Position", len(numbers)+1), got)
		}
		numbers = append(numbers, uint32(number))
		if len(numbers) > want {
			break
		}
	}
	return numbers, nil
}

func fromBase64(text []byte) ([]byte, error) {
	data, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return nil, errDamagedData(err)
	}
	return data, nil
}

// unpack inflates one tile more than it wants at most.
func unpack(text []byte, compression string, want int) ([]uint32, error) {
	packed, err := fromBase64(text)
	if err != nil {
		return nil, err
	}
	var source io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		source, err = gzip.NewReader(source)
	case "zlib":
		source, err = zlib.NewReader(source)
	case "zstd":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(largestWindow))
		if err == nil {
			defer decoder.Close()
			source = decoder
		}
	default:
		return nil, locale.M("foreign.encoding", locale.String("Got", compression), locale.String("Want", "gzip, zlib, zstd"))
	}
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(source, int64(want+1)*gidBytes))
	}
	if err == nil && len(data)%gidBytes != 0 {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return nil, errDamagedData(err)
	}
	gids := make([]uint32, len(data)/gidBytes)
	_, err = binary.Decode(data, binary.LittleEndian, gids)
	return gids, err
}

func errDamagedData(cause error) error {
	return locale.M("foreign.damaged-data", locale.Cause("Cause", cause))
}
