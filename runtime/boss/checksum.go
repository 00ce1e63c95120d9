package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// Checksum is the same for runs in the same state, on every machine.
func (g *Game) Checksum() uint64 {
	s := g.summary
	h := sum{chance.Hash(g.seed)}
	h.ticks(g.tick, g.skipped, g.dashed, s.FightTicks)
	h.Hash = h.Text(string(s.Outcome)).With(int64(g.serials), int64(g.boss), int64(s.Kills), s.Dealt, s.Taken, s.Healed)
	for i := range g.actors {
		h.actor(&g.actors[i])
	}
	for i := range g.hazards {
		z := &g.hazards[i]
		h.action(z.action)
		h.points(z.at, z.from.origin.Centre, z.heading.Times(plane.Unit))
		h.Hash = h.With(int64(z.flown), int64(z.age), int64(z.from.caster), z.from.health).Flags(z.hitHero, z.from.friendly)
	}
	for _, p := range g.pickups {
		h.points(p.At)
		h.Hash = h.With(int64(p.Left), p.heal, int64(p.Experience))
	}
	h.Hash = h.Text(string(g.growth.build)).With(int64(g.growth.gained), int64(g.growth.owed), int64(g.growth.experience))
	for _, pick := range g.growth.picks {
		h.Hash = h.Text(string(pick))
	}
	// A fight that uses none of these has the checksums that it always had.
	for _, value := range [...]int64{int64(g.safeUntil), int64(g.broken), g.strain, int64(g.staggeredUntil)} {
		if value != 0 {
			h.Hash = h.With(value)
		}
	}
	for _, step := range g.steps {
		h.Hash = h.With(int64(step.round), int64(step.at), int64(step.elapsed)).Flags(step.running)
	}
	for _, t := range g.tallies {
		h.Hash = h.Text(string(t.unit)).With(t.spawned, t.killed)
	}
	return uint64(h.Hash)
}

type sum struct{ chance.Hash }

func (h *sum) ticks(times ...content.Ticks) {
	for _, t := range times {
		h.Hash = h.With(int64(t))
	}
}

func (h *sum) points(points ...plane.Vec) {
	for _, p := range points {
		h.Hash = h.With(int64(p.X), int64(p.Y))
	}
}

func (h *sum) kind(k *actorKind) { h.Hash = h.Text(string(k.Phase)).Text(string(k.Unit)).Flags(k.Mad) }

func (h *sum) action(a *actionRule) {
	if a != nil && a.Kind != nil {
		h.kind(a.Kind)
		h.Hash = h.Text(string(a.Skill)).With(int64(a.Index))
	}
}

func (h *sum) actor(a *actor) {
	h.kind(a.kind)
	h.action(a.rush.action)
	h.points(a.box.Centre, a.moved, a.shove.anchor.Centre, a.facing.Times(plane.Unit), a.rush.heading.Times(plane.Unit))
	h.ticks(a.born, a.provoked, a.attacked, a.struck, a.swung, a.shove.left, a.rush.elapsed,
		a.hiddenUntil, a.standsUntil, a.rootedUntil, a.heldUntil, a.slowedUntil)
	h.Hash = h.With(int64(a.serial), int64(a.summoner), int64(a.holder), a.damage, int64(a.slowBy), int64(a.shove.distance)).
		Flags(a.friendly, a.fromWave, a.dead, a.remains, a.swinging, a.landed, a.shove.pulls)
	for i := range a.kind.Skills {
		c := &a.casts[i]
		h.ticks(c.started, c.elapsed, c.recovery)
		h.points(c.mark.Centre)
		h.Hash = h.With(int64(c.pending), int64(c.hits)).Flags(c.used, c.running, c.staggered)
		for _, n := range c.released {
			h.Hash = h.With(int64(n))
		}
	}
}
