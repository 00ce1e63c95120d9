package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Knows reports whether the hero has learned an attack.
func (h Hero) Knows(a *content.Attack) bool { return a.Level <= h.Level }

// battling reports whether both fighters stand.
func (g *Game) battling() bool { return g.state.screen == BattleScreen && !g.state.battle.fell }

func (g *Game) attack(id content.ID[content.Attack]) error {
	a, hero := g.project.Attacks.Find(id), g.Hero()
	if a == nil {
		return locale.M("rpg.no-attack", locale.String("ID", string(id)))
	}
	if !hero.Knows(a) {
		return locale.M("rpg.not-learned", locale.String("ID", string(id)), locale.Int("Level", a.Level))
	}
	status, _ := g.beginTurn(heroSide)
	if hero.MP < a.MP {
		g.emit(Event{Kind: LackedMP, Name: a.ShownName()})
		g.finishRound()
		return nil
	}
	if a.MP > 0 {
		g.state.progress.mpSpent = hero.MaxMP - hero.MP + a.MP
	}
	if a.Multiplier <= 0 && len(a.Effects) > 0 {
		g.emit(Event{Kind: Cast, OnHero: true, Name: a.ShownName(), Sprite: a.Sprite})
	} else {
		element, defense := g.monsterElement(), MonsterAt(g.monster, g.state.battle.distance).Defense
		dealt := damage(power(g.project, status.Strengthened(hero.Attack), a, element), defense)
		g.emit(Event{
			Kind: HeroStruck, Name: a.ShownName(), Sprite: a.Sprite, Amount: dealt,
			Effective: chart(g.project, a.Element, element) > content.One,
		})
		g.hurt(monsterSide, dealt)
	}
	g.applyAttackEffects(heroSide, a.Effects)
	g.finishRound()
	return nil
}

func (g *Game) hurt(who side, amount int) {
	if who == heroSide {
		hero := g.Hero()
		g.setHP(hero, hero.HP-amount)
		return
	}
	b := &g.state.battle
	most := MonsterAt(g.monster, b.distance).HP
	left := g.monsterHP(most) - amount
	b.wounds, b.fell = most-left, left < leastHP(&g.project.Rules)
}

// finishRound plays all that follows the hero's action, until the hero can act again or the battle is over.
func (g *Game) finishRound() {
	b := &g.state.battle
	if b.fell && g.project.Rules.DyingBlow {
		g.monsterTurn()
	}
	for g.endTurn(heroSide); g.battling(); g.endTurn(heroSide) {
		g.monsterTurn()
		g.endTurn(monsterSide)
		if !g.battling() || b.status[heroSide].StunTurns == 0 {
			break
		}
		g.beginTurn(heroSide)
	}
	if g.state.screen == BattleScreen && b.fell {
		g.winBattle()
	}
}

func (g *Game) monsterTurn() {
	b := &g.state.battle
	b.turn++
	status, acts := g.beginTurn(monsterSide)
	if !acts {
		return
	}
	stats, hero := MonsterAt(g.monster, b.distance), g.Hero()
	strength, effects := status.Strengthened(stats.Attack), []content.AttackEffect(nil)
	a := g.drawAttack(stats, hero)
	if a != nil {
		g.emit(Event{Kind: Cast, Name: g.nameOfAttack(a), Sprite: a.Sprite})
		if a.Multiplier <= 0 {
			g.applyAttackEffects(monsterSide, a.Effects)
			return
		}
		strength, effects = bounded((content.Decimal(strength) * min(a.Multiplier, maxMultiplier)).Floor()), a.Effects
	}
	dealt := damage(strength, hero.Defense)
	g.emit(Event{Kind: MonsterStruck, Name: g.monster.ShownName(), Amount: dealt, monster: g.monster, attack: a})
	g.setHP(hero, hero.HP-dealt)
	g.applyAttackEffects(monsterSide, effects)
}

func (g *Game) nameOfAttack(a *content.MonsterAttack) content.Text {
	if a.Name.In(locale.English) == "" {
		return g.monster.ShownName()
	}
	return a.Name
}

// drawAttack returns nil for a plain blow.
func (g *Game) drawAttack(stats MonsterStats, hero Hero) *content.MonsterAttack {
	if len(g.monster.Attacks) == 0 {
		return nil
	}
	turn, hp := g.state.battle.turn, g.monsterHP(stats.HP)
	return pick(g.roll(forAttack), g.monster.Attacks, func(a *content.MonsterAttack) int {
		below, holds := clamp(a.Below, 0, 100), false
		switch a.When {
		case content.Always:
			holds = true
		case content.WhenHurt:
			holds = hp*100 < stats.HP*below
		case content.WhenHeroHurt:
			holds = hero.HP*100 < hero.MaxHP*below
		case content.OnFirstTurn:
			holds = turn == 1
		case content.EveryFewTurns:
			holds = turn%max(1, a.Every) == 0
		}
		if holds {
			return a.Weight
		}
		return 0
	})
}

// CanFlee reports whether the hero is in a battle that [Flee] fits.
func (g *Game) CanFlee() bool {
	return g.state.screen == BattleScreen && g.state.battle.kind == wildBattle && g.project.Rules.FleeChance > 0
}

// flee takes the hero back one cell, and leaves the monster where it was, healed.
func (g *Game) flee() error {
	if !g.CanFlee() {
		return locale.M("rpg.cannot-flee")
	}
	g.beginTurn(heroSide)
	if g.roll(forFleeing).below(100) >= g.project.Rules.FleeChance {
		g.emit(Event{Kind: Caught})
		g.finishRound()
		return nil
	}
	s := &g.state
	g.emit(Event{Kind: Fled})
	g.leaveBattle()
	g.restoreCell()
	if g.standable(g.grid, s.came) {
		s.at = s.came
	}
	return nil
}
