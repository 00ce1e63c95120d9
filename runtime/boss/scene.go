package boss

import (
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Scene is what a player sees at one moment. The viewport draws it and the
// bots read it, so a bot knows nothing that is not on the screen.
type Scene struct {
	Tick content.Ticks
	Hero Body
	// Bodies are all the others that can be seen.
	Bodies   []Body
	Shots    []Shot
	Warnings []Warning
	Pickups  []Pickup

	// HitBox is what shots, beams and areas must touch to hit the hero.
	HitBox plane.Box
	// CanFocus is set if the hero has the focus move.
	CanFocus bool
	// Stride is how far the hero walks in a tick.
	Stride      plane.Length
	Punch, Dash Cooldown
	// Skills are those that the player presses, in the order of Input.Skills.
	Skills []Cooldown

	corners []plane.Vec // the memory of the warnings' ways
}

// Clone returns a scene that shares no memory.
func (s *Scene) Clone() Scene {
	twin := *s
	twin.Bodies, twin.Shots, twin.Warnings = slices.Clone(s.Bodies), slices.Clone(s.Shots), slices.Clone(s.Warnings)
	twin.Pickups, twin.Skills = slices.Clone(s.Pickups), slices.Clone(s.Skills)
	twin.corners = nil
	for i := range twin.Warnings {
		twin.Warnings[i].Way = slices.Clone(twin.Warnings[i].Way)
	}
	return twin
}

// Body is the hero, the boss or a unit.
type Body struct {
	Serial Serial
	Path   content.Path // of the hero, the phase or the unit
	Box    plane.Box
	Moved  plane.Vec // in the last tick
	Facing plane.Direction
	Sprite content.SpriteID
	Color  content.Color

	Health, MaxHealth int64
	Age               content.Ticks // negative while the boss is idle between phases
	SinceHit          content.Ticks
	// CalmLeft of CalmFor is its timer, if it can turn mad.
	CalmLeft, CalmFor content.Ticks
	// Reach is the range of its basic attack. A player learns it from the warnings.
	Reach plane.Length

	Boss, Friendly, Mad, Hidden, WindingUp, Rushing, Pinned, Slowed bool
	// Safe is the hero just after a hit. Shielded is a boss that takes no damage, and Closed a weak point that takes none.
	Safe, Shielded, Staggered, Closed bool
	// Role is empty unless it is a part of the boss.
	Role content.PartRole
	// Tether, if Tethered, is what holds or pulls it.
	Tethered bool
	Tether   plane.Vec
}

// Shot is a projectile in flight.
type Shot struct {
	// Serial tells it from the other shots.
	Serial   Serial
	Box      plane.Box
	Velocity plane.Vec       // each tick
	Heading  plane.Direction // which it keeps when it stops
	Sprite   content.SpriteID
	Color    content.Color
	Path     content.Path // of the action that threw it
	Friendly bool
	// Dyed is set if the Color is the shot's own, and not its caster's.
	Dyed bool
	// Size is half its length and width. A shot shape turns with the Heading, and the Box then only holds it.
	Size plane.Vec
}

// Sign says what a warning warns of.
type Sign uint8

// The signs.
const (
	SignSwing    Sign = iota // a basic attack is wound up
	SignStrike               // a skill is wound up that hits its whole region at once
	SignPath                 // a skill is wound up that then travels through its region
	SignPlace                // something harmless is about to appear there
	SignArea                 // an area is in the air or on the ground
	SignCone                 // a cone is spreading, and has come as far as Front
	SignCharge               // the body that is Source is charging
	SignBeam                 // a beam is on, for the time Left
	SignZone                 // a zone hurts, and will come to the radius Front
	SignSafeZone             // the same for all outside it, or will once the time Left is over
)

// Warning marks a region of the floor.
type Warning struct {
	Sign   Sign
	Shape  plane.Shape
	Source Serial
	Path   content.Path // of the action or the basic attack
	// Left of Total is the time until it lands.
	Left, Total content.Ticks
	Color       content.Color
	Friendly    bool

	// Way is set for a SignPath of a shot that will curve, bounce or seek, and is then to be drawn in place of the Shape.
	// It has three or more corners of the line that the shot's centre will take, if its target stays where it is.
	// It ends where the shot ends or splits, or after three seconds of flight, and sooner among very many such warnings.
	// The Shape is only the strip of its first piece, and its HalfWidth holds for all. The next Look overwrites it.
	Way []plane.Vec

	Front plane.Length
	// Sweep is how far a beam has yet to turn.
	Sweep plane.Angle
	// Outline is set if the author wants no fill.
	Outline bool

	// An area's Sprite flies from From, and lands when Flight of Total has passed.
	Sprite content.SpriteID
	From   plane.Vec
	Flight content.Ticks
}

// of returns w with a sign and a shape.
func (w Warning) of(sign Sign, shape plane.Shape) Warning {
	w.Sign, w.Shape = sign, shape
	return w
}

// Pickup is healing or experience on the floor.
type Pickup struct {
	At     plane.Vec
	Sprite content.SpriteID
	Left   content.Ticks
	// Experience is 0 for healing.
	Experience int
	heal       int64
}

// Cooldown is one of the hero's abilities. It is ready when nothing is Left of Total.
type Cooldown struct {
	Skill       content.ID[content.Skill]
	Left, Total content.Ticks
	// Reach is how far it hurts or carries, or 0 if it has no range.
	Reach plane.Length
}

// Standing is how far the boss fight has come.
type Standing struct {
	// Countdown is the time until the boss appears.
	Countdown content.Ticks
	// Order lists the phases as they come.
	Order []*content.Phase
	// Place is the live phase's position in Order, or -1 before the boss appears.
	Place             int
	Health, MaxHealth int64
	// Elapsed is the time since the phase was entered, with the boss's idle time.
	Elapsed content.Ticks
	// TimeLeft of Lasts is 0 unless the phase ends by time.
	TimeLeft, Lasts content.Ticks
	// CalmLeft of CalmFor is the enrage clock, which runs until the boss is Mad.
	CalmLeft, CalmFor content.Ticks
	Mad, Staggered    bool
	// Strain of StaggerAfter is the damage towards the next stagger.
	Strain, StaggerAfter int64
}

// Playhead is a skill being cast.
type Playhead struct {
	// Skill is the skill's place in the project.
	Skill content.Path `json:"skill"`
	// Elapsed counts from the start of the wind-up.
	Elapsed content.Ticks `json:"elapsed"`
}
