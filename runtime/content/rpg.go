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
	// LevelAtFull gives a level when EXP reaches what the level holds, and not only when it passes that.
	LevelAtFull bool `json:"levelAtFull"`
	// Variance is how far damage and healing stray either way.
	Variance       int     `json:"variance" field:"max=100,unit=percent"`
	MissChance     int     `json:"missChance" field:"max=95,unit=percent"`
	CriticalChance int     `json:"criticalChance" field:"max=100,unit=percent"`
	CriticalPower  Decimal `json:"criticalPower" field:"min=1,max=10,default=1.5,unit=times"`
	// Guard is the share of damage that guarding stops, and 0 in a game without it.
	Guard int `json:"guard" field:"max=100,unit=percent"`
	// SellShare is the share of an item's worth that shops pay for it, and 0 in a game without selling.
	SellShare int `json:"sellShare" field:"max=100,unit=percent"`
	Extra
}

// Element is a row of the element chart.
type Element struct {
	Entry[Element]
	Sprite  SpriteID    `json:"sprite" field:"default=star"`
	Look    ElementLook `json:"look,omitempty"`
	Against []Matchup   `json:"against"`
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
	Description Text     `json:"description,omitzero"`
	Sprite      SpriteID `json:"sprite" field:"default=potion-red"`
	Instant     bool     `json:"instant"`
	ForAll      bool     `json:"forAll,omitzero" field:"needs=companions,when=instant:false"`
	Effects     []Effect `json:"effects"`
	Cures       bool     `json:"cures,omitzero"`
	Revives     bool     `json:"revives,omitzero" field:"needs=companions"`
	// Worth is 0 for an item that is worth its lowest price in a shop.
	Worth     int        `json:"worth" field:"unit=gold,needs=selling"`
	Equipment *Equipment `json:"equipment,omitzero"`
	Extra
}

// UsedAtOnce reports whether the item never reaches the bag.
func (i *Item) UsedAtOnce() bool { return i.Instant && i.Equipment == nil }

// SellingPrice is what a shop pays for an item. It is 0 if none buys it.
func (p *Project) SellingPrice(item *Item) int {
	worth := item.Worth
	if worth <= 0 {
		worth = p.lowestPrice(item.ID)
	}
	return min(worth, 1_000_000) * min(max(p.Rules.SellShare, 0), 100) / 100
}

// lowestPrice is 0 for an item that no shop sells.
func (p *Project) lowestPrice(item ID[Item]) (lowest int) {
	sold := false
	for _, shop := range p.Shops {
		for i := range shop.Goods {
			if good := &shop.Goods[i]; good.Item == item && (!sold || good.Price < lowest) {
				lowest, sold = max(0, good.Price), true
			}
		}
	}
	return lowest
}

// Effect changes one of a hero's stats. A share rounds to nearest, halves away from zero.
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
	StatMagic   HeroStat = "magic"
	StatSpeed   HeroStat = "speed"
)

// Options lists the stats.
func (HeroStat) Options() []HeroStat {
	return []HeroStat{StatHP, StatMP, StatGold, StatExp, StatAttack, StatDefense, StatMagic, StatSpeed, StatMaxHP, StatMaxMP}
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
