package content

// Part is a unit that is fixed to the boss for one phase. X and Y count from the boss's centre.
type Part struct {
	Entry[Part]
	Unit ID[Unit] `json:"unit"`
	X    Decimal  `json:"x" field:"min=-1000,max=1000,default=40,unit=pixels"`
	Y    Decimal  `json:"y" field:"min=-1000,max=1000,unit=pixels"`
	Role PartRole `json:"role"`
	// Staggers is how long the boss reels when the part breaks.
	Staggers Decimal `json:"staggers" field:"max=60,unit=seconds,when=role:limb|shield"`
	// Damage is the share of each hit on a weak point that the boss takes.
	Damage        Decimal `json:"damage" field:"min=1,max=10000,default=300,unit=percent,when=role:weak"`
	OnlyStaggered bool    `json:"onlyStaggered" field:"when=role:weak"`
	Extra
}

// PartRole is what a part does to the damage that the boss takes.
type PartRole string

// The roles. The boss takes none while a shield lives, except through a weak point, which never breaks.
const (
	PartLimb   PartRole = "limb"
	PartShield PartRole = "shield"
	PartWeak   PartRole = "weak"
)

// Options lists the roles.
func (PartRole) Options() []PartRole { return []PartRole{PartLimb, PartShield, PartWeak} }

// Stagger makes the boss and its parts stop for a Time, each time that it has taken so much damage.
type Stagger struct {
	After Scalable `json:"after" field:"min=1,whole,default=300,unit=hp"`
	Time  Scalable `json:"time" field:"min=0.1,max=60,default=3,unit=seconds"`
	Extra
}

// Opening is what the player sees and hears as a phase begins. It changes nothing in the fight.
type Opening struct {
	Says  Text      `json:"says" field:"multiline"`
	Music ID[Sound] `json:"music,omitzero" field:"optional,music"`
	// Floor is laid over the arena's floor for the phase.
	Floor  Color `json:"floor" field:"optional"`
	Shakes bool  `json:"shakes" field:"default=true"`
	Extra
}

func (p *Phase) checkParts(c *checking, at Path) {
	c.atMost(at.Join("parts"), len(p.Parts), MaxParts)
	staggers := p.Stagger != nil
	for _, part := range p.Parts {
		staggers = staggers || part.Role != PartWeak && part.Staggers > 0
	}
	for _, part := range p.Parts {
		if part.Role == PartWeak && part.OnlyStaggered && !staggers {
			c.warn(at.Join("parts", string(part.ID)), "boss.never-staggered")
		}
	}
}
