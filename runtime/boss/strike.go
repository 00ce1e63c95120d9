package boss

import (
	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// blow is where a hit comes from.
type blow struct {
	caster   Serial
	friendly bool
	health   int64     // the caster's, on release
	origin   plane.Box // what pulls go toward and pushes away from
}

func (g *Game) blowOf(a *actor) blow { return blow{a.serial, a.friendly, a.health(), a.box} }

// strike lands one hit on an exposed foe.
func (g *Game) strike(foe *actor, s *rules.Strike, from blow) {
	foe.provoked = min(foe.provoked, g.tick)
	g.wound(foe, s.Damage+(from.health*int64(s.OwnHealth)+int64(50*content.One))/int64(100*content.One), s.By)
	// The foe has had this tick's turn or is about to lose it, so effects count from the next.
	if until := g.tick + 1 + s.Root; s.Root > 0 {
		if s.Holds {
			foe.heldUntil, foe.holder = max(foe.heldUntil, until), from.caster
		} else {
			foe.rootedUntil = max(foe.rootedUntil, until)
		}
		g.report(Event{Kind: EventRoot, Target: g.name(foe), By: s.By, Time: s.Root, At: foe.box.Centre})
	}
	if s.SlowFor > 0 {
		foe.slowedUntil, foe.slowBy = g.tick+1+s.SlowFor, s.SlowBy
	}
	if s.Pull.Time > 0 {
		foe.shove = shove{anchor: from.origin, pulls: true, distance: s.Pull.Distance, left: s.Pull.Time}
		if s.Holds {
			foe.shove.by = from.caster
		}
		g.report(Event{Kind: EventPull, Target: g.name(foe), By: s.By, Time: s.Pull.Time, At: foe.box.Centre})
	} else if s.Push.Time > 0 {
		foe.shove = shove{anchor: from.origin, distance: s.Push.Distance, left: s.Push.Time}
	}
	if caster := g.find(from.caster); caster != nil {
		caster.provoked = min(caster.provoked, g.tick)
		g.heal(caster, s.Heal)
		caster.countHit(s)
	}
}

func (a *actor) countHit(s *rules.Strike) {
	if s.Kind.Unit == "" && s.Kind != a.kind {
		return // An earlier phase threw it.
	}
	for i := range a.kind.Skills {
		if skill, c := &a.kind.Skills[i], &a.casts[i]; skill.Trigger == content.TriggerHits && skill.HitsOf == s.Skill {
			if c.hits++; int(c.hits) >= skill.Hits {
				c.hits = 0
				a.queue(i)
			}
		}
	}
}

func (g *Game) wound(a *actor, damage int64, by string) {
	if damage == 0 {
		return
	}
	if a.kind.CountsHits {
		if g.tick-a.struck < a.kind.HitGap {
			return
		}
		damage = 1
	}
	a.struck = g.tick
	g.report(Event{Kind: EventDamage, Target: g.name(a), By: by, Amount: damage, At: a.box.Centre, Friendly: a.friendly})
	if a.friendly {
		if g.summary.Taken += damage; g.aids.Invincible {
			return
		}
	} else {
		g.summary.Dealt += min(damage, a.health())
	}
	if a.wounds += damage; a.health() == 0 {
		a.dead, a.slain = true, true
	}
}

func (g *Game) heal(a *actor, amount int64) {
	if amount = min(amount, a.wounds); amount == 0 || a.gone() {
		return
	}
	if a.wounds -= amount; a.friendly {
		g.summary.Healed += amount
	}
	g.report(Event{Kind: EventHeal, Target: g.name(a), Amount: amount, At: a.box.Centre, Friendly: a.friendly})
}

// name is how events call a.
func (g *Game) name(a *actor) string {
	switch {
	case a.kind.Unit != "":
		return string(a.kind.Unit)
	case a.friendly:
		return "hero"
	default:
		return "boss"
	}
}
