package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// kindKey names a kind by ids alone, so it finds the same kind after an edit.
// The zero key is the hero, and one without a Unit is a phase of the boss.
type kindKey struct {
	Phase content.ID[content.Phase] // whose factor applies
	Unit  content.ID[content.Unit]
	Mad   bool
}

// actorKind is the hero, a phase or a unit in one mood and under one factor.
type actorKind struct {
	kindKey
	Path       content.Path
	Sprite     content.SpriteID
	Color      content.Color
	Half       plane.Vec
	HitHalf    plane.Vec // of its hit box, if that is not its body
	Health     int64
	Stride     plane.Length    // each tick
	Focus      content.Decimal // per cent of that; 0 if it cannot focus
	Approach   plane.Length    // the gap at which it stops walking
	CountsHits bool
	HitGap     content.Ticks
	Lifetime   content.Ticks
	Basic      *basicAttack
	Skills     []skillRule

	// These are a phase's.
	Sequence     []stepRule
	Parts        []partRule
	Shields      partSet
	StaggerAfter int64
	StaggerFor   content.Ticks

	// Turns is what a calm kind becomes after CalmFor, or nil.
	Turns       *actorKind
	CalmFor     content.Ticks
	TimerAtBlow bool

	Drop       dropRule
	Experience int
}

// dropRule is the healing that a unit may leave.
type dropRule struct {
	Chance content.Decimal // per cent
	Heal   int64
	Lasts  content.Ticks
	Sprite content.SpriteID
}

// basicAttack is a basic attack or the hero's punch.
type basicAttack struct {
	hitRule
	Interval, WindUp, Recovery content.Ticks
	Range                      plane.Length
}

// hitRule is what one hit does, and whose it is.
type hitRule struct {
	Kind  *actorKind
	Skill content.ID[content.Skill] // empty for a basic attack
	By    string                    // how events name it
	Path  content.Path              // of the action or the basic attack

	Damage, Heal int64
	OwnHealth    content.Decimal // per cent
	Root         content.Ticks
	Holds        bool // the root ends with the caster
	Pull, Push   shoveRule
	SlowBy       content.Decimal // per cent
	SlowFor      content.Ticks
}

// shoveRule is a pull or a push; with no Time there is none.
type shoveRule struct {
	Distance plane.Length
	Time     content.Ticks
}

// skillRule is a content.Skill for one kind.
type skillRule struct {
	ID                        content.ID[content.Skill]
	Path                      content.Path
	Trigger                   content.Trigger
	Usable                    bool // in the kind's mood
	Cooldown, First, Quiet    content.Ticks
	Within, Beyond            plane.Length
	HitsOf                    content.ID[content.Skill]
	Hits                      int
	HealthBelow               content.Decimal // per cent
	WindUp, Recovery          content.Ticks
	MayMove, MayAttack, Hides bool
	Aim                       content.Aim
	Heading                   plane.Direction
	Offset                    plane.Vec // from the target, or for a place from the arena's corner
	Warning                   content.WarningStyle
	Actions                   []*actionRule
	// ByPlace also has the actions within those, and those of the patterns that they play.
	ByPlace  map[place]*actionRule
	variants variants[skillRule]
}

// inBackground reports whether the skill neither waits for others nor holds them up.
func (s *skillRule) inBackground() bool { return s.MayMove && s.MayAttack }

// each visits the skill and its variants.
func (s *skillRule) each(visit func(*skillRule)) {
	visit(s)
	for _, variant := range s.variants {
		visit(variant)
	}
}

// actionAt returns the innermost action that holds a path, among the skill's and those of its patterns, or nil.
func (s *skillRule) actionAt(path content.Path) (found *actionRule) {
	for _, action := range s.ByPlace {
		if action.Path.Contains(path) && (found == nil || len(action.Path) > len(found.Path)) {
			found = action
		}
	}
	return found
}

// skillIndex is the position of a skill among the kind's, or -1.
func (k *actorKind) skillIndex(id content.ID[content.Skill]) int {
	for i := range k.Skills {
		if k.Skills[i].ID == id {
			return i
		}
	}
	return -1
}
