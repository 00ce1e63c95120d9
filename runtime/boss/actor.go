package boss

import (
	"iter"
	"sort"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Serial tells one body from every other of its run.
type Serial uint32

// The ends of time, with room to add to them.
const (
	longAgo content.Ticks = -1 << 29
	never   content.Ticks = 1 << 30
)

// actor is the hero, the boss or a unit. It keeps the damage that it has taken
// rather than its health, and when things began rather than when they end, so
// that an edited number applies at once.
type actor struct {
	kind             *actorKind
	serial, summoner Serial
	box              plane.Box
	moved            plane.Vec // in its last turn
	facing           plane.Direction
	damage           int64

	friendly bool // on the hero's side
	fromWave bool
	dead     bool // and not yet removed
	slain    bool // by the other side
	remains  bool // dead, and here only to finish its skills on death

	born     content.Ticks // for the boss, when the phase's idle time ends
	provoked content.Ticks // when its timer started
	attacked content.Ticks // when it last began an attack
	struck   content.Ticks // when it last lost health
	swung    content.Ticks // when its last basic wind-up began
	swinging bool
	landed   bool

	part       uint8 // which of the boss's parts it is, from 1
	teleported bool  // in this turn
	gliding    bool
	orbit      int32 // the angle that it glides round its target by in this turn
	motion     motion

	hiddenUntil, standsUntil, rootedUntil, heldUntil, slowedUntil content.Ticks

	holder Serial
	slowBy content.Decimal
	shove  shove
	rush   rush
	casts  [content.MaxSkills]cast
}

func (a *actor) health() int64 { return max(0, a.kind.Health-a.damage) }

func (a *actor) gone() bool { return a.dead || a.remains }

// hitBox is what shots, beams and areas must touch.
func (a *actor) hitBox() plane.Box {
	if a.kind.HitHalf.X > 0 {
		return plane.Box{Centre: a.box.Centre, Half: a.kind.HitHalf}
	}
	return a.box
}

// begin gives an actor a fresh start as a kind.
func (a *actor) begin(kind *actorKind, at content.Ticks) {
	*a = actor{
		kind: kind, serial: a.serial, friendly: a.friendly, facing: plane.Direction{Y: plane.Unit},
		box:  plane.Box{Centre: a.box.Centre, Half: kind.Half},
		born: at, provoked: never, attacked: at, struck: longAgo, swung: longAgo,
	}
	a.stopGliding()
	a.trigger(content.TriggerSpawn)
}

// spawn makes an actor that enters at the next addSpawned. It returns nil at the cap.
func (g *Game) spawn(kind *actorKind, at plane.Vec, friendly bool) *actor {
	if kind.Unit != "" && len(g.actors)+len(g.spawned) > MaxUnits {
		g.notices |= UnitsCapped
		return nil
	}
	g.serials++
	g.spawned = append(g.spawned, actor{serial: g.serials, friendly: friendly, box: plane.Box{Centre: at}})
	a := &g.spawned[len(g.spawned)-1]
	a.begin(kind, g.tick)
	g.fight.walls.Settle(&a.box)
	return a
}

// addSpawned is apart from spawn because growing the list would move the actor whose turn it is.
func (g *Game) addSpawned() {
	if len(g.spawned) > 0 {
		g.actors = append(g.actors, g.spawned...)
		g.spawned = g.spawned[:0]
	}
}

// find returns the actor with a serial, or nil.
func (g *Game) find(serial Serial) *actor {
	i := sort.Search(len(g.actors), func(i int) bool { return g.actors[i].serial >= serial })
	if i == len(g.actors) || g.actors[i].serial != serial {
		return nil
	}
	return &g.actors[i]
}

func (g *Game) hidden(a *actor) bool { return g.tick < a.hiddenUntil }

// exposed reports whether an attack that needs no target can hit a.
func (g *Game) exposed(a *actor) bool {
	evades := a.rush.action != nil && a.rush.action.Evades
	return !a.gone() && g.tick >= a.born && !evades && !g.safe(a) && !g.closed(a)
}

// safe reports whether a is the hero, in its moment of safety after a hit.
func (g *Game) safe(a *actor) bool { return g.tick < g.safeUntil && a.serial == g.actors[0].serial }

func (g *Game) targetable(a *actor) bool { return g.exposed(a) && !g.hidden(a) && !g.shielded(a) }

// pinned reports whether a can neither walk nor dash.
func (g *Game) pinned(a *actor) bool {
	return g.tick < a.rootedUntil || g.tick < a.heldUntil || a.shove.left > 0
}

func (g *Game) stride(a *actor) plane.Length {
	if g.tick < a.slowedUntil {
		return a.kind.Stride - a.kind.Stride*plane.Length(a.slowBy)/plane.Length(100*content.One)
	}
	return a.kind.Stride
}

// nearestEnemy is the enemy that the hero's summons and homing shots go for.
type nearestEnemy struct {
	known bool
	index int // 0 if there is none
}

// target is who an actor of a side fights, or nil. Enemies fight only the hero.
func (g *Game) target(friendly bool) *actor {
	hero := &g.actors[0]
	if !friendly {
		if g.hidden(hero) {
			return nil
		}
		return hero
	}
	if !g.nearestEnemy.known {
		g.nearestEnemy = nearestEnemy{known: true}
		var least int64
		for i := range g.actors {
			a := &g.actors[i]
			if a.friendly || !g.targetable(a) {
				continue
			}
			if d := a.box.Centre.Sub(hero.box.Centre).Square(); g.nearestEnemy.index == 0 || d < least {
				g.nearestEnemy.index, least = i, d
			}
		}
	}
	if g.nearestEnemy.index == 0 {
		return nil
	}
	return &g.actors[g.nearestEnemy.index]
}

// foes returns a run of actors that holds every foe of a side, among others.
func (g *Game) foes(friendly bool) []actor {
	if friendly {
		return g.actors[1:]
	}
	return g.actors[:1]
}

// exposedFoes yields the foes of a side that an attack can hit.
func (g *Game) exposedFoes(friendly bool) iter.Seq[*actor] {
	return func(yield func(*actor) bool) {
		foes := g.foes(friendly)
		for i := range foes {
			foe := &foes[i]
			if foe.friendly != friendly && g.exposed(foe) && !yield(foe) {
				return
			}
		}
	}
}
