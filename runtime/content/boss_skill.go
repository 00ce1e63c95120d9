package content

// Skill is something that a phase, a unit or the hero does. A cast is a
// timeline: the wind-up, then the actions at their offsets until the last has
// ended, then the recovery. Within, Beyond and Quiet of 0 set no condition.
type Skill struct {
	Entry[Skill]
	Trigger     Trigger     `json:"trigger"`
	Cooldown    Scalable    `json:"cooldown" field:"min=0.05,max=600,default=4,unit=seconds,when=trigger:ready|auto"`
	Within      Scalable    `json:"within" field:"max=2000,unit=pixels,when=trigger:ready|auto"`
	Beyond      Scalable    `json:"beyond" field:"max=2000,unit=pixels,when=trigger:ready|auto"`
	Quiet       Scalable    `json:"quiet" field:"max=600,unit=seconds,when=trigger:ready|auto"`
	HitsOf      ID[Skill]   `json:"hitsOf,omitempty" field:"optional,when=trigger:hits"`
	Hits        Scalable    `json:"hits" field:"min=1,max=1000,whole,default=5,when=trigger:hits"`
	HealthBelow Scalable    `json:"healthBelow" field:"max=100,default=100,unit=percent"`
	Mood        Mood        `json:"mood"`
	Upgrade     ID[Upgrade] `json:"upgrade,omitempty" field:"optional"`
	WindUp      Scalable    `json:"windUp" field:"max=60,default=0.5,unit=seconds"`
	Recovery    Scalable    `json:"recovery" field:"max=60,default=0.3,unit=seconds"`
	MayMove     bool        `json:"mayMove"`
	MayAttack   bool        `json:"mayAttack"`
	Aim         Aim         `json:"aim"`
	Angle       Scalable    `json:"angle" field:"min=-360,max=360,unit=degrees,when=aim:angle"`
	OffsetX     Scalable    `json:"offsetX" field:"min=-2000,max=2000,unit=pixels,when=aim:offset"`
	OffsetY     Scalable    `json:"offsetY" field:"min=-2000,max=2000,unit=pixels,when=aim:offset"`
	Actions     []Action    `json:"actions" field:"hidden"`
	Extra
}

// Trigger is what starts a skill.
type Trigger string

// The triggers. The player presses a hero's TriggerReady skills, while its
// TriggerAuto ones go for the nearest enemy by themselves; for any other caster
// the two are the same. The rest start at once, whatever the caster is doing.
const (
	TriggerReady      Trigger = "ready"
	TriggerAuto       Trigger = "auto"
	TriggerHits       Trigger = "hits"
	TriggerSpawn      Trigger = "spawn"
	TriggerMad        Trigger = "mad"
	TriggerDeath      Trigger = "death"
	TriggerSummonDies Trigger = "summonDies"
)

// Options lists the triggers.
func (Trigger) Options() []Trigger {
	return []Trigger{TriggerReady, TriggerAuto, TriggerHits, TriggerSpawn, TriggerMad, TriggerDeath, TriggerSummonDies}
}

// Mood limits a unit's skill to one of its states. Phases and the hero are always calm.
type Mood string

// The moods.
const (
	MoodAny  Mood = "any"
	MoodCalm Mood = "calm"
	MoodMad  Mood = "mad"
)

// Options lists the moods.
func (Mood) Options() []Mood { return []Mood{MoodAny, MoodCalm, MoodMad} }

// Aim is where a skill's actions go. The hero's target is the pointer.
type Aim string

// The aims.
const (
	AimAtCast    Aim = "cast"
	AimAtRelease Aim = "release"
	AimLeading   Aim = "lead"
	AimAngle     Aim = "angle"
	AimOffset    Aim = "offset"
)

// Options lists the aims.
func (Aim) Options() []Aim { return []Aim{AimAtCast, AimAtRelease, AimLeading, AimAngle, AimOffset} }

// Action is one bar of a skill's timeline. It is released At after the
// wind-up, and Repeats times in all, Every apart and turned by Turn each time.
type Action struct {
	At      Scalable `json:"at" field:"max=60,unit=seconds"`
	Repeats Scalable `json:"repeats" field:"min=1,max=1000,whole,default=1"`
	Every   Scalable `json:"every" field:"min=0.01,max=60,default=0.2,unit=seconds"`
	Turn    Scalable `json:"turn" field:"min=-360,max=360,unit=degrees"`
	Stand   Scalable `json:"stand" field:"max=60,unit=seconds"`

	Projectile   *Projectile   `json:"projectile,omitzero" field:"oneof"`
	Area         *Area         `json:"area,omitzero" field:"oneof"`
	Beam         *Beam         `json:"beam,omitzero" field:"oneof"`
	Cone         *Cone         `json:"cone,omitzero" field:"oneof"`
	Touch        *Touch        `json:"touch,omitzero" field:"oneof"`
	Charge       *Charge       `json:"charge,omitzero" field:"oneof"`
	Dash         *Dash         `json:"dash,omitzero" field:"oneof"`
	Summon       *Summon       `json:"summon,omitzero" field:"oneof"`
	Vanish       *Vanish       `json:"vanish,omitzero" field:"oneof"`
	SelfDestruct *SelfDestruct `json:"selfDestruct,omitzero" field:"oneof"`
	Extra
}

// Projectile throws Count shots across Spread, which at 360 is an even ring.
type Projectile struct {
	Sprite   SpriteID `json:"sprite" field:"default=orb"`
	Color    Color    `json:"color" field:"optional"`
	Count    Scalable `json:"count" field:"min=1,max=360,whole,default=1"`
	Spread   Scalable `json:"spread" field:"max=360,unit=degrees"`
	Speed    Scalable `json:"speed" field:"min=0.1,max=100,default=12,unit=steps"`
	Range    Scalable `json:"range" field:"min=1,max=5000,default=250,unit=pixels"`
	Width    Scalable `json:"width" field:"min=1,max=200,default=8,unit=pixels"`
	Height   Scalable `json:"height" field:"min=1,max=200,default=8,unit=pixels"`
	Piercing bool     `json:"piercing"`
	Homing   Scalable `json:"homing" field:"max=3600,unit=degrees-per-second"`
	Hit      Hit      `json:"hit"`
	Extra
}

// Area is lobbed, or placed if Flight is 0, and bursts when its fuse runs out.
// It lands at the aim, but no further than Reach from the caster unless that is 0.
type Area struct {
	Sprite SpriteID `json:"sprite" field:"optional,default=beaker"`
	Color  Color    `json:"color" field:"optional"`
	Radius Scalable `json:"radius" field:"max=2000,default=40,unit=pixels"`
	Flight Scalable `json:"flight" field:"max=60,default=1,unit=seconds"`
	Fuse   Scalable `json:"fuse" field:"max=60,default=0.5,unit=seconds"`
	Reach  Scalable `json:"reach" field:"max=2000,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

// Beam hits everything in a strip at once, through walls.
type Beam struct {
	Color  Color    `json:"color" field:"optional"`
	Length Scalable `json:"length" field:"min=1,max=5000,default=400,unit=pixels"`
	Width  Scalable `json:"width" field:"min=1,max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

// Cone spreads from the caster and hits each foe once.
type Cone struct {
	Color   Color    `json:"color" field:"optional"`
	Opening Scalable `json:"opening" field:"min=1,max=360,default=45,unit=degrees"`
	Range   Scalable `json:"range" field:"min=1,max=2000,default=90,unit=pixels"`
	Speed   Scalable `json:"speed" field:"min=0.1,max=100,default=15,unit=steps"`
	Hit     Hit      `json:"hit"`
	Extra
}

// Touch acts at once with no missile: a grab, a pull, a heal. It lasts as long
// as its pull or push. A Range of 0 reaches any distance.
type Touch struct {
	Whom  Whom     `json:"whom"`
	Range Scalable `json:"range" field:"max=2000,default=30,unit=pixels,when=whom:foes|allies"`
	Hit   Hit      `json:"hit"`
	Extra
}

// Whom is who a touch acts on.
type Whom string

// Those whom a touch can act on. The leader is the boss, or the hero for the hero's summons.
const (
	WhomFoes   Whom = "foes"
	WhomSelf   Whom = "self"
	WhomLeader Whom = "leader"
	WhomAllies Whom = "allies"
)

// Options lists whom a touch can act on.
func (Whom) Options() []Whom { return []Whom{WhomFoes, WhomSelf, WhomLeader, WhomAllies} }

// Charge runs along the aim and hits within Radius of the caster's centre.
type Charge struct {
	Speed       Scalable `json:"speed" field:"min=0.1,max=100,default=18,unit=steps"`
	Duration    Scalable `json:"duration" field:"min=0.05,max=60,default=1,unit=seconds"`
	Radius      Scalable `json:"radius" field:"max=2000,default=15,unit=pixels"`
	Bounces     bool     `json:"bounces"`
	StopsOnHit  bool     `json:"stopsOnHit" field:"default=true"`
	HitRecovery Scalable `json:"hitRecovery" field:"max=60,default=1,unit=seconds,when=stopsOnHit:true"`
	Hit         Hit      `json:"hit"`
	Extra
}

// Dash moves the caster along the aim, or away from it if Distance is negative.
type Dash struct {
	Distance Scalable `json:"distance" field:"min=-2000,max=2000,default=60,unit=pixels"`
	Duration Scalable `json:"duration" field:"min=0.05,max=60,default=0.3,unit=seconds"`
	Evades   bool     `json:"evades"`
	Extra
}

// Summon brings units to the caster's side. They keep the caster's factor.
type Summon struct {
	Unit  ID[Unit] `json:"unit"`
	Count Scalable `json:"count" field:"min=1,max=100,whole,default=1"`
	AtAim bool     `json:"atAim"`
	Extra
}

// Vanish makes the caster invisible and untargetable until its next basic
// wind-up or punch, and for no longer than Duration unless that is 0.
type Vanish struct {
	Duration Scalable `json:"duration" field:"max=600,default=3,unit=seconds"`
	Extra
}

// SelfDestruct hits the foes within Radius of the caster, which then dies.
type SelfDestruct struct {
	Radius Scalable `json:"radius" field:"max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

// Hit is what an action does to each body that it hits. Heal goes to a friend
// that is touched, and otherwise to the caster.
type Hit struct {
	Damage    Scalable `json:"damage" field:"whole,default=50,unit=hp"`
	OwnHealth Scalable `json:"ownHealth" field:"max=1000,unit=percent"`
	Heal      Scalable `json:"heal" field:"whole,unit=hp"`
	Root      Scalable `json:"root" field:"max=60,unit=seconds"`
	Pull      *Shove   `json:"pull,omitzero"`
	Push      *Shove   `json:"push,omitzero"`
	Slow      *Slow    `json:"slow,omitzero"`
	Extra
}

// Shove moves a body toward or away from what hit it.
type Shove struct {
	Distance Scalable `json:"distance" field:"max=2000,default=50,unit=pixels"`
	Time     Scalable `json:"time" field:"min=0.01,max=60,default=0.3,unit=seconds"`
	Extra
}

// Slow takes a share off a body's walking speed for a time.
type Slow struct {
	By   Scalable `json:"by" field:"max=100,default=50,unit=percent"`
	Time Scalable `json:"time" field:"max=60,default=2,unit=seconds"`
	Extra
}
