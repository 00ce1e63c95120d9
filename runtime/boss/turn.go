package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// heroMove is an input's Move, worked out once for all the ticks that it is held.
type heroMove struct {
	given, heading plane.Direction
	pace           plane.Length // up to plane.Unit
}

func readMove(given plane.Direction) heroMove {
	move := plane.Vec{X: plane.Length(given.X), Y: plane.Length(given.Y)}
	move = plane.Box{Half: plane.Vec{X: plane.Unit, Y: plane.Unit}}.Nearest(move)
	return heroMove{given, move.Direction(), min(move.Len(), plane.Unit)}
}

// takeHeroTurn is the hero's turn.
func (g *Game) takeHeroTurn(hero *actor, in *Input) {
	from, size := hero.box.Centre, g.fight.Size()
	g.aim = plane.Box{Half: size.Times(2)}.Nearest(in.Aim)
	move := &g.move
	if move.given != in.Move {
		*move = readMove(in.Move)
	}
	if move.pace > 0 {
		hero.facing = move.heading
	}
	g.advanceCasts(hero)
	pressed := 0
	for i := range hero.kind.Skills {
		if hero.kind.Skills[i].Trigger == content.TriggerReady && pressed < len(in.Skills) {
			if in.Skills[pressed] && g.mayCast(hero, i) {
				g.startCast(hero, i)
			}
			pressed++
		}
	}
	if !in.HoldPunch {
		g.fireByItself(hero)
	}
	if in.Dash && g.HeroMayDash() {
		g.dashed = g.tick
		hero.rush = rush{action: g.rules.Dash, heading: hero.facing, skill: -1}
		g.report(Event{Kind: EventDash, At: from})
	}
	forced := g.moveByForce(hero)
	if !forced && g.mayWalk(hero) {
		stride := g.stride(hero)
		if in.Focus && hero.kind.Focus > 0 {
			stride = share(stride, hero.kind.Focus)
		}
		g.fight.walls.Move(&hero.box, hero.facing.Times(stride*move.pace/plane.Unit))
	}
	hero.moved = hero.box.Centre.Sub(from)
	if !in.HoldPunch && g.tick-hero.swung >= hero.kind.Basic.Interval && !hero.busy() {
		g.punch(hero)
	}
}

// fireByItself starts the hero's automatic skills that have an enemy in range.
func (g *Game) fireByItself(hero *actor) {
	var room [content.MaxSkills]int
	for _, i := range g.appendTurns(room[:0], hero) {
		if hero.kind.Skills[i].Trigger == content.TriggerAuto && g.mayCast(hero, i) {
			if target := g.target(true); target != nil && inRange(hero.skill(i), hero.box, target.box) {
				g.startCast(hero, i)
			}
		}
	}
}

func (g *Game) dashCooldownLeft() content.Ticks { return max(0, g.dashed+g.rules.DashCooldown-g.tick) }

func (g *Game) punch(hero *actor) {
	punch := hero.kind.Basic
	for i := range g.actors {
		foe := &g.actors[i]
		if !foe.friendly && hero.box.Within(foe.box, punch.Range) && g.exposed(foe) && !g.hidden(foe) {
			if hero.swung != g.tick {
				g.beginBasicAttack(hero)
				g.report(Event{Kind: EventPunch, At: foe.box.Centre, Shape: plane.Around(hero.box, punch.Range)})
			}
			g.strike(foe, &punch.hitRule, hero.source())
		}
	}
}

// beginBasicAttack also makes an invisible attacker visible.
func (g *Game) beginBasicAttack(a *actor) {
	a.swung, a.attacked = g.tick, g.tick
	a.hiddenUntil = 0
	g.noteAttack(a, Attack{Path: a.kind.Basic.Path})
}

// takeTurn is the turn of the boss or a unit.
func (g *Game) takeTurn(a *actor) {
	if a.dead || g.tick < a.born {
		return
	}
	from := a.box.Centre
	g.runTimers(a)
	if g.staggered(a) {
		return
	}
	g.advanceCasts(a)
	if a.serial == g.boss && !a.dead {
		g.playSequence(a)
	}
	target := g.target(a.friendly)
	if a.swinging {
		g.advanceSwing(a, target)
	}
	if target != nil && !a.gone() {
		g.attack(a, target)
	}
	forced := g.moveByForce(a)
	chases := target != nil && a.kind.Stride > 0 && !a.gone()
	if chases && !forced && g.mayWalk(a) && !a.box.Within(target.box, a.kind.Approach) {
		paths := g.paths[0]
		if a.friendly {
			paths = g.paths[1]
		}
		paths.Walk(&a.box, target.box.Centre, g.stride(a))
	}
	a.moved = a.box.Centre.Sub(from)
	if a.teleported {
		a.moved, a.teleported = plane.Vec{}, false
	} else if a.part > 0 {
		a.moved = g.find(g.boss).moved
	}
}

// runTimers turns an actor mad, or ends its life or its phase, when it is time.
func (g *Game) runTimers(a *actor) {
	if a.remains {
		return
	}
	kind, since := a.kind, a.born
	if kind.TimerAtBlow {
		since = a.provoked
	}
	if kind.Turns != nil && g.tick-since >= kind.CalmFor {
		a.kind = kind.Turns
		a.damage = min(a.damage, a.kind.Health-1)
		a.trigger(content.TriggerMad)
		mad := Event{Kind: EventMad, Unit: kind.Unit, At: a.box.Centre}
		if kind.Unit == "" {
			mad.Phase = kind.Phase
		}
		g.report(mad)
	}
	if kind.Lifetime > 0 && g.tick-a.born >= kind.Lifetime {
		a.dead = true
	}
}

// attack starts the skills that are ready, and then the basic attack.
func (g *Game) attack(a, target *actor) {
	var room [content.MaxSkills]int
	for _, i := range g.appendTurns(room[:0], a) {
		if inRange(a.skill(i), a.box, target.box) && g.mayCast(a, i) {
			g.startCast(a, i)
		}
	}
	basic := a.kind.Basic
	ready := basic != nil && g.tick-a.swung >= basic.Interval
	if ready && a.box.Within(target.box, basic.Range) && !a.busy() && !a.dead {
		a.swinging, a.landed = true, false
		g.beginBasicAttack(a)
		g.advanceSwing(a, target)
	}
}

func inRange(skill *skillRule, from, to plane.Box) bool {
	return (skill.Within == 0 || from.Within(to, skill.Within)) && (skill.Beyond == 0 || !from.Within(to, skill.Beyond))
}

func (g *Game) advanceSwing(a, target *actor) {
	basic, elapsed := a.kind.Basic, g.tick-a.swung
	if !a.landed && elapsed >= basic.WindUp {
		a.landed = true
		g.report(Event{Kind: EventSwing, Color: a.kind.Color, Shape: plane.Shape{Origin: a.box, Reach: basic.Range}})
		if target != nil && g.exposed(target) && g.counts(a.swung) && a.box.Within(target.box, basic.Range) {
			g.strike(target, &basic.hitRule, a.source())
		}
	}
	a.swinging = elapsed < basic.WindUp+basic.Recovery
}

// busy reports whether a is in the midst of something that holds up other attacks.
func (a *actor) busy() bool {
	for i := range a.kind.Skills {
		if a.casts[i].running && !a.kind.Skills[i].MayAttack {
			return true
		}
	}
	return a.swinging
}

func (g *Game) mayWalk(a *actor) bool {
	for i := range a.kind.Skills {
		if a.casts[i].running && !a.kind.Skills[i].MayMove {
			return false
		}
	}
	return !a.swinging && g.tick >= a.standsUntil && !g.pinned(a)
}
