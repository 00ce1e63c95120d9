package content

import (
	"image"

	"playbench/runtime/locale"
)

// TroopSize is the most monsters that stand in one battle.
const TroopSize = 8

// Troop is several monsters that are fought together.
type Troop struct {
	Entry[Troop]
	Members []TroopMember `json:"members"`
	Extra
}

// complete gives a new troop two monsters.
func (*Troop) complete(c *Change, entry Path) {
	c.Add(entry.Join("members"))
	c.Add(entry.Join("members"))
}

func (t *Troop) check(c *checking, at Path) {
	if len(t.Members) == 0 || len(t.Members) > TroopSize {
		c.error(at, "content.troop-size", locale.Int("Got", len(t.Members)), locale.Int("Limit", TroopSize))
	}
}

// TroopMember is a monster of a troop. X and Y are where its feet are, in hundredths of the monsters' side of the field.
type TroopMember struct {
	Monster ID[Monster] `json:"monster"`
	X       int         `json:"x" field:"max=100,default=50,unit=percent"`
	Y       int         `json:"y" field:"max=100,default=50,unit=percent"`
	Extra
}

// complete stands a new member apart from the others.
func (*TroopMember) complete(c *Change, entry Path) {
	members, _ := Get[[]TroopMember](c.project, entry.Parent())
	var taken []image.Point
	for _, m := range members[:len(members)-1] {
		taken = append(taken, image.Pt(m.X, m.Y))
	}
	place := FreeTroopPlace(taken)
	c.Set(entry.Join("x"), place.X)
	c.Set(entry.Join("y"), place.Y)
}

// FreeTroopPlace is the first of the usual places that is clear of those taken, or else the least crowded.
func FreeTroopPlace(taken []image.Point) (best image.Point) {
	const roomy = 30 * 30
	most := -1
	for _, place := range [...]image.Point{{50, 50}, {25, 15}, {25, 85}, {75, 15}, {75, 85}, {10, 50}, {90, 50}, {50, 100}} {
		room := roomy
		for _, other := range taken {
			d := place.Sub(other)
			room = min(room, d.X*d.X+d.Y*d.Y/9) // The field is three times as wide as it is deep.
		}
		if room > most {
			best, most = place, room
		}
	}
	return best
}

// Foes names what a battle is against.
type Foes struct {
	Against FoeKind     `json:"against,omitempty" field:"needs=troops"`
	Monster ID[Monster] `json:"monster,omitempty" field:"when=against:"`
	Troop   ID[Troop]   `json:"troop,omitempty" field:"when=against:troop"`
}

// FoeKind tells one monster from a troop.
type FoeKind string

// The kinds of foes.
const (
	AgainstMonster FoeKind = ""
	AgainstTroop   FoeKind = "troop"
)

// Options lists the kinds.
func (FoeKind) Options() []FoeKind { return []FoeKind{AgainstMonster, AgainstTroop} }

// LineUp lists the monsters that a battle begins with. It is empty for a troop that the project lacks.
func (p *Project) LineUp(foes Foes) []TroopMember {
	if foes.Against != AgainstTroop {
		place := FreeTroopPlace(nil)
		return []TroopMember{{Monster: foes.Monster, X: place.X, Y: place.Y}}
	}
	if troop := p.Troops.Find(foes.Troop); troop != nil {
		return troop.Members[:min(len(troop.Members), TroopSize)]
	}
	return nil
}

// EncounterTable is what a map's monster cells and its regions draw from.
type EncounterTable struct {
	Entry[EncounterTable]
	Encounters []Encounter `json:"encounters"`
	Extra
}

// Encounter is one weighted draw of an encounter table.
type Encounter struct {
	Foes
	Weight int `json:"weight" field:"default=1"`
	Extra
}

// UsualRegionSteps is a new region's average between two battles.
const UsualRegionSteps = 20

// Region is a painted part of a map in which walking leads to battles. Where regions overlap, the first counts.
type Region struct {
	Entry[Region]
	Encounters ID[EncounterTable] `json:"encounters"`
	// Steps is the average between two battles. Each gap is from half of it to one and a half times it.
	Steps int `json:"steps" field:"min=1,max=999,default=20"`
	// Tiles has any tile in the cells that belong to the region.
	Tiles Tiles `json:"tiles" field:"hidden"`
	Extra
}

// complete gives a new region the size of its map.
func (*Region) complete(c *Change, entry Path) {
	m, _ := Get[Map](c.project, entry.Parent().Parent())
	c.Set(entry.Join("tiles"), Tiles{NewGrid[Tile](m.Cells.Size(), nil)})
}

// CroppedRegions is a copy of a list for a map that now covers a rectangle of its former cells.
func CroppedRegions(regions List[Region], bounds image.Rectangle) List[Region] {
	return editEach(regions, func(r *Region) { r.Tiles.Grid = r.Tiles.Crop(bounds) })
}

// RegionAt is the region that a cell belongs to, or nil.
func (m *Map) RegionAt(cell image.Point) *Region {
	for _, r := range m.Regions {
		if r.Tiles.At(cell) != 0 {
			return r
		}
	}
	return nil
}
