// Package rules turns a boss's content into what a tick needs: lengths, ticks
// and whole numbers, already weakened. Nothing in it changes once a run uses it.
package rules

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Key names a kind by ids alone, so it finds the same kind after an edit.
// The zero Key is the hero, and one without a Unit is a phase of the boss.
type Key struct {
	Phase content.ID[content.Phase] // whose factor applies
	Unit  content.ID[content.Unit]
	Mad   bool
}

// Kind is the hero, a phase or a unit in one mood and under one factor.
type Kind struct {
	Key
	Sprite     content.SpriteID
	Color      content.Color
	Half       plane.Vec
	Health     int64
	Stride     plane.Length // each tick
	Approach   plane.Length // the gap at which it stops walking
	CountsHits bool
	HitGap     content.Ticks
	Lifetime   content.Ticks
	Basic      *Basic
	Skills     []Skill

	// Turns is what a calm unit becomes after CalmFor, or nil.
	Turns       *Kind
	CalmFor     content.Ticks
	TimerAtBlow bool

	Drop       Drop
	Experience int
}

// Drop is the healing that a unit may leave.
type Drop struct {
	Chance content.Decimal // per cent
	Heal   int64
	Lasts  content.Ticks
	Sprite content.SpriteID
}

// Basic is a basic attack or the hero's punch.
type Basic struct {
	Strike
	Interval, WindUp, Recovery content.Ticks
	Range                      plane.Length
}

// Strike is what one hit does, and whose it is.
type Strike struct {
	Kind  *Kind
	Skill content.ID[content.Skill] // empty for a basic attack
	By    string                    // how events name it

	Damage, Heal int64
	OwnHealth    content.Decimal // per cent
	Root         content.Ticks
	Holds        bool // the root ends with the caster
	Pull, Push   Shove
	SlowBy       content.Decimal // per cent
	SlowFor      content.Ticks
}

// Shove is a pull or a push; with no Time there is none.
type Shove struct {
	Distance plane.Length
	Time     content.Ticks
}

// Skill is a content.Skill for one kind.
type Skill struct {
	ID                        content.ID[content.Skill]
	Trigger                   content.Trigger
	Usable                    bool // in the kind's mood
	Cooldown, First, Quiet    content.Ticks
	Within, Beyond            plane.Length
	HitsOf                    content.ID[content.Skill]
	Hits                      int
	HealthBelow               content.Decimal // per cent
	WindUp, Active, Recovery  content.Ticks
	MayMove, MayAttack, Hides bool
	Aim                       content.Aim
	Heading                   plane.Direction
	Offset                    plane.Vec
	Actions                   []Action
}

// Background reports whether the skill neither waits for others nor holds them up.
func (s *Skill) Background() bool { return s.MayMove && s.MayAttack }
