package content

// Attack is one of the heroes' attacks or spells.
type Attack struct {
	Entry[Attack]
	Description Text `json:"description,omitzero"`
	MP          int  `json:"mp"`
	// Level is the level at which its users learn it.
	Level int `json:"level" field:"max=9999,default=1"`
	Users
	Blow
	Extra
}

// Blow is what an attack does, whether a hero's or a monster's. Its power is the user's
// attack or magic × Multiplier × the element chart, rounded down. On allies the power heals.
type Blow struct {
	Sprite     SpriteID       `json:"sprite" field:"default=slash"`
	Target     BlowTarget     `json:"target,omitempty"`
	Multiplier Decimal        `json:"multiplier" field:"max=1000,default=1,unit=times"`
	Magic      bool           `json:"magic,omitzero"`
	Element    ID[Element]    `json:"element,omitempty" field:"optional,needs=targets"`
	Effects    []AttackEffect `json:"effects,omitempty"`
}

// BlowTarget is whom a [Blow] is for, as its user sees them.
type BlowTarget string

// The targets.
const (
	OneEnemy   BlowTarget = ""
	AllEnemies BlowTarget = "enemies"
	OneAlly    BlowTarget = "ally"
	AllAllies  BlowTarget = "allies"
	Self       BlowTarget = "self"
)

// Options lists the targets.
func (BlowTarget) Options() []BlowTarget {
	return []BlowTarget{OneEnemy, AllEnemies, OneAlly, AllAllies, Self}
}

// Friendly reports whether the blow is for its user's own side.
func (t BlowTarget) Friendly() bool { return t == OneAlly || t == AllAllies || t == Self }

// All reports whether the blow is for a whole side.
func (t BlowTarget) All() bool { return t == AllEnemies || t == AllAllies }

// AttackEffect is something that a blow does besides its damage. It is for each
// target, except that a helpful effect of a blow on enemies is for its user.
type AttackEffect struct {
	Kind     AttackEffectKind `json:"kind"`
	State    ID[State]        `json:"state,omitempty" field:"when=kind:state"`
	Turns    int              `json:"turns" field:"max=99,default=3,when=kind:state"`
	Strength Decimal          `json:"strength" field:"default=1,unit=times,when=kind:state"`
	Percent  int              `json:"percent" field:"max=1000,default=30,unit=percent,when=kind:heal|revive"`
	Damage   int              `json:"damage" field:"default=5,when=kind:damage"`
	Chance   int              `json:"chance" field:"max=100,default=100,unit=percent"`
	Extra
}

// AttackEffectKind is what an [AttackEffect] does.
type AttackEffectKind string

// The kinds. All but damage and a harmful state are helpful.
const (
	EffectHeal   AttackEffectKind = "heal"
	EffectState  AttackEffectKind = "state"
	EffectCure   AttackEffectKind = "cure"
	EffectRevive AttackEffectKind = "revive"
	EffectDamage AttackEffectKind = "damage"
)

// Options lists the kinds.
func (AttackEffectKind) Options() []AttackEffectKind {
	return []AttackEffectKind{EffectHeal, EffectState, EffectCure, EffectRevive, EffectDamage}
}

// State is something that a fighter is under for some of its turns, such as poison. It ends with the battle.
// The effect that gives it multiplies its numbers by its strength.
type State struct {
	Entry[State]
	Sprite SpriteID `json:"sprite" field:"default=poison"`
	// Helpful states are not cured.
	Helpful bool `json:"helpful"`
	// Damage is taken after each turn, and heals if it is negative.
	Damage  int `json:"damage" field:"min=-1000000"`
	Attack  int `json:"attack" field:"min=-100,max=1000,unit=percent"`
	Defense int `json:"defense" field:"min=-100,max=1000,unit=percent"`
	Magic   int `json:"magic" field:"min=-100,max=1000,unit=percent"`
	Speed   int `json:"speed" field:"min=-100,max=1000,unit=percent"`
	Miss    int `json:"miss" field:"max=100,unit=percent"`
	// SkipsTurns takes the fighter's turns. No such state takes hold again until the fighter has acted.
	SkipsTurns bool `json:"skipsTurns"`
	EndsOnHit  bool `json:"endsOnHit"`
	Extra
}

func (s *State) setDefault() { s.Damage = 5 }

// MonsterAttack is one of the attacks that a monster draws from, by weight,
// among those whose condition holds. With none it strikes a plain blow.
type MonsterAttack struct {
	Name   Text            `json:"name"`
	Weight int             `json:"weight" field:"default=1"`
	When   AttackCondition `json:"when"`
	Below  int             `json:"below" field:"max=100,default=50,unit=percent,when=when:hurt|heroHurt"`
	Every  int             `json:"every" field:"max=99,default=3,when=when:every"`
	Blow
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
	Magic   int  `json:"magic" field:"min=-1000000"`
	Speed   int  `json:"speed" field:"min=-1000000"`
	MaxHP   int  `json:"maxHp" field:"min=-1000000"`
	MaxMP   int  `json:"maxMp" field:"min=-1000000"`
	Users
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
