package content

// Monster is an enemy of the RPG.
type Monster struct {
	Entry[Monster]
	Sprite   SpriteID          `json:"sprite" field:"default=slime"`
	HP       Stat              `json:"hp"`
	Attack   Stat              `json:"attack"`
	Defense  Stat              `json:"defense"`
	Gold     Stat              `json:"gold"`
	Exp      Stat              `json:"exp"`
	Affinity Affinity          `json:"affinity" field:"needs=elements"`
	Element  ID[Element]       `json:"element" field:"when=affinity:fixed"`
	Magic    Stat              `json:"magic"`
	Speed    Stat              `json:"speed"`
	Attacks  []MonsterAttack   `json:"attacks,omitempty"`
	Drops    []ItemDrop        `json:"drops,omitempty"`
	Events   List[BattleEvent] `json:"events,omitempty" field:"hidden"`
	Extra
}

// MonsterPath is the path of a monster.
func MonsterPath(id ID[Monster]) Path { return Root.Join("monsters", string(id)) }

// ItemDrop is an item that a beaten monster may leave.
type ItemDrop struct {
	Item   ID[Item] `json:"item"`
	Chance int      `json:"chance" field:"max=100,default=25,unit=percent"`
	Extra
}

func (m *Monster) setDefault() {
	m.HP, m.Attack, m.Defense = Stat{Base: 30, Growth: One}, Stat{Base: 5, Growth: One / 4}, Stat{Base: 1}
	m.Magic, m.Speed = m.Attack, Stat{Base: 8}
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
