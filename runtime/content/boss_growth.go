package content

import "slices"

// Growth lets the hero gain levels during a boss's encounter. Killed units drop
// their experience, and each level offers some of the project's upgrades.
type Growth struct {
	First  int      `json:"first" field:"min=1,max=100000,default=5"`
	Step   int      `json:"step" field:"max=100000,default=3"`
	Reach  Decimal  `json:"reach" field:"max=2000,default=70,unit=pixels"`
	Sprite SpriteID `json:"sprite" field:"default=star"`
	Extra
}

// Upgrade is something that the hero can take up to Ranks times. Each rank adds
// its bonuses, and those of all ranks and upgrades add up.
//
// If skills of the hero name it, its first rank teaches them and the later ranks
// improve them alone. Health and Speed always count, for every rank.
type Upgrade struct {
	Entry[Upgrade]
	Sprite SpriteID    `json:"sprite" field:"default=star"`
	Ranks  int         `json:"ranks" field:"min=1,max=99,default=3"`
	Weight int         `json:"weight" field:"max=1000,default=10"`
	After  ID[Upgrade] `json:"after" field:"optional"`
	Bonus
	Extra
}

// Bonus is what one rank of an upgrade adds. Its ranges also hold the sum of all ranks.
type Bonus struct {
	Damage int `json:"damage" field:"max=10000,default=20,unit=percent"`
	Haste  int `json:"haste" field:"max=1000,unit=percent"`
	Range  int `json:"range" field:"max=400,unit=percent"`
	Shots  int `json:"shots" field:"max=100"`
	Health int `json:"health" field:"unit=hp"`
	Speed  int `json:"speed" field:"max=400,unit=percent"`
}

// Build is a named set of upgrades that a run can start with.
type Build struct {
	Entry[Build]
	Upgrades []Rank `json:"upgrades"`
	Extra
}

// Rank is an upgrade taken some number of times.
type Rank struct {
	Upgrade ID[Upgrade] `json:"upgrade"`
	Ranks   int         `json:"ranks" field:"min=1,max=99,default=1"`
	Extra
}

// The lists of upgrades and of builds.
const (
	UpgradesPath Path = "/upgrades"
	BuildsPath   Path = "/builds"
)

// Teaches reports whether any of the hero's skills is learnt from an upgrade.
func (h *BossHero) Teaches(upgrade ID[Upgrade]) bool {
	return slices.ContainsFunc(h.Skills, func(s *Skill) bool { return s.Upgrade == upgrade })
}
