package content

// Rules are the points on which games of this kind disagree.
type Rules struct {
	DieAtZero   bool `json:"dieAtZero"`
	DyingBlow   bool `json:"dyingBlow"`
	CellsRepeat bool `json:"cellsRepeat"`
	ShowElement bool `json:"showElement" field:"needs=elements"`
	Fog         bool `json:"fog"`
	// WasteItems uses up an item, and charges for a purchase, even if it does nothing.
	WasteItems bool `json:"wasteItems,omitzero"`
	// FleeChance is 0 in a game without fleeing.
	FleeChance int `json:"fleeChance" field:"max=100,unit=percent"`
	Extra
}

// Hero is the RPG's hero at the start of a run.
type Hero struct {
	Name    Text      `json:"name"`
	Sprite  SpriteID  `json:"sprite"`
	Level   int       `json:"level" field:"min=1,max=9999"`
	HP      int       `json:"hp" field:"min=1"`
	MP      int       `json:"mp"`
	Attack  int       `json:"attack"`
	Defense int       `json:"defense"`
	Gold    int       `json:"gold"`
	Exp     int       `json:"exp"`
	Items   []Carried `json:"items"`
	Extra
}

// Carried is a number of one item in the hero's bag.
type Carried struct {
	Item  ID[Item] `json:"item"`
	Count int      `json:"count" field:"min=1,max=9999"`
	Extra
}

// LevelUp is what each level costs and gives. A level holds level × ExpPerLevel.
type LevelUp struct {
	ExpPerLevel int  `json:"expPerLevel" field:"min=1"`
	Attack      int  `json:"attack"`
	Defense     int  `json:"defense"`
	MaxHP       int  `json:"maxHp"`
	MaxMP       int  `json:"maxMp"`
	Refill      bool `json:"refill"`
	Extra
}

// Attack is one of the hero's attacks. Its power is the hero's attack ×
// Multiplier × the element chart, rounded down.
type Attack struct {
	Entry[Attack]
	Sprite     SpriteID    `json:"sprite" field:"default=slash"`
	MP         int         `json:"mp"`
	Multiplier Decimal     `json:"multiplier" field:"max=1000,default=1,unit=times"`
	Element    ID[Element] `json:"element" field:"optional,needs=targets"`
	// Level is the level at which the hero learns it.
	Level   int            `json:"level" field:"max=9999,default=1"`
	Effects []AttackEffect `json:"effects,omitempty"`
	Extra
}

// Element is a row of the element chart.
type Element struct {
	Entry[Element]
	Sprite  SpriteID  `json:"sprite" field:"default=star"`
	Against []Matchup `json:"against"`
	Extra
}

// Matchup multiplies an attack on a monster of an element. Without one the multiplier is 1.
type Matchup struct {
	Element    ID[Element] `json:"element"`
	Multiplier Decimal     `json:"multiplier" field:"max=1000,default=2,unit=times"`
	Extra
}

// Item is something that the hero carries and uses, or, if Instant, uses on
// getting it. One that does nothing, such as a key, is only carried.
type Item struct {
	Entry[Item]
	Sprite    SpriteID   `json:"sprite" field:"default=potion-red"`
	Instant   bool       `json:"instant"`
	Effects   []Effect   `json:"effects"`
	Cures     bool       `json:"cures,omitzero"`
	Equipment *Equipment `json:"equipment,omitzero"`
	Extra
}

// UsedAtOnce reports whether the item never reaches the bag.
func (i *Item) UsedAtOnce() bool { return i.Instant && i.Equipment == nil }

// Effect changes one of the hero's stats. A share rounds to nearest, halves away from zero.
type Effect struct {
	Stat    HeroStat `json:"stat"`
	Amount  int      `json:"amount" field:"min=-1000000,default=10"`
	Measure Measure  `json:"measure"`
	Extra
}

// HeroStat is a stat that an effect can change.
type HeroStat string

// The stats that an effect can change.
const (
	StatHP      HeroStat = "hp"
	StatMP      HeroStat = "mp"
	StatGold    HeroStat = "gold"
	StatExp     HeroStat = "exp"
	StatAttack  HeroStat = "attack"
	StatDefense HeroStat = "defense"
	StatMaxHP   HeroStat = "maxHp"
	StatMaxMP   HeroStat = "maxMp"
)

// Options lists the stats.
func (HeroStat) Options() []HeroStat {
	return []HeroStat{StatHP, StatMP, StatGold, StatExp, StatAttack, StatDefense, StatMaxHP, StatMaxMP}
}

// Measure is what an effect's amount counts.
type Measure string

// The measures. For a stat with no maximum, PercentOfMax is of its current value.
const (
	Points           Measure = "points"
	PercentOfCurrent Measure = "percentOfCurrent"
	PercentOfMax     Measure = "percentOfMax"
)

// Options lists the measures.
func (Measure) Options() []Measure { return []Measure{Points, PercentOfCurrent, PercentOfMax} }

// Shop sells items.
type Shop struct {
	Entry[Shop]
	Goods []Good `json:"goods"`
	Extra
}

// Good is an item on sale. Its stock lasts for the run.
type Good struct {
	Item    ID[Item] `json:"item"`
	Price   int      `json:"price" field:"default=100,unit=gold"`
	Limited bool     `json:"limited"`
	Stock   int      `json:"stock" field:"max=9999,default=1,when=limited:true"`
	Extra
}

// RandomTable is what a random cell draws from.
type RandomTable struct {
	Entry[RandomTable]
	Outcomes []Outcome `json:"outcomes"`
	Extra
}

// Outcome is one weighted draw of a random table.
type Outcome struct {
	Message Text     `json:"message"`
	Weight  int      `json:"weight" field:"default=25"`
	Effects []Effect `json:"effects"`
	Extra
}

// EncounterTable is what a map's monster cells draw from.
type EncounterTable struct {
	Entry[EncounterTable]
	Encounters []Encounter `json:"encounters"`
	Extra
}

// Encounter is one weighted draw of an encounter table.
type Encounter struct {
	Monster ID[Monster] `json:"monster"`
	Weight  int         `json:"weight" field:"default=1"`
	Extra
}
