package boss

import (
	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Setup is how a run starts. The zero value is the game as a player starts it.
type Setup struct {
	// Phase starts the boss fight at once, in that phase.
	Phase content.ID[content.Phase] `json:"phase,omitzero"`
	// At starts at that time, with no earlier wave having come.
	At content.Ticks `json:"at,omitzero"`
	// Distance starts the boss fight at once, with the hero in mid-arena and
	// the boss that many p to the left.
	Distance *content.Decimal `json:"distance,omitzero"`
	// Stand starts the hero at that point, and not at the arena's start.
	Stand *plane.Vec `json:"stand,omitzero"`
	// SafeFor is how long nothing can touch the hero at first.
	SafeFor content.Ticks `json:"safeFor,omitzero"`
	// Minion tries one unit: it comes alone, and again once it is gone, while the clock stands still.
	Minion content.ID[content.Unit] `json:"minion,omitzero"`
	// Build starts the hero with those upgrades.
	Build content.ID[content.Build] `json:"build,omitzero"`
	Aids  Aids                      `json:"aids,omitzero"`
}

// Aids bend the rules for a play-test. They can change during a run.
type Aids struct {
	// KillRatio, from 0 to 1, stands in for every phase's own.
	KillRatio *content.Decimal `json:"killRatio,omitzero"`
	// Invincible keeps the hero's health; damage is still reported.
	Invincible bool `json:"invincible,omitzero"`
	// NoMinions stops the waves and clears away what they brought.
	NoMinions bool `json:"noMinions,omitzero"`
	// Endless gives the boss and its parts their health back whenever they have none, and lets no phase end by time.
	Endless bool `json:"endless,omitzero"`
	// Solo is the path of a skill that its caster loops, while it, the boss and the parts do nothing else.
	Solo content.Path `json:"solo,omitzero"`
	// Once has the Solo attack, which may then be a basic one, come once as in a fight, and no other enemy attack at all.
	Once bool `json:"once,omitzero"`
	// Muted has the paths of skills that are never cast.
	Muted []content.Path `json:"muted,omitempty"`
}

// Input is what a player does in one tick. Replays keep it under its JSON names.
type Input struct {
	// Move is where to walk. A short one walks slowly, and a long one no faster.
	Move plane.Direction `json:"move"`
	// Aim is the point of the arena that skills are aimed at.
	Aim    plane.Vec                   `json:"aim"`
	Dash   bool                        `json:"dash"`
	Skills [content.MaxHeroSkills]bool `json:"skills"`
	// Focus walks slowly, if the hero can.
	Focus bool `json:"focus,omitzero"`
	// HoldPunch switches off the punch and the skills that fire by themselves.
	HoldPunch bool `json:"holdPunch"`
	// Pick takes an upgrade of the offer, counted from 1.
	Pick int `json:"pick"`
}

// Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// Summary is the totals of a run so far.
type Summary struct {
	Outcome Outcome
	// Ticks is how long the run has lasted, and FightTicks how long since the boss appeared.
	Ticks, FightTicks              content.Ticks
	PhasesBeaten, Kills, CalmKills int
	Dealt, Taken, Healed           int64
}

// Purpose keeps apart the draws of one seed.
type Purpose int64

// The purposes.
const (
	forSpawn Purpose = iota
	forDrop
	forOrder
	ForBot
	forOffer
	forRange
	forSequence
)

// Draws starts the draws of one purpose.
func (p Purpose) Draws(seed uint64) chance.Hash { return chance.Hash(seed).With(0, int64(p)) }

// Game is one run. It is not safe for concurrent use.
type Game struct {
	state
	fight *Fight
	rules *ruleSet
	order []*actorKind // the phases as they come
	ranks upgradeRanks // of the build and the picks together

	// Nothing below outlasts a tick or changes what happens.
	events       []Event
	attacks      []Attack
	spawned      []actor
	split        []hazard
	releases     int
	paths        [2]*terrain.Paths // to the hero, and to the nearestEnemy
	crowd        crowd
	move         heroMove
	nearestEnemy nearestEnemy
	foresight    foresight
	onRelease    func(origin, *actionRule, aim) // nil, except for a diagram
}

// state is everything that one tick hands to the next.
type state struct {
	seed    uint64
	shuffle uint64 // the seed of the phases' order
	aids    Aids
	tick    content.Ticks
	skipped content.Ticks // the clock of the waves and the boss is this far ahead
	summary Summary
	notices Notices

	opening  content.ID[content.Phase] // the phase to start in, if not the first
	distance *content.Decimal
	trial    content.ID[content.Unit]

	actors  []actor // the hero, then the others by serial
	hazards []hazard
	pickups []Pickup
	tallies []tally
	serials Serial
	boss    Serial // 0 until it appears
	aim     plane.Vec
	dashed  content.Ticks
	growth  growth

	launched  Serial // counts the hazards
	safeUntil content.Ticks
	isolated  content.Ticks // unless 0, only attacks that began in the tick before this one do anything
	bossState
}

// New starts a run. Its error is a locale.Message.
func New(f *Fight, seed uint64, setup Setup) (*Game, error) {
	g := &Game{state: state{
		seed: seed, shuffle: seed, aids: setup.Aids, skipped: min(max(setup.At, 0), f.Limit()),
		summary: Summary{Outcome: Playing}, dashed: longAgo, growth: growth{build: setup.Build},
		opening: setup.Phase, distance: setup.Distance, trial: setup.Minion, safeUntil: setup.SafeFor,
	}}
	if setup.Phase != "" && f.phases().Find(setup.Phase) == nil {
		return nil, locale.M("boss.no-such-phase", locale.String("ID", string(setup.Phase)))
	}
	if setup.Build != "" && f.Project.Builds.Find(setup.Build) == nil {
		return nil, locale.M("boss.no-such-build", locale.String("ID", string(setup.Build)))
	}
	if setup.Phase != "" || setup.Distance != nil {
		g.skipped = max(g.skipped, f.Appears())
	}
	g.useFight(f)
	g.compileRules()
	start := f.start
	if setup.Distance != nil {
		start = f.Centre()
	}
	if setup.Stand != nil {
		start = f.bounds().Nearest(*setup.Stand)
	}
	g.spawn(g.rules.Hero, start, true)
	g.addSpawned()
	return g, nil
}

// Step plays one tick. It does nothing once the run has ended, nor while
// there is an [Game.Offer] and the input picks nothing from it.
func (g *Game) Step(in Input) {
	g.events, g.attacks = g.events[:0], g.attacks[:0]
	if g.summary.Outcome != Playing {
		return
	}
	if waiting := !g.takeUpgrade(in.Pick); waiting {
		return
	}
	g.crowd.stale, g.nearestEnemy.known, g.releases = true, false, 0
	g.spawnEnemies()
	g.addSpawned()
	g.takeHeroTurn(&g.actors[0], &in)
	for i := 1; i < len(g.actors); i++ {
		g.takeTurn(&g.actors[i])
	}
	g.advanceHazards()
	g.collectPickups()
	g.removeDead()
	g.addSpawned()
	g.nearestEnemy.known = false // The list of actors has moved, and a look may ask.
	g.tick++
	if g.boss != 0 {
		g.summary.FightTicks++
	}
}

// Fight is the content that the run now uses.
func (g *Game) Fight() *Fight { return g.fight }

// Clock is the time that the waves and the boss's countdown go by.
func (g *Game) Clock() content.Ticks { return g.tick + g.skipped }

// Outcome is how the run stands.
func (g *Game) Outcome() Outcome { return g.summary.Outcome }

// Summary returns the totals so far.
func (g *Game) Summary() Summary {
	s := g.summary
	s.Ticks = g.tick
	return s
}

// Notices lists the caps that the run has met.
func (g *Game) Notices() Notices { return g.notices | g.fight.notices }

// Clone returns a run in the same state that goes on by itself.
func (g *Game) Clone() *Game {
	twin := new(Game)
	twin.CopyFrom(g)
	return twin
}

// CopyFrom makes g a clone of another run, in the memory that it has.
func (g *Game) CopyFrom(other *Game) {
	if g.fight != other.fight {
		g.useFight(other.fight)
	}
	old := g.state
	g.attacks = g.attacks[:0]
	g.state, g.rules, g.order, g.ranks, g.events = other.state, other.rules, other.order, other.ranks, g.events[:0]
	g.actors, g.hazards = copyInto(old.actors, other.actors), copyInto(old.hazards, other.hazards)
	g.pickups, g.tallies = copyInto(old.pickups, other.pickups), copyInto(old.tallies, other.tallies)
	g.growth.picks, g.steps = copyInto(old.growth.picks, other.growth.picks), copyInto(old.steps, other.steps)
}

func copyInto[T any](room, from []T) []T { return append(room[:0], from...) }

func (g *Game) useFight(f *Fight) {
	g.fight = f
	g.paths = [2]*terrain.Paths{terrain.NewPaths(f.walls), terrain.NewPaths(f.walls)}
}
