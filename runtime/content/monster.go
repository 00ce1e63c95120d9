package content

// Monster is an enemy of the RPG.
type Monster struct {
	Entry[Monster]
	Sprite   SpriteID        `json:"sprite" field:"default=slime"`
	HP       Stat            `json:"hp"`
	Attack   Stat            `json:"attack"`
	Defense  Stat            `json:"defense"`
	Gold     Stat            `json:"gold"`
	Exp      Stat            `json:"exp"`
	Affinity Affinity        `json:"affinity" field:"needs=elements"`
	Element  ID[Element]     `json:"element" field:"when=affinity:fixed"`
	Attacks  []MonsterAttack `json:"attacks,omitempty"`
	Extra
}

func (m *Monster) setDefault() {
	m.HP, m.Attack, m.Defense = Stat{Base: 40, Growth: 4 * One}, Stat{Base: 6, Growth: One}, Stat{Base: 1}
	m.Gold, m.Exp = Stat{Base: 50}, Stat{Base: 50}
}

// Stat is a monster's number, which grows with the distance from the start.
type Stat struct {
	Base   int     `json:"base"`
	Growth Decimal `json:"growth" field:"min=-10000,max=10000,unit=per-cell"`
	Extra
}

// At is base + growth × distance, rounded down and never below 0.
func (s Stat) At(distance int) int { return max(0, s.Base+(s.Growth*Decimal(distance)).Floor()) }

// Affinity says how a monster gets its element.
type Affinity string

// The affinities. A random one is any element of the project or none, equally likely.
const (
	AffinityRandom Affinity = "random"
	AffinityNone   Affinity = "none"
	AffinityFixed  Affinity = "fixed"
)

// Options lists the affinities.
func (Affinity) Options() []Affinity { return []Affinity{AffinityRandom, AffinityNone, AffinityFixed} }
