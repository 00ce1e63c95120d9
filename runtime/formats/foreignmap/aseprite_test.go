package foreignmap_test

import (
	"encoding/binary"
	"image/color"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/formats/foreignmap"
)

func words(values ...uint16) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return data
}

func chunk(kind uint16, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(words(uint16(6+len(body)), 0, kind), body) //nolint:gosec // It is short.
}

// file has one frame of 2×1 pixels.
func file(depth uint16, chunks ...[]byte) []byte {
	frame := slices.Concat(chunks...)
	frameHeader := words(uint16(16+len(frame)), 0, 0xf1fa, 0, 0, 0, 0, 0) //nolint:gosec // It is short.
	return slices.Concat(words(0, 0, 0xa5e0, 1, 2, 1, depth, 1), make([]byte, 112), frameHeader, frame)
}

func layer(flags, kind, depth, blend, opacity uint16) []byte {
	return chunk(0x2004, words(flags, kind, depth, 0, 0, blend, opacity, 0, 0))
}

func cel(layer, x, width uint16, pixels ...byte) []byte {
	return chunk(0x2005, words(layer, x, 0), []byte{255}, make([]byte, 9), words(width, 1), pixels)
}

func TestTheVisibleLayersAreFlattened(t *testing.T) {
	shown, red, none := layer(1, 0, 0, 0, 255), color.NRGBA{255, 0, 0, 255}, color.NRGBA{}
	palette := chunk(0x2019, words(2, 0, 0, 0, 1, 0, 0, 0, 0, 0), []byte{0, 0, 9, 9, 9, 255, 0, 0, 255, 0, 0, 255})
	oldPalette := chunk(0x0004, words(1), []byte{1, 1, 255, 0, 0})
	for name, c := range map[string]struct {
		data []byte
		want [2]color.NRGBA
	}{
		"hidden group": {
			file(32, shown, layer(0, 1, 0, 0, 0), layer(1, 0, 1, 0, 255),
				cel(0, 1, 1, 255, 0, 0, 255), cel(2, 0, 1, 9, 9, 9, 255)),
			[2]color.NRGBA{none, red},
		},
		"faint layer": {
			file(16, shown, layer(1, 0, 0, 0, 51), cel(0, 0, 2, 0, 255, 0, 255), cel(1, 0, 1, 255, 255)),
			[2]color.NRGBA{{51, 51, 51, 255}, {0, 0, 0, 255}},
		},
		"palette":     {file(8, palette, shown, cel(0, 0, 2, 1, 0)), [2]color.NRGBA{red, none}},
		"old palette": {file(8, oldPalette, shown, cel(0, 0, 2, 1, 0)), [2]color.NRGBA{red, none}},
	} {
		flat, err := foreignmap.DecodeAseprite(c.data)
		if err != nil {
			t.Fatal(name, err)
		}
		if got := [2]color.NRGBA{flat.NRGBAAt(0, 0), flat.NRGBAAt(1, 0)}; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWhatCannotBeDrawnRightIsRefused(t *testing.T) {
	for want, data := range map[string][]byte{
		"blend mode": file(16, layer(1, 0, 0, 1, 255), cel(0, 0, 1, 0, 0)),
		"damaged":    file(16, layer(1, 0, 0, 0, 255), cel(0, 0, 2, 0, 0)),
	} {
		if _, err := foreignmap.DecodeAseprite(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAseprite(f *testing.F) {
	f.Add(file(8, chunk(0x0004, words(1), []byte{1, 1, 255, 0, 0}), layer(1, 0, 0, 0, 255), cel(0, 0, 2, 1, 0)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if flat, err := foreignmap.DecodeAseprite(data); err == nil && flat.Rect.Empty() {
			t.Error("got an empty picture")
		}
	})
}
