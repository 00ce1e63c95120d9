package content

import (
	"image"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Passage is what a tile means to whoever would walk there. It is the letter that files have for it.
type Passage byte

// The passages. A free or overhead tile leaves the decision to the tiles below it.
const (
	PassageFree    Passage = '.'
	PassageBlocked Passage = 'x'
	// PassageBridge can be walked on, whatever tile lies below.
	PassageBridge Passage = 'o'
	// PassageOverhead is drawn in front of the figures, on any layer.
	PassageOverhead Passage = '^'
)

const passageLetters = ".xo^"

// Passages has a [Passage] for each tile of a tileset, by number. The tiles past its end are free.
type Passages struct{ letters string }

// Of returns the passage of a tile.
func (p Passages) Of(number int) Passage {
	if number < 0 || number >= len(p.letters) {
		return PassageFree
	}
	return Passage(p.letters[number])
}

// Has reports whether any tile has a passage other than [PassageFree].
func (p Passages) Has(passage Passage) bool { return strings.IndexByte(p.letters, byte(passage)) >= 0 }

// With gives some tiles a passage.
func (p Passages) With(passage Passage, numbers ...int) Passages {
	letters := []byte(p.letters)
	for _, number := range numbers {
		for len(letters) <= number {
			letters = append(letters, byte(PassageFree))
		}
		letters[number] = byte(passage)
	}
	return Passages{strings.TrimRight(string(letters), string(PassageFree))}
}

// renumbered leaves out the tiles that become [MaxTileNumber].
func (p Passages) renumbered(renumber func(int) int) (moved Passages) {
	numbers := map[Passage][]int{}
	for number := range len(p.letters) {
		if to := renumber(number); to != MaxTileNumber {
			numbers[p.Of(number)] = append(numbers[p.Of(number)], to)
		}
	}
	for passage, tiles := range numbers {
		moved = moved.With(passage, tiles...)
	}
	return moved
}

// JSONSchema describes the string.
func (Passages) JSONSchema() string { return `{"type":"string","pattern":"^[.xo^]*$"}` }

// MarshalJSONTo writes a letter to a tile.
func (p Passages) MarshalJSONTo(out *jsontext.Encoder) error {
	return out.WriteToken(jsontext.String(p.letters))
}

// UnmarshalJSONFrom reads the letters.
func (p *Passages) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(in, &p.letters); err != nil {
		return err
	}
	for i, letter := range p.letters {
		if !strings.ContainsRune(passageLetters, letter) {
			return locale.M("picture.bad-passage", locale.Int("Tile", i), locale.String("Got", string(letter)))
		}
	}
	return nil
}

// Obstacles says which cells of a map cannot be walked on. Asking allocates
// nothing, and looks at each layer once at most.
type Obstacles struct {
	m *Map
	// planes run from the front to the back. There are none unless a tileset of the map blocks.
	planes   []*Tiles
	tilesets []Passages
}

// Obstacles looks up a map's tilesets. Keep the result for as long as the project stays the same.
func (p *Project) Obstacles(m *Map) Obstacles {
	o := Obstacles{m: m}
	if m.Art == nil {
		return o
	}
	o.tilesets = make([]Passages, len(m.Art.Tilesets))
	for i, id := range m.Art.Tilesets {
		if picture := p.Pictures.Find(id); picture != nil {
			o.tilesets[i] = picture.Passages
		}
	}
	if !slices.ContainsFunc(o.tilesets, func(p Passages) bool { return p.Has(PassageBlocked) }) {
		return o
	}
	for _, layer := range m.Art.Layers {
		if !layer.Over && !layer.Hidden {
			o.planes = append(o.planes, layer.Grids()...)
		}
	}
	slices.Reverse(o.planes)
	return o
}

// At reports whether a cell is off the map, a wall, or blocked by a tile.
func (o Obstacles) At(cell image.Point) bool {
	return !cell.In(o.m.Cells.Bounds()) || o.m.Cells.At(cell).Solid() || o.Tile(cell)
}

// Always is [Obstacles.At], but for a wall that a flag can hide.
func (o Obstacles) Always(cell image.Point) bool { return o.m.Solid(cell) || o.Tile(cell) }

// Tile reports whether the tiles of a cell block it. The uppermost that blocks or
// is a bridge decides. Layers that are hidden or over the cells have no say.
func (o Obstacles) Tile(cell image.Point) bool {
	for _, plane := range o.planes {
		tile := plane.At(cell)
		if tile == 0 || tile.Tileset() >= len(o.tilesets) {
			continue
		}
		if passage := o.tilesets[tile.Tileset()].Of(tile.Number()); passage == PassageBlocked || passage == PassageBridge {
			return passage == PassageBlocked
		}
	}
	return false
}

// Reachable returns a test of whether a cell can be walked to from another.
func (o Obstacles) Reachable(from image.Point) func(image.Point) bool {
	bounds := o.m.Cells.Bounds()
	seen := make([]bool, bounds.Dx()*bounds.Dy())
	var frontier, next []image.Point
	enter := func(p image.Point) {
		i := p.Y*bounds.Dx() + p.X
		if p.In(bounds) && !seen[i] && !o.At(p) {
			seen[i] = true
			next = append(next, p)
		}
	}
	enter(from)
	for len(next) > 0 {
		frontier, next = next, frontier[:0]
		for _, p := range frontier {
			for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				enter(p.Add(step))
			}
		}
	}
	return func(p image.Point) bool { return p.In(bounds) && seen[p.Y*bounds.Dx()+p.X] }
}

// Reachable returns a test of whether a cell of a map can be walked to from its start.
func (p *Project) Reachable(m *Map) func(image.Point) bool {
	return p.Obstacles(m).Reachable(m.Start.Point())
}
