package content

// AttackEffect is something that an attack does besides its damage. All of it
// wears off when the battle ends.
type AttackEffect struct {
	Kind    AttackEffectKind `json:"kind"`
	Percent int              `json:"percent" field:"max=1000,default=30,unit=percent,when=kind:heal|strengthen"`
	Damage  int              `json:"damage" field:"default=5,when=kind:poison"`
	Turns   int              `json:"turns" field:"max=99,default=3,when=kind:poison|stun|strengthen"`
	Chance  int              `json:"chance" field:"max=100,default=100,unit=percent"`
	Extra
}

// AttackEffectKind is what an [AttackEffect] does.
type AttackEffectKind string

// The kinds. Poison and a stun are for the target, the others for the attacker.
const (
	EffectPoison     AttackEffectKind = "poison"
	EffectStun       AttackEffectKind = "stun"
	EffectHeal       AttackEffectKind = "heal"
	EffectStrengthen AttackEffectKind = "strengthen"
)

// Options lists the kinds.
func (AttackEffectKind) Options() []AttackEffectKind {
	return []AttackEffectKind{EffectPoison, EffectStun, EffectHeal, EffectStrengthen}
}

// MonsterAttack is one of the attacks that a monster draws from, by weight,
// among those whose condition holds. With none it strikes a plain blow.
type MonsterAttack struct {
	Name       Text            `json:"name"`
	Sprite     SpriteID        `json:"sprite" field:"default=slash"`
	Weight     int             `json:"weight" field:"default=1"`
	Multiplier Decimal         `json:"multiplier" field:"max=1000,default=1,unit=times"`
	When       AttackCondition `json:"when"`
	Below      int             `json:"below" field:"max=100,default=50,unit=percent,when=when:hurt|heroHurt"`
	Every      int             `json:"every" field:"max=99,default=3,when=when:every"`
	Effects    []AttackEffect  `json:"effects,omitempty"`
	Extra
}

func (a *MonsterAttack) setDefault() { a.Name = worded("type.MonsterAttack") }

// AttackCondition says when a monster may draw an attack.
type AttackCondition string

// The conditions.
const (
	Always        AttackCondition = "always"
	WhenHurt      AttackCondition = "hurt"
	WhenHeroHurt  AttackCondition = "heroHurt"
	OnFirstTurn   AttackCondition = "first"
	EveryFewTurns AttackCondition = "every"
)

// Options lists the conditions.
func (AttackCondition) Options() []AttackCondition {
	return []AttackCondition{Always, WhenHurt, WhenHeroHurt, OnFirstTurn, EveryFewTurns}
}

// Equipment makes an item something to wear, in place of what its slot held.
type Equipment struct {
	Slot    Slot `json:"slot"`
	Attack  int  `json:"attack" field:"min=-1000000,default=5"`
	Defense int  `json:"defense" field:"min=-1000000"`
	MaxHP   int  `json:"maxHp" field:"min=-1000000"`
	MaxMP   int  `json:"maxMp" field:"min=-1000000"`
	Extra
}

// Slot is where a piece of equipment is worn.
type Slot string

// The slots.
const (
	SlotWeapon Slot = "weapon"
	SlotArmor  Slot = "armor"
	SlotCharm  Slot = "charm"
)

// Options lists the slots.
func (Slot) Options() []Slot { return []Slot{SlotWeapon, SlotArmor, SlotCharm} }
