package content

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Map is a grid that the RPG explores or that a boss is fought on.
type Map struct {
	Entry[Map]
	Use            MapUse             `json:"use"`
	Encounters     ID[EncounterTable] `json:"encounters" field:"optional,when=use:rpg,needs=targets"`
	BaseDifficulty int                `json:"baseDifficulty" field:"max=1000,when=use:rpg"`
	// EvenDifficulty gives every cell the base difficulty.
	EvenDifficulty bool         `json:"evenDifficulty,omitzero" field:"when=use:rpg"`
	Scenery        Scenery      `json:"scenery,omitempty"`
	Darkness       int          `json:"darkness" field:"max=100,unit=percent,when=use:rpg"`
	Music          ID[Sound]    `json:"music,omitzero" field:"optional,music,when=use:rpg"`
	Start          Position     `json:"start" field:"hidden"`
	Cells          Cells        `json:"cells" field:"hidden"`
	Objects        Objects      `json:"objects" field:"hidden"`
	Background     SpriteID     `json:"background,omitempty" field:"optional,when=use:rpg"`
	Art            *Art         `json:"art,omitzero" field:"hidden"`
	Source         *MapSource   `json:"source,omitzero" field:"hidden,private"`
	Events         List[Event]  `json:"events,omitempty" field:"hidden"`
	Regions        List[Region] `json:"regions,omitempty" field:"needs=entries"`
	// ImportedFrom is the text map that the cells were last imported from. Importing it again replaces the cells.
	ImportedFrom string `json:"importedFrom,omitzero" field:"hidden,private"`
	Extra
}

// MapUse is the mode that a map is made for.
type MapUse string

// The uses of a map.
const (
	MapForRPG  MapUse = "rpg"
	MapForBoss MapUse = "boss"
)

// Options lists the uses.
func (MapUse) Options() []MapUse { return []MapUse{MapForRPG, MapForBoss} }

// Position is a cell of a map, from the top left.
type Position struct {
	X int `json:"x" field:"max=1023"`
	Y int `json:"y" field:"max=1023"`
	Extra
}

// Point returns the position as a point.
func (p Position) Point() image.Point { return image.Pt(p.X, p.Y) }

// Difficulty is the map's base plus, unless it is even, a cell's distance from the start.
func (m *Map) Difficulty(cell image.Point) int {
	if m.EvenDifficulty {
		return m.BaseDifficulty
	}
	return m.BaseDifficulty + m.FromStart(cell)
}

// FromStart is a cell's Manhattan distance from the start.
func (m *Map) FromStart(cell image.Point) int {
	d := cell.Sub(m.Start.Point())
	return max(d.X, -d.X) + max(d.Y, -d.Y)
}

// Object says what one cell holds, in place of the defaults.
type Object struct {
	X       int         `json:"x" field:"max=1023,hidden"`
	Y       int         `json:"y" field:"max=1023,hidden"`
	Monster ID[Monster] `json:"monster,omitempty" field:"optional"`
	// Troop is fought in place of the monster.
	Troop       ID[Troop]       `json:"troop,omitempty" field:"optional,needs=targets"`
	Shop        ID[Shop]        `json:"shop,omitempty" field:"optional"`
	RandomTable ID[RandomTable] `json:"randomTable,omitempty" field:"optional"`
	Visibility
	Extra
}

// Point is the object's cell.
func (o *Object) Point() image.Point { return image.Pt(o.X, o.Y) }

// Foes is what the object says is fought in its cell. It is zero if it names nothing.
func (o *Object) Foes() Foes {
	if o.Troop != "" {
		return Foes{Against: AgainstTroop, Troop: o.Troop}
	}
	return Foes{Monster: o.Monster}
}

// Blank reports whether the object says nothing, so that its cell needs none.
func (o *Object) Blank() bool {
	return o.Foes() == Foes{} && o.Shop == "" && o.RandomTable == "" && o.Visibility == Visibility{}
}

func (o *Object) key() string { return pointKey(o.Point()) }

// Objects is a sparse list in reading order. Paths address it by cell, as "x,y".
type Objects []*Object

func compareCell(o *Object, cell image.Point) int {
	return cmp.Or(cmp.Compare(o.Y, cell.Y), cmp.Compare(o.X, cell.X))
}

// Search returns the position in the list that a cell's object has or would
// have, and whether there is one.
func (l Objects) Search(cell image.Point) (int, bool) {
	return slices.BinarySearchFunc(l, cell, compareCell)
}

// At returns a cell's object, or nil.
func (l Objects) At(cell image.Point) *Object {
	if i, ok := l.Search(cell); ok {
		return l[i]
	}
	return nil
}

func (l Objects) index(key string) int {
	if cell, ok := parsePointKey(key); ok {
		if i, ok := l.Search(cell); ok {
			return i
		}
	}
	return -1
}

// UnmarshalJSONFrom reads the objects and puts them in order.
func (l *Objects) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(in, (*[]*Object)(l)); err != nil {
		return err
	}
	slices.SortStableFunc(*l, func(a, b *Object) int { return compareCell(a, b.Point()) })
	return nil
}

// MapPath is the path of a map.
func MapPath(id ID[Map]) Path { return Root.Join("maps", string(id)) }

// CellPath is the path of one cell of a map, and of a patch with its top left there.
func CellPath(id ID[Map], cell image.Point) Path { return MapPath(id).Join("cells", pointKey(cell)) }

// ObjectPath is the path of a cell's object.
func ObjectPath(id ID[Map], cell image.Point) Path {
	return MapPath(id).Join("objects", pointKey(cell))
}

// Paint lays a patch over a map's cells, cut to fit.
func (c *Change) Paint(id ID[Map], at image.Point, patch Grid[Cell]) {
	c.PaintCells(MapPath(id).Join("cells"), at, patch)
}

// PaintCells lays a patch over the [Cells] at a path, cut to fit.
func (c *Change) PaintCells(cells Path, at image.Point, patch Grid[Cell]) {
	paint[Cells](c, cells, at, patch)
}

// PutObject adds an object to a map, or replaces the one in its cell.
func (c *Change) PutObject(id ID[Map], object Object) {
	objects, _ := Get[Objects](c.project, MapPath(id).Join("objects"))
	if i, there := objects.Search(object.Point()); there {
		c.Set(ObjectPath(id, object.Point()), object)
	} else {
		c.Insert(MapPath(id).Join("objects"), i, object)
	}
}
