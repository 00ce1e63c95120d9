package content

import "image"

// The limits of the boss mode. Past one, the project has a problem and a run
// leaves the surplus out, except that an arena too large does not start.
const (
	MaxPhases        = 64
	MaxSkills        = 8  // of a phase, a unit or the hero
	MaxHeroSkills    = 4  // that the player presses
	MaxActions       = 16 // of one timeline
	MaxRepeats       = 1000
	MaxParts         = 16
	MaxSequenceSteps = 64 // of a phase, with those within others
	MaxRoutePoints   = 64
	MaxArenaSide     = 256
)

// ArenaCell is the side of a cell of a boss's arena, in pixels.
const ArenaCell = 20

// Boss is one encounter of the boss mode: waves of minions, then a fight in phases.
type Boss struct {
	Entry[Boss]
	Arena         ID[Map]     `json:"arena"`
	AppearsAfter  Decimal     `json:"appearsAfter" field:"max=3600,default=60,unit=seconds"`
	Width         Decimal     `json:"width" field:"min=1,max=200,default=40,unit=pixels"`
	Height        Decimal     `json:"height" field:"min=1,max=200,default=30,unit=pixels"`
	Order         PhaseOrder  `json:"order" field:"needs=phases"`
	SkillOrder    SkillOrder  `json:"skillOrder" field:"default=turns"`
	Floor         Decimal     `json:"floor" field:"min=1,max=100,default=40,unit=percent,needs=minions"`
	Idle          Decimal     `json:"idle" field:"max=60,default=3,unit=seconds,needs=phases"`
	FirstCooldown Decimal     `json:"firstCooldown" field:"max=600,default=2,unit=seconds"`
	SpeedUnit     Decimal     `json:"speedUnit" field:"min=1,max=50,default=10,unit=pixels"`
	Safety        *Safety     `json:"safety,omitzero"`
	Growth        *Growth     `json:"growth,omitzero"`
	Phases        List[Phase] `json:"phases" field:"hidden"`
	Waves         []Wave      `json:"waves" field:"hidden"`
	Extra
}

func (b *Boss) setDefault() { b.Safety = &Safety{Time: One * 6 / 10} }

// Safety keeps the hero from all harm for a moment after a hit.
type Safety struct {
	Time Decimal `json:"time" field:"min=0.05,max=10,default=0.6,unit=seconds"`
	Extra
}

// PhaseOrder is the order in which a boss goes through its phases.
type PhaseOrder string

// The orders.
const (
	OrderListed   PhaseOrder = "listed"
	OrderByID     PhaseOrder = "id"
	OrderShuffled PhaseOrder = "shuffled"
)

// Options lists the orders.
func (PhaseOrder) Options() []PhaseOrder { return []PhaseOrder{OrderListed, OrderByID, OrderShuffled} }

// Phase is one segment of a boss's health, with its own behaviour.
type Phase struct {
	Entry[Phase]
	// Description may name a number of the phase in braces, such as {damage}.
	Description Text     `json:"description" field:"multiline"`
	Sprite      SpriteID `json:"sprite" field:"default=professor"`
	Color       Color    `json:"color" field:"default=#e0604c"`
	Health      Scalable `json:"health" field:"min=1,whole,default=600,unit=hp"`
	CountsHits  bool     `json:"countsHits"`
	HitGap      Scalable `json:"hitGap" field:"max=60,default=0.2,unit=seconds,when=countsHits:true"`
	Speed       Scalable `json:"speed" field:"max=100,default=6,unit=steps"`
	Minion      ID[Unit] `json:"minion" field:"optional,needs=targets"`
	// Lasts ends the phase by time, unless it is 0.
	Lasts    Scalable     `json:"lasts" field:"max=3600,unit=seconds"`
	Basic    *BasicAttack `json:"basic,omitzero"`
	Mad      *Madness     `json:"mad,omitzero"`
	Stagger  *Stagger     `json:"stagger,omitzero"`
	Opening  *Opening     `json:"opening,omitzero"`
	Parts    List[Part]   `json:"parts,omitempty" field:"hidden"`
	Skills   List[Skill]  `json:"skills" field:"hidden"`
	Sequence *Sequence    `json:"sequence,omitzero" field:"hidden"`
	Extra
}

func (p *Phase) setDefault() {
	p.Health.Scaled = true
	p.Basic = usualAttack(60*One, 30*One)
}

// BasicAttack is what an enemy walks up to the hero to do.
type BasicAttack struct {
	Damage   Scalable `json:"damage" field:"whole,default=20,unit=hp"`
	Interval Scalable `json:"interval" field:"min=0.05,max=600,default=2,unit=seconds"`
	WindUp   Scalable `json:"windUp" field:"max=60,default=0.5,unit=seconds"`
	Recovery Scalable `json:"recovery" field:"max=60,default=0.5,unit=seconds"`
	Range    Scalable `json:"range" field:"max=2000,default=15,unit=pixels"`
	Extra
}

func usualAttack(damage, reach Decimal) *BasicAttack {
	half := Fixed(One / 2)
	return &BasicAttack{Damage: Fixed(damage), Interval: Fixed(2 * One), WindUp: half, Recovery: half, Range: Fixed(reach)}
}

// Wave brings Count units at From, and again at each Every up to Until. Times
// count from the start of the run, and an Until of 0 is never.
type Wave struct {
	Unit  ID[Unit] `json:"unit"`
	From  Decimal  `json:"from" field:"max=7200,unit=seconds"`
	Until Decimal  `json:"until" field:"max=7200,default=30,unit=seconds"`
	Every Decimal  `json:"every" field:"min=0.05,max=3600,default=5,unit=seconds"`
	Count int      `json:"count" field:"min=1,max=500,default=1"`
	Extra
}

// Unit is a minion or a summon.
type Unit struct {
	Entry[Unit]
	Sprite     SpriteID     `json:"sprite" field:"default=bug"`
	Color      Color        `json:"color" field:"default=#8fce5a"`
	Health     Scalable     `json:"health" field:"min=1,whole,default=60,unit=hp"`
	Speed      Scalable     `json:"speed" field:"max=100,default=5,unit=steps"`
	Width      Scalable     `json:"width" field:"min=1,max=200,default=14,unit=pixels"`
	Height     Scalable     `json:"height" field:"min=1,max=200,default=14,unit=pixels"`
	Lifetime   Scalable     `json:"lifetime" field:"max=3600,unit=seconds"`
	Experience int          `json:"experience" field:"max=10000,default=1,needs=growth"`
	Basic      *BasicAttack `json:"basic,omitzero"`
	Mad        *Madness     `json:"mad,omitzero"`
	Drop       *Drop        `json:"drop,omitzero"`
	Skills     List[Skill]  `json:"skills" field:"hidden"`
	Extra
}

func (u *Unit) setDefault() { u.Basic = usualAttack(15*One, 12*One) }

// Madness says when a calm unit or phase turns mad, and its stats then as shares of its calm ones.
type Madness struct {
	After    Scalable   `json:"after" field:"max=3600,default=8,unit=seconds"`
	Timer    TimerStart `json:"timer"`
	Health   Scalable   `json:"health" field:"min=1,max=1000,default=100,unit=percent"`
	Speed    Scalable   `json:"speed" field:"max=1000,default=140,unit=percent"`
	Damage   Scalable   `json:"damage" field:"max=1000,default=150,unit=percent"`
	Cooldown Scalable   `json:"cooldown" field:"min=1,max=1000,default=100,unit=percent"`
	Extra
}

// TimerStart is what starts a calm unit's timer.
type TimerStart string

// The starts of a timer.
const (
	TimerAtSpawn TimerStart = "spawn"
	TimerAtBlow  TimerStart = "blow"
)

// Options lists the starts.
func (TimerStart) Options() []TimerStart { return []TimerStart{TimerAtSpawn, TimerAtBlow} }

// Drop is the healing that a killed unit may leave.
type Drop struct {
	Chance Scalable `json:"chance" field:"max=100,default=30,unit=percent"`
	Heal   Scalable `json:"heal" field:"whole,default=40,unit=hp"`
	Lasts  Scalable `json:"lasts" field:"min=0.05,max=3600,default=15,unit=seconds"`
	Sprite SpriteID `json:"sprite" field:"default=coffee"`
	Extra
}

// BossHero is the hero of the boss mode. Its numbers are never scaled.
type BossHero struct {
	Name          Text        `json:"name"`
	Sprite        SpriteID    `json:"sprite" field:"default=student"`
	Health        int         `json:"health" field:"min=1,default=1000,unit=hp"`
	Speed         Decimal     `json:"speed" field:"max=100,default=10,unit=steps"`
	Width         Decimal     `json:"width" field:"min=1,max=200,default=15,unit=pixels"`
	Height        Decimal     `json:"height" field:"min=1,max=200,default=30,unit=pixels"`
	PunchDamage   int         `json:"punchDamage" field:"default=30,unit=hp"`
	PunchInterval Decimal     `json:"punchInterval" field:"min=0.05,max=600,default=0.5,unit=seconds"`
	PunchRange    Decimal     `json:"punchRange" field:"max=2000,default=40,unit=pixels"`
	DashDistance  Decimal     `json:"dashDistance" field:"max=2000,default=60,unit=pixels"`
	DashTime      Decimal     `json:"dashTime" field:"min=0.05,max=10,default=0.3,unit=seconds"`
	DashCooldown  Decimal     `json:"dashCooldown" field:"min=0.05,max=600,default=1.5,unit=seconds"`
	HitBox        *HitBox     `json:"hitBox,omitzero"`
	Focus         *Focus      `json:"focus,omitzero"`
	Skills        List[Skill] `json:"skills" field:"hidden"`
	Extra
}

// HitBox is the middle of the hero, which shots, beams and areas must touch. Walls and ranges go by its whole body.
type HitBox struct {
	Width  Decimal `json:"width" field:"min=1,max=200,default=6,unit=pixels"`
	Height Decimal `json:"height" field:"min=1,max=200,default=6,unit=pixels"`
	Extra
}

// Focus lets the player hold a key to move slowly.
type Focus struct {
	Speed Decimal `json:"speed" field:"min=1,max=100,default=45,unit=percent"`
	Extra
}

// BossHeroPath is the path of the boss mode's hero.
const BossHeroPath Path = "/bossHero"

// BossPath is the path of a boss.
func BossPath(id ID[Boss]) Path { return Root.Join("bosses", string(id)) }

// PhasePath is the path of a boss's phase.
func PhasePath(boss ID[Boss], id ID[Phase]) Path { return BossPath(boss).Join("phases", string(id)) }

// UnitPath is the path of a minion or a summon.
func UnitPath(id ID[Unit]) Path { return Root.Join("units", string(id)) }

// SetBossSprite gives every phase of a boss the same sprite.
func (c *Change) SetBossSprite(boss *Boss, sprite SpriteID) {
	for _, phase := range boss.Phases {
		c.Set(PhasePath(boss.ID, phase.ID).Join("sprite"), sprite)
	}
}

// complete gives a new boss one phase, and the project a hero and an arena if it has none.
func (*Boss) complete(c *Change, boss Path) {
	c.Include(BossHeroPath)
	c.Add(boss.Join("phases"))
	for _, m := range c.project.Maps {
		if m.Use == MapForBoss {
			c.Set(boss.Join("arena"), m.ID)
			return
		}
	}
	arena := c.Add(Root.Join("maps"))
	c.Set(arena.Join("name"), worded("choice.MapUse.boss"))
	c.Set(arena.Join("use"), MapForBoss)
	c.Set(arena.Join("start"), Position{X: 16, Y: 16})
	c.Set(arena.Join("cells"), Cells{NewGrid(image.Pt(32, 24), plainArena)})
	c.Set(boss.Join("arena"), arena.Last())
}

func plainArena(p image.Point) Cell {
	switch {
	case !p.In(image.Rect(1, 2, 31, 22)): // The display covers two rows at the top and the bottom.
		return CellWall
	case (p.X == 2 || p.X == 29) && (p.Y == 3 || p.Y == 20):
		return CellSpawn
	case p == image.Pt(16, 7):
		return CellBoss
	default:
		return CellEmpty
	}
}
