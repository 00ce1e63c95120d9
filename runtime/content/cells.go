package content

import (
	"image"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// Cell is the kind of one cell of a map.
type Cell uint8

// The kinds of cell. Minions enter a boss arena at its spawn cells.
const (
	CellEmpty Cell = iota
	CellRandom
	CellMonster
	CellShop
	CellBoss
	CellWall
	CellSpawn
)

// cellKinds is indexed by Cell. A kind's name is also that of its words in the
// catalogue, of the sprite that marks it, and of its class in Tiled.
var cellKinds = [...]struct {
	letter byte
	name   string
	only   MapUse // Empty for a kind that every map can have.
	rank   int    // Among the choices of a palette.
	solid  bool
}{
	CellEmpty:   {'E', "empty", "", 0, false},
	CellWall:    {'#', "wall", "", 1, true},
	CellMonster: {'M', "monster", MapForRPG, 2, false},
	CellSpawn:   {'*', "spawn", MapForBoss, 3, false},
	CellBoss:    {'B', "boss", "", 4, false},
	CellShop:    {'S', "shop", MapForRPG, 5, false},
	CellRandom:  {'R', "random", MapForRPG, 6, false},
}

// cellLetters is indexed by Cell.
var cellLetters = func() (letters string) {
	for _, kind := range cellKinds {
		letters += string(rune(kind.letter))
	}
	return letters
}()

// CellKinds lists the kinds that suit a use of a map, or all of them for no use, in the order of a palette.
func CellKinds(use MapUse) []Cell {
	var cells []Cell
	for cell := range Cell(len(cellKinds)) {
		if use == "" || cell.Suits(use) {
			cells = append(cells, cell)
		}
	}
	slices.SortFunc(cells, func(a, b Cell) int { return cellKinds[a].rank - cellKinds[b].rank })
	return cells
}

// Suits reports whether the kind means anything on a map of a use.
func (c Cell) Suits(use MapUse) bool { return cellKinds[c].only == "" || cellKinds[c].only == use }

// Solid reports whether the kind blocks the way.
func (c Cell) Solid() bool { return cellKinds[c].solid }

// Letter is how files write the cell.
func (c Cell) Letter() byte { return cellKinds[c].letter }

// Name is the kind's name in files, such as "wall".
func (c Cell) Name() string { return cellKinds[c].name }

// Label is the cell kind's name in the catalogue.
func (c Cell) Label() locale.ID { return locale.ID("cell." + c.Name()) }

// CellOf returns the kind that a letter stands for.
func CellOf(letter rune) (Cell, bool) {
	i := strings.IndexRune(cellLetters, letter)
	return Cell(max(i, 0)), i >= 0
}

// Cells is a map's grid. It is written a row to a string, a letter to a cell.
type Cells struct{ Grid[Cell] }

// CheckMapSize says why a map cannot have a size, or returns nil.
func CheckMapSize(size image.Point) error {
	if size.X < 1 || size.Y < 1 || size.X > MaxMapSide || size.Y > MaxMapSide {
		width, height := locale.Int("Width", size.X), locale.Int("Height", size.Y)
		return locale.M("content.map-size", width, height, locale.Int("Limit", MaxMapSide))
	}
	return nil
}

func errRagged(y, got, want int) error {
	return locale.M("content.ragged", locale.Int("Row", y+1), locale.Int("Got", got), locale.Int("Want", want))
}

// ParseCells reads rows as the bundle writes them.
func ParseCells(rows ...string) (Cells, error) {
	size := image.Pt(0, len(rows))
	for y, row := range rows {
		for x, letter := range row {
			if _, ok := CellOf(letter); !ok {
				return Cells{}, locale.M("content.bad-cell", locale.Int("Row", y+1), locale.Int("Column", x+1),
					locale.String("Got", string(letter)), locale.String("Want", cellLetters))
			}
		}
		if y > 0 && len(row) != size.X {
			return Cells{}, errRagged(y, len(row), size.X)
		}
		size.X = len(row)
	}
	if err := CheckMapSize(size); err != nil {
		return Cells{}, err
	}
	return Cells{NewGrid(size, func(p image.Point) Cell {
		cell, _ := CellOf(rune(rows[p.Y][p.X]))
		return cell
	})}, nil
}

// Rows writes the grid as [ParseCells] reads it.
func (c Cells) Rows() []string {
	rows, row := make([]string, c.size.Y), make([]byte, c.size.X)
	for y := range rows {
		for x := range row {
			row[x] = c.At(image.Pt(x, y)).Letter()
		}
		rows[y] = string(row)
	}
	return rows
}

// Use takes a map for a boss arena if it has spawn points and nothing that only the RPG uses.
func (c Cells) Use() MapUse {
	letters := strings.Join(c.Rows(), "")
	needs := map[MapUse]bool{}
	for _, kind := range cellKinds {
		needs[kind.only] = needs[kind.only] || strings.IndexByte(letters, kind.letter) >= 0
	}
	if needs[MapForBoss] && !needs[MapForRPG] {
		return MapForBoss
	}
	return MapForRPG
}

// MarshalJSONTo writes the rows.
func (c Cells) MarshalJSONTo(out *jsontext.Encoder) error { return json.MarshalEncode(out, c.Rows()) }

// UnmarshalJSONFrom reads the rows.
func (c *Cells) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var rows []string
	err := json.UnmarshalDecode(in, &rows)
	if err == nil {
		*c, err = ParseCells(rows...)
	}
	return err
}

// JSONSchema describes the rows.
func (Cells) JSONSchema() string {
	return `{"type":"array","minItems":1,"maxItems":1024,
		"items":{"type":"string","maxLength":1024,"pattern":"^[` + cellLetters + `]+$"}}`
}

func (c *Cells) setDefault() { c.Grid = NewGrid[Cell](image.Pt(12, 9), nil) }

func (c *Cells) paste(at image.Point, patch jsontext.Value) error { return paste(c, at, patch) }
