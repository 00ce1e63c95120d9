package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// EventKind says what happened.
type EventKind string

// The kinds of event, each with the fields that it sets besides At and Color.
const (
	EventPhase    EventKind = "phase"   // Phase, Path, Amount: its health
	EventCast     EventKind = "cast"    // Skill: the boss starts one
	EventDamage   EventKind = "damage"  // Target, Part, By, Caster, Path, Amount, Friendly
	EventHeal     EventKind = "heal"    // Target, Amount, Friendly
	EventRoot     EventKind = "root"    // Target, By, Time; also a hold
	EventPull     EventKind = "pull"    // Target, By, Time
	EventSpawn    EventKind = "spawn"   // Unit: a wave brings it
	EventSummon   EventKind = "summon"  // Unit
	EventMad      EventKind = "mad"     // Unit, or Phase for the boss
	EventDeath    EventKind = "death"   // Unit, Part
	EventLevel    EventKind = "level"   // Amount: the level reached
	EventUpgrade  EventKind = "upgrade" // Upgrade, Amount: its rank
	EventStagger  EventKind = "stagger" // Time
	EventBlocked  EventKind = "blocked" // a shield has kept a hit from the boss
	EventVanish   EventKind = "vanish"
	EventTeleport EventKind = "teleport" // At is where the boss was
	EventDash     EventKind = "dash"
	EventPunch    EventKind = "punch" // Shape
	EventSwing    EventKind = "swing" // Shape: a basic attack lands or misses
	EventBlast    EventKind = "blast" // Shape: a beam or a burst
)

// Event is something that happened in a tick.
type Event struct {
	Kind EventKind
	Tick content.Ticks

	Phase   content.ID[content.Phase]
	Skill   content.ID[content.Skill]
	Unit    content.ID[content.Unit]
	Upgrade content.ID[content.Upgrade]
	// Part is the part of the boss that is hit or broken. The Target of a hit on a weak point is the boss.
	Part content.ID[content.Part]
	// Target is "hero", "boss" or a unit's id. By is "basic" for the boss's
	// basic attack, "punch", a skill's id or, for all that a unit does, its id.
	Target, By string
	Path       content.Path // of the phase, or of the action or basic attack
	Caster     content.Path // of the phase, the unit or the hero whose attack it is
	Friendly   bool         // the target is on the hero's side
	Amount     int64
	Time       content.Ticks

	At    plane.Vec
	Shape plane.Shape
	Color content.Color
}

// Events lists what happened in the last tick. The next Step overwrites it.
func (g *Game) Events() []Event { return g.events }

// Attack is an enemy's skill or basic attack that has begun, or has struck the hero.
type Attack struct {
	Path content.Path
	Hit  bool
}

// Attacks lists those of the last tick. The next Step overwrites it.
func (g *Game) Attacks() []Attack { return g.attacks }

func (g *Game) noteAttack(by *actor, attack Attack) {
	if !by.friendly {
		g.attacks = append(g.attacks, attack)
	}
}

// attackPath is that of the skill or the basic attack that a hit belongs to, also from within a pattern.
func (s *hitRule) attackPath() content.Path {
	if i := s.Kind.skillIndex(s.Skill); i >= 0 {
		return s.Kind.Skills[i].Path
	}
	return s.Path
}

func (g *Game) reportUnit(kind EventKind, unit *actor) {
	g.report(Event{Kind: kind, Unit: unit.kind.Unit, Color: unit.kind.Color, At: unit.box.Centre})
}

func (g *Game) report(e Event) {
	if len(g.events) < maxEvents || e.Kind == EventPhase {
		e.Tick = g.tick
		g.events = append(g.events, e)
	}
}
