package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func (g *Game) monsterTurn(who Fighter) {
	b := &g.state.battle
	f := &b.foes[who.Index]
	b.turn, f.turns = b.turn+1, f.turns+1
	if !g.beginTurn(who) {
		return
	}
	used := usedBlow{Blow: plainBlow(), by: who, name: *f.name, strikes: true, monster: f.monster, attack: g.drawAttack(who)}
	if a := used.attack; a != nil {
		used.Blow, used.strikes = &a.Blow, a.Multiplier > 0 && !a.Target.Friendly()
		if a.Name.In(locale.English) != "" {
			used.name = a.Name
		}
	}
	target := g.chooseTarget(who, used.Target)
	if used.attack != nil {
		g.announce(&used, target)
	}
	g.land(&used, target)
}

// drawAttack returns nil for a plain blow.
func (g *Game) drawAttack(who Fighter) *content.MonsterAttack {
	f := &g.state.battle.foes[who.Index]
	if len(f.monster.Attacks) == 0 {
		return nil
	}
	return pick(g.roll(forAttack), f.monster.Attacks, func(a *content.MonsterAttack) int {
		holds := false
		switch a.When {
		case content.Always:
			holds = true
		case content.WhenHurt:
			holds = g.isBelow(who, a.Below)
		case content.WhenHeroHurt:
			holds = g.isBelow(g.mostHurt(false), a.Below)
		case content.OnFirstTurn:
			holds = f.turns == 1
		case content.EveryFewTurns:
			holds = f.turns%max(1, a.Every) == 0
		}
		if holds {
			return a.Weight
		}
		return 0
	})
}

// isBelow reports whether a fighter has less than a percentage of its HP.
func (g *Game) isBelow(f Fighter, percent int) bool {
	hp, most := g.health(f)
	return hp*100 < most*clamp(percent, 0, 100)
}

// mostHurt is the one of a side who stands with the least share of HP.
func (g *Game) mostHurt(monsters bool) Fighter {
	worst, worstHP, worstMost := Fighter{Monster: monsters}, 2, 1
	for f := range g.sideOf(monsters) {
		if hp, most := g.health(f); !g.stateOf(f).down && hp*worstMost < worstHP*most {
			worst, worstHP, worstMost = f, hp, most
		}
	}
	return worst
}

// chooseTarget has a monster strike any hero by chance, and help the monster that is most hurt.
func (g *Game) chooseTarget(who Fighter, target content.BlowTarget) Fighter {
	if target.Friendly() {
		return g.mostHurt(who.Monster)
	}
	var room [content.PartySize]Fighter
	heroes := g.standing(room[:0], false)
	return heroes[g.roll(forTarget).below(len(heroes))]
}
