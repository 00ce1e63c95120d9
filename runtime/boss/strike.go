package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// hitSource is where a hit comes from.
type hitSource struct {
	caster   Serial
	friendly bool
	health   int64     // the caster's, on release
	origin   plane.Box // what pulls go toward and pushes away from
}

func (a *actor) source() hitSource { return hitSource{a.serial, a.friendly, a.health(), a.box} }

// blast hits every foe in a region at once.
func (g *Game) blast(action *actionRule, region plane.Shape, from hitSource) {
	g.report(Event{Kind: EventBlast, Color: action.Color, Shape: region})
	for foe := range g.exposedFoes(from.friendly) {
		if region.Touches(foe.hitBox()) {
			g.strike(foe, &action.hitRule, from)
		}
	}
}

// strike lands one hit on an exposed foe.
func (g *Game) strike(foe *actor, s *hitRule, from hitSource) {
	foe.provoked = min(foe.provoked, g.tick)
	if foe.friendly {
		g.attacks = append(g.attacks, Attack{Path: s.attackPath(), Hit: true})
	}
	g.dealDamage(foe, s.Damage+share(from.health, s.OwnHealth), s)
	// The foe has had this tick's turn or is about to lose it, so effects count from the next.
	if s.Root > 0 {
		until := g.tick + 1 + s.Root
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

func (a *actor) countHit(s *hitRule) {
	if s.Kind.Unit == "" && s.Kind.Phase != a.kind.Phase {
		return // An earlier phase threw it.
	}
	for i := range a.kind.Skills {
		if skill, c := a.skill(i), &a.casts[i]; skill.Trigger == content.TriggerHits && skill.HitsOf == s.Skill {
			c.hits++
			if int(c.hits) >= skill.Hits {
				c.hits = 0
				a.queue(i)
			}
		}
	}
}

func (g *Game) dealDamage(a *actor, damage int64, s *hitRule) {
	if damage == 0 {
		return
	}
	at, hitPart := a.box.Centre, g.partID(a)
	if g.shielded(a) {
		g.report(Event{Kind: EventBlocked, At: at})
		return
	}
	if a.part > 0 {
		if boss, part := g.partOf(a); part.Role == content.PartWeak {
			a.struck = g.tick
			a, damage = boss, max(1, share(damage, part.Damage))
		}
	}
	if a.kind.CountsHits {
		if g.tick-a.struck < a.kind.HitGap {
			return
		}
		damage = 1
	}
	a.struck = g.tick
	g.report(Event{
		Kind: EventDamage, Target: g.name(a), Part: hitPart, By: s.By, Caster: s.Kind.Path, Path: s.Path,
		Amount: damage, At: at, Friendly: a.friendly,
	})
	if a.friendly {
		g.summary.Taken += damage
		if g.rules.Safety > 0 {
			g.safeUntil = g.tick + g.rules.Safety
		}
		if g.aids.Invincible {
			return
		}
	} else {
		g.summary.Dealt += min(damage, a.health())
	}
	a.damage += damage
	if a.serial == g.boss {
		g.strainBoss(a, damage)
	}
	isBoss := a.serial == g.boss || a.part > 0
	if g.aids.Endless && isBoss && a.health() == 0 {
		a.damage = 0
	}
	if a.health() == 0 {
		a.dead, a.slain = true, true
	}
}

func (g *Game) heal(a *actor, amount int64) {
	amount = min(amount, a.damage)
	if amount == 0 || a.gone() {
		return
	}
	a.damage -= amount
	if a.friendly {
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
