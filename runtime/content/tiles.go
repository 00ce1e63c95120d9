package content

import (
	"image"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// Tile is what a layer has in one cell: a tile of one of the map's tilesets,
// laid in one of eight ways. Zero is no tile.
type Tile uint32

// From the lowest bit, a Tile is its flips, its number plus 1, and its tileset.
const (
	flipBits   = 3
	numberBits = 19

	// MaxTileNumber is the highest number that a tile can have in its tileset.
	MaxTileNumber = 1<<numberBits - 2
	// MaxTilesets is how many tilesets one map can use.
	MaxTilesets = 1 << (32 - flipBits - numberBits)
)

// NewTile names a tile by the position of its tileset in [Art.Tilesets] and its
// number there. It returns no tile if either is past its limit.
func NewTile(tileset, number int, flips bitmap.Flips) Tile {
	if tileset < 0 || tileset >= MaxTilesets || number < 0 || number > MaxTileNumber {
		return 0
	}
	return Tile(tileset<<numberBits|(number+1))<<flipBits | Tile(flips) //nolint:gosec // Both were tested.
}

// Tileset is a position in [Art.Tilesets].
func (t Tile) Tileset() int { return int(t >> (flipBits + numberBits)) }

// Number counts from 0 in the tileset's reading order. It is -1 for no tile.
func (t Tile) Number() int { return int(t>>flipBits&(1<<numberBits-1)) - 1 }

// Flips is how the tile is laid.
func (t Tile) Flips() bitmap.Flips { return bitmap.Flips(t & (1<<flipBits - 1)) } //nolint:gosec // Three bits.

// Flipped is the tile after further flips.
func (t Tile) Flipped(flips bitmap.Flips) Tile {
	return NewTile(t.Tileset(), t.Number(), t.Flips().Then(flips))
}

// flipLetters is indexed by the bits of bitmap.Flips.
const flipLetters = "dvh"

func (t Tile) append(text []byte) []byte {
	if t == 0 {
		return append(text, '.')
	}
	if t.Tileset() > 0 {
		text = append(strconv.AppendInt(text, int64(t.Tileset()), 10), ':')
	}
	text = strconv.AppendInt(text, int64(t.Number()), 10)
	for bit := range flipBits {
		if t>>bit&1 != 0 {
			text = append(text, flipLetters[bit])
		}
	}
	return text
}

// parseRun reads one word of a row.
func parseRun(word string) (tile Tile, count int, ok bool) {
	count = 1
	if rest, empty := strings.CutPrefix(word, "."); empty {
		word = rest
	} else {
		var tileset, number int
		number, word = cutNumber(word)
		if strings.HasPrefix(word, ":") {
			tileset = number
			number, word = cutNumber(word[1:])
		}
		var flips bitmap.Flips
		for ; word != "" && word[0] != '*'; word = word[1:] {
			bit := strings.IndexByte(flipLetters, word[0])
			if bit < 0 {
				return 0, 0, false
			}
			flips |= 1 << bit
		}
		tile = NewTile(tileset, number, flips)
		if tile == 0 {
			return 0, 0, false
		}
	}
	if strings.HasPrefix(word, "*") {
		count, word = cutNumber(word[1:])
	}
	return tile, count, word == "" && count > 0
}

// cutNumber takes up to 7 digits off the front of a word, or returns -1.
func cutNumber(word string) (number int, rest string) {
	i := 0
	for ; i < min(len(word), 7) && word[i] >= '0' && word[i] <= '9'; i++ {
		number = 10*number + int(word[i]-'0')
	}
	if i == 0 {
		return -1, word
	}
	return number, word[i:]
}

// Tiles is a layer's grid. It is written a row to a string, in runs such as
// ".*3 12 1:7h*2": three cells with no tile, tile 12 of the first tileset, and
// twice tile 7 of the second, flipped horizontally.
type Tiles struct{ Grid[Tile] }

// ParseTiles reads rows as the bundle writes them.
func ParseTiles(rows ...string) (Tiles, error) {
	if len(rows) == 0 {
		return Tiles{}, nil
	}
	row, err := parseRow(nil, rows[0], 0)
	size := image.Pt(len(row), len(rows))
	if err == nil {
		err = CheckMapSize(size)
	}
	if err != nil {
		return Tiles{}, err
	}
	grid := NewGrid(size, func(p image.Point) Tile {
		if p.X == 0 && p.Y > 0 && err == nil {
			row, err = parseRow(row[:0], rows[p.Y], p.Y)
			if err == nil && len(row) != size.X {
				err = errRagged(p.Y, len(row), size.X)
			}
		}
		if err != nil {
			return 0
		}
		return row[p.X]
	})
	return Tiles{grid}, err
}

func parseRow(row []Tile, text string, y int) ([]Tile, error) {
	for word := range strings.FieldsSeq(text) {
		tile, count, ok := parseRun(word)
		if !ok {
			column := locale.Int("Column", len(row)+1)
			return nil, locale.M("picture.bad-run", locale.Int("Row", y+1), column, locale.String("Got", word))
		}
		if len(row)+count > MaxMapSide {
			return nil, CheckMapSize(image.Pt(len(row)+count, y+1))
		}
		for range count {
			row = append(row, tile)
		}
	}
	return row, nil
}

// Rows writes the grid as [ParseTiles] reads it.
func (t Tiles) Rows() []string {
	rows := make([]string, t.size.Y)
	var text []byte
	for y := range rows {
		text = text[:0]
		for x := 0; x < t.size.X; {
			tile, first := t.At(image.Pt(x, y)), x
			for x++; x < t.size.X && t.At(image.Pt(x, y)) == tile; {
				x++
			}
			if first > 0 {
				text = append(text, ' ')
			}
			text = tile.append(text)
			if x-first > 1 {
				text = strconv.AppendInt(append(text, '*'), int64(x-first), 10)
			}
		}
		rows[y] = string(text)
	}
	return rows
}

// MarshalJSONTo writes the rows.
func (t Tiles) MarshalJSONTo(out *jsontext.Encoder) error { return json.MarshalEncode(out, t.Rows()) }

// UnmarshalJSONFrom reads the rows.
func (t *Tiles) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var rows []string
	err := json.UnmarshalDecode(in, &rows)
	if err == nil {
		*t, err = ParseTiles(rows...)
	}
	return err
}

// JSONSchema describes the rows.
func (Tiles) JSONSchema() string {
	return `{"type":"array","maxItems":1024,"items":{"type":"string","pattern":"^[0-9.:*dvh ]+$"}}`
}

func (t *Tiles) paste(at image.Point, patch jsontext.Value) error { return paste(t, at, patch) }
