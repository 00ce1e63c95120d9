package content

// Skill is something that a phase, a unit or the hero does. A cast is a
// timeline: the wind-up, then the actions at their offsets until the last has
// ended, then the recovery. Within, Beyond and Quiet of 0 set no condition.
type Skill struct {
	Entry[Skill]
	Trigger     Trigger      `json:"trigger"`
	Cooldown    Scalable     `json:"cooldown" field:"min=0.05,max=600,default=4,unit=seconds,when=trigger:ready|auto"`
	Within      Scalable     `json:"within" field:"max=2000,unit=pixels,when=trigger:ready|auto"`
	Beyond      Scalable     `json:"beyond" field:"max=2000,unit=pixels,when=trigger:ready|auto"`
	Quiet       Scalable     `json:"quiet" field:"max=600,unit=seconds,when=trigger:ready|auto"`
	HitsOf      ID[Skill]    `json:"hitsOf,omitempty" field:"optional,when=trigger:hits"`
	Hits        Scalable     `json:"hits" field:"min=1,max=1000,whole,default=5,when=trigger:hits"`
	HealthBelow Scalable     `json:"healthBelow" field:"max=100,default=100,unit=percent"`
	Mood        Mood         `json:"mood" field:"needs=madness"`
	Upgrade     ID[Upgrade]  `json:"upgrade,omitempty" field:"optional,needs=upgrades"`
	WindUp      Scalable     `json:"windUp" field:"max=60,default=0.5,unit=seconds"`
	Recovery    Scalable     `json:"recovery" field:"max=60,default=0.3,unit=seconds"`
	MayMove     bool         `json:"mayMove"`
	MayAttack   bool         `json:"mayAttack"`
	Aim         Aim          `json:"aim"`
	Angle       Scalable     `json:"angle" field:"min=-360,max=360,unit=degrees,when=aim:angle"`
	OffsetX     Scalable     `json:"offsetX" field:"min=-2000,max=2000,unit=pixels,when=aim:offset|place"`
	OffsetY     Scalable     `json:"offsetY" field:"min=-2000,max=2000,unit=pixels,when=aim:offset|place"`
	Warning     WarningStyle `json:"warning" field:"default=filled"`
	Actions     []Action     `json:"actions" field:"hidden"`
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
	TriggerPartBreaks Trigger = "partBreaks"
	TriggerSequence   Trigger = "sequence"
)

// Options lists the triggers.
func (Trigger) Options() []Trigger {
	return []Trigger{
		TriggerReady, TriggerAuto, TriggerSequence, TriggerHits, TriggerSpawn, TriggerMad, TriggerDeath,
		TriggerSummonDies, TriggerPartBreaks,
	}
}

// WarningStyle is how a skill shows where it will land. Bots see no warning that players do not.
type WarningStyle string

// The styles.
const (
	WarningFilled  WarningStyle = "filled"
	WarningOutline WarningStyle = "outline"
	WarningNone    WarningStyle = "none"
)

// Options lists the styles.
func (WarningStyle) Options() []WarningStyle {
	return []WarningStyle{WarningFilled, WarningOutline, WarningNone}
}

// Mood limits a skill to one of its caster's states. The hero is always calm.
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
	AimPlace     Aim = "place" // counted from the middle of the arena
)

// Options lists the aims.
func (Aim) Options() []Aim {
	return []Aim{AimAtCast, AimAtRelease, AimLeading, AimAngle, AimOffset, AimPlace}
}
