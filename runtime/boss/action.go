package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// behaviour is what one kind of action does. Each kind has a file, action_KIND.go.
type behaviour interface {
	// release does one repeat of the action.
	release(g *Game, by origin, at aim)
	// warn appends what players and bots see before a release. All of w is set but its Sign and Shape.
	warn(to []Warning, w Warning, at aim) []Warning
}

// lingering is a behaviour that launches hazards.
type lingering interface {
	rule() *actionRule
	// advance plays a tick of a hazard, and reports whether it lasts.
	advance(g *Game, h *hazard) bool
	// show adds a hazard to what players and bots see.
	show(h *hazard, s *Scene)
}

// moving is a behaviour that starts a rush of its caster.
type moving interface {
	rule() *actionRule
	// move plays a tick of the rush.
	move(g *Game, caster *actor)
	// warnOfRush appends what players and bots see while it lasts.
	warnOfRush(to []Warning, w Warning, caster plane.Box) []Warning
}

// actionRule is a content.Action for one kind of actor.
type actionRule struct {
	hitRule
	content.Timing
	Index int // in its timeline
	Turn  plane.Angle
	Stand content.Ticks
	Aim   aimRule
	// Plays is the timeline of a group, and nil for any other kind.
	Plays *timeline
	// Carries is the timeline that its shots or its zone carry out, or nil.
	Carries *timeline

	place    place
	variants variants[actionRule]
	variant  int // which of those it is

	does    behaviour
	lingers lingering // does, if it is one
	moves   moving    // does, if it is one

	// The rest is what a behaviour tells the code that all actions share. It sets only what applies to it.
	Color    content.Color // if not the caster's
	Reach    plane.Length  // the range, length, radius or distance that upgrades extend
	Stride   plane.Length  // how far it travels in a tick
	Duration content.Ticks // of its rush or its curve, or until it lands
	Lasts    content.Ticks // of what it leaves, if that has a time

	Rate   plane.Angle // of a curve, in a second
	Orbits bool

	Lands     bool         // at the aim after Duration, so its range is Throw and not Reach
	Placed    bool         // at the aim, where it stays
	Throw     plane.Length // the furthest that it is aimed; 0 is any distance
	Clearance plane.Vec    // half of what it puts down, which an aim at an offset keeps clear of the target

	Evades         bool // the caster cannot be hit during its rush
	WarnsOfRepeats bool // and not only of its first release
	Steers         bool // what releases it, and does nothing else
	Ends           bool // the shot or the zone that releases it
	Heals          bool // and does no harm
}

// rule is how a behaviour, which embeds its actionRule, hands that to a hazard or a rush.
func (a *actionRule) rule() *actionRule { return a }

// timed returns the variant that says when the action is released, in the timeline of a draw.
func (a *actionRule) timed(draw chance.Hash) *actionRule {
	if a.variants == nil {
		return a
	}
	return a.variants.pick(draw.With(int64(a.Index)), a)
}

// nothing is the behaviour of an action with no part chosen, or whose part names what the project lacks.
type nothing struct{ unseen }

func (nothing) release(*Game, origin, aim) {}
