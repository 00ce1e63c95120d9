package content

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Terrain is a kind of ground, such as water, that is painted with whichever
// tiles of a tileset make it join up.
type Terrain struct {
	Entry[Terrain]
	Joins Joining   `json:"joins"`
	Level TileLevel `json:"level,omitempty"`
	Tiles Coverage  `json:"tiles" field:"hidden"`
	Extra
}

// Joining is where a terrain's tiles have to match their neighbours.
type Joining string

// The ways to join. Terrains of one tileset that join at corners can share a
// tile, which is then the border between them.
const (
	JoinCorners Joining = "corners"
	JoinSides   Joining = "sides"
	JoinBoth    Joining = "both"
)

// Options lists the ways to join.
func (Joining) Options() []Joining { return []Joining{JoinCorners, JoinSides, JoinBoth} }

// Parts is a set of the ninths of a tile: a bit for each, in reading order.
type Parts uint16

// Some sets of parts.
const (
	CornerParts Parts = 0b101_000_101
	SideParts   Parts = 0b010_101_010
	MiddlePart  Parts = 0b000_010_000
)

// PartAt is the part that lies from the middle towards a neighbour.
func PartAt(towards image.Point) Parts { return 1 << (3*(towards.Y+1) + towards.X + 1) }

// Parts is those that count in this way of joining.
func (j Joining) Parts() Parts {
	switch j {
	case JoinSides:
		return SideParts | MiddlePart
	case JoinBoth:
		return CornerParts | SideParts | MiddlePart
	case JoinCorners:
	}
	return CornerParts
}

// String draws the three rows, as in "##. ##. ...".
func (p Parts) String() string {
	drawn := []byte("... ... ...")
	for i := range 9 {
		if p>>i&1 != 0 {
			drawn[i+i/3] = '#'
		}
	}
	return string(drawn)
}

// Coverage says which parts of which tiles show a terrain.
type Coverage map[int]Parts

// JSONSchema describes the object.
func (Coverage) JSONSchema() string {
	return `{"type":"object","propertyNames":{"pattern":"^[0-9]+$"},
		"additionalProperties":{"type":"string","pattern":"^[#.]{3} [#.]{3} [#.]{3}$"}}`
}

// MarshalJSONTo writes a tile to a line, in the order of their numbers.
func (c Coverage) MarshalJSONTo(out *jsontext.Encoder) error {
	tokens := []jsontext.Token{jsontext.BeginObject}
	for _, tile := range slices.Sorted(maps.Keys(c)) {
		tokens = append(tokens, jsontext.String(strconv.Itoa(tile)), jsontext.String(c[tile].String()))
	}
	for _, token := range append(tokens, jsontext.EndObject) {
		if err := out.WriteToken(token); err != nil {
			return err
		}
	}
	return nil
}

// UnmarshalJSONFrom reads the tiles.
func (c *Coverage) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var written map[int]string
	if err := json.UnmarshalDecode(in, &written); err != nil {
		return err
	}
	*c = make(Coverage, len(written))
	for _, tile := range slices.Sorted(maps.Keys(written)) {
		var parts Parts
		for i, letter := range strings.ReplaceAll(written[tile], " ", "") {
			if letter == '#' {
				parts |= 1 << i
			}
		}
		if parts.String() != written[tile] || tile < 0 || tile > MaxTileNumber {
			return locale.M("picture.bad-parts", locale.Int("Tile", tile), locale.String("Got", written[tile]))
		}
		(*c)[tile] = parts
	}
	return nil
}

// TileWeight makes the random and terrain brushes choose a tile more or less
// often than one that is not listed, which weighs 1.
type TileWeight struct {
	Tile   int     `json:"tile"`
	Weight Decimal `json:"weight" field:"default=1"`
	Extra
}
