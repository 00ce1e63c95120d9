package rpg

import "playbench/runtime/content"

// usedBlow is a blow as one fighter uses it.
type usedBlow struct {
	*content.Blow
	by   Fighter
	name content.Text
	// strikes is false for one that deals no damage of its own.
	strikes bool
	// These are set for a monster's. attack is nil for a plain blow.
	monster *content.Monster
	attack  *content.MonsterAttack
}

// event is about one target of the blow.
func (g *Game) eventOf(b *usedBlow, kind EventKind, target Fighter) Event {
	return Event{
		Kind: kind, By: b.by, To: target, Name: b.name, Sprite: b.Sprite, Element: b.Element,
		who: g.nameOf(target), user: g.nameOf(b.by), monster: b.monster, attack: b.attack,
	}
}

func (g *Game) announce(b *usedBlow, target Fighter) { g.emit(g.eventOf(b, Cast, target)) }

// land has a blow reach its target, or all of that side, and then gives its user the effects that are for it.
func (g *Game) land(b *usedBlow, aimed Fighter) {
	screen := g.state.screen
	if b.Target == content.Self {
		aimed = b.by
	}
	for target := range g.sideOf(aimed.Monster) {
		if g.state.screen != screen {
			return
		}
		if b.Target.All() || target == aimed {
			g.reach(b, target)
		}
	}
	if !b.Target.Friendly() && g.state.screen == screen {
		g.applyEffects(b, b.by, true)
	}
}

func (g *Game) reach(b *usedBlow, target Fighter) {
	screen := g.state.screen
	switch {
	case b.Target.Friendly():
		if b.Multiplier > 0 {
			g.heal(target, g.vary(power(g.project, g.numbersOf(b.by), b.Blow, ""), g.luck(b, target)))
		}
		g.applyEffects(b, target, true)
	case g.stateOf(target).down:
		return
	case b.strikes && !g.strike(b, target):
		return
	}
	if g.state.screen == screen {
		g.applyEffects(b, target, false)
	}
}

// luck is the draw for one blow on one target.
func (g *Game) luck(b *usedBlow, target Fighter) hash {
	return g.roll(forLuck).ints(b.by.side(), b.by.Index, target.Index)
}

// strike deals a blow's damage, and returns false if it misses.
func (g *Game) strike(b *usedBlow, target Fighter) bool {
	rules, luck := &g.project.Rules, g.luck(b, target)
	miss := clamp(rules.MissChance, 0, 100) + g.stateOf(b.by).total(func(s *content.State) int { return s.Miss })
	if luck.mix(1).below(100) < miss {
		g.emit(g.eventOf(b, Missed, target))
		return false
	}
	var element content.ID[content.Element]
	if target.Monster {
		element = g.state.battle.foes[target.Index].element()
	}
	event, force := g.struck(b, target), power(g.project, g.numbersOf(b.by), b.Blow, element)
	event.Effective = chart(g.project, b.Element, element) > content.One
	event.Critical = luck.mix(2).below(100) < rules.CriticalChance
	if event.Critical {
		force = bounded((content.Decimal(force) * clamp(rules.CriticalPower, content.One, maxMultiplier)).Floor())
	}
	event.Amount = g.vary(damage(force, g.numbersOf(target).defense, b.Blow), luck)
	if g.stateOf(target).guarding {
		event.Amount = share(event.Amount, 100-clamp(rules.Guard, 0, 100))
	}
	g.wound(event)
	return true
}

func (g *Game) struck(b *usedBlow, target Fighter) Event {
	if target.Monster {
		return g.eventOf(b, HeroStruck, target)
	}
	return g.eventOf(b, MonsterStruck, target)
}

// wound reports a blow and takes its damage.
func (g *Game) wound(e Event) {
	g.emit(e)
	if e.Amount > 0 {
		g.endStates(e.To, endsOnHit)
	}
	g.hurt(e.To, e.Amount)
}

// vary strays from an amount by up to the rules' variance. It rounds by chance, so that small amounts vary too.
func (g *Game) vary(amount int, luck hash) int {
	const unit = 1000
	spread := clamp(g.project.Rules.Variance, 0, 100) * unit / 100
	factor := unit - spread + luck.mix(3).below(2*spread+1)
	return bounded((amount*factor + luck.mix(4).below(unit)) / unit)
}

// applyEffects gives a fighter the blow's helpful effects, or its others.
func (g *Game) applyEffects(b *usedBlow, target Fighter, helpful bool) {
	screen := g.state.screen
	for i := 0; i < len(b.Effects) && g.state.screen == screen; i++ {
		e := &b.Effects[i]
		var state *content.State
		if e.Kind == content.EffectState {
			state = g.project.States.Find(e.State)
		}
		harms := e.Kind == content.EffectDamage || state != nil && !state.Helpful
		draw := b.by.salt(g.roll(forEffect).ints(b.by.side(), i))
		if harms != helpful && target.salt(draw).below(100) < e.Chance {
			g.takeEffect(b, target, e, state)
		}
	}
}

func (g *Game) takeEffect(b *usedBlow, target Fighter, e *content.AttackEffect, state *content.State) {
	_, most := g.health(target)
	hp, down := share(most, clamp(e.Percent, 0, maxPercent)), g.stateOf(target).down
	switch e.Kind {
	case content.EffectHeal:
		g.heal(target, hp)
	case content.EffectState:
		if state != nil {
			g.putUnder(target, state, e)
		}
	case content.EffectCure:
		g.endStates(target, harmful)
	case content.EffectRevive:
		if down && !target.Monster {
			g.revive(target.Index, hp)
		}
	case content.EffectDamage:
		if !down {
			event := g.struck(b, target)
			event.Amount = bounded(e.Damage)
			g.wound(event)
		}
	}
}

// revive stands a hero up, to act from the next round.
func (g *Game) revive(place, hp int) {
	m := g.member(place)
	g.getUp(m, hp)
	m.acted = true
	g.emitAbout(Fighter{Index: place}, Event{Kind: Revived, Amount: g.hero(place).HP})
}
