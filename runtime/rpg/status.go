package rpg

import "playbench/runtime/content"

// maxTurns caps how long an effect lasts.
const maxTurns = 99

// Status is what attacks have left on a fighter. Each count is of the fighter's own turns.
type Status struct {
	PoisonTurns, PoisonDamage      int
	StunTurns                      int
	StrengthTurns, StrengthPercent int
	// stunImmune is set from a stun until the fighter has acted, so that none is stunned for ever.
	stunImmune bool
}

func (s Status) mixInto(h hash) hash {
	if s.stunImmune {
		h = h.ints(1)
	}
	return h.ints(s.PoisonTurns, s.PoisonDamage, s.StunTurns, s.StrengthTurns, s.StrengthPercent)
}

// Strengthened is an attack stat with the status's bonus.
func (s Status) Strengthened(attack int) int {
	if s.StrengthTurns == 0 {
		return attack
	}
	return bounded(attack * (100 + s.StrengthPercent) / 100)
}

// HeroStatus is the hero's status, which is zero outside a battle.
func (g *Game) HeroStatus() Status { return g.state.battle.status[heroSide] }

// side is one of the two fighters.
type side int

const (
	heroSide side = iota
	monsterSide
)

// about is an event that concerns one fighter.
func (g *Game) about(who side, kind EventKind, amount int) Event {
	if who == heroSide {
		return Event{Kind: kind, OnHero: true, Name: g.project.Hero.Name, Amount: amount}
	}
	return Event{Kind: kind, Name: g.monster.ShownName(), Amount: amount}
}

// beginTurn returns the status that the turn is played under, and false if a stun takes the turn.
func (g *Game) beginTurn(who side) (Status, bool) {
	s := &g.state.battle.status[who]
	during := *s
	s.StrengthTurns = max(0, s.StrengthTurns-1)
	if s.StunTurns > 0 {
		s.StunTurns--
		g.emit(g.about(who, LostTurn, 0))
		return during, false
	}
	s.stunImmune = false
	return during, true
}

// endTurn lets poison work, if the battle is still on.
func (g *Game) endTurn(who side) {
	s := &g.state.battle.status[who]
	if !g.battling() || s.PoisonTurns == 0 {
		return
	}
	s.PoisonTurns--
	g.emit(g.about(who, PoisonHurt, s.PoisonDamage))
	g.hurt(who, s.PoisonDamage)
}

func (g *Game) applyAttackEffects(user side, effects []content.AttackEffect) {
	for i := 0; i < len(effects) && g.state.screen == BattleScreen; i++ {
		if e := &effects[i]; g.roll(forEffect).ints(int(user), i).below(100) < e.Chance {
			g.takeEffect(user, e)
		}
	}
}

func (g *Game) takeEffect(user side, e *content.AttackEffect) {
	b, turns, percent := &g.state.battle, clamp(e.Turns, 0, maxTurns), clamp(e.Percent, 0, 1000)
	own, other := &b.status[user], &b.status[1-user]
	switch {
	case e.Kind == content.EffectHeal && user == heroSide:
		g.restore(content.StatHP, percent)
	case b.fell:
	case e.Kind == content.EffectHeal:
		most := MonsterAt(g.monster, b.distance).HP
		b.wounds = most - g.monsterHP(most)
		healed := min(b.wounds, (most*percent+50)/100)
		b.wounds -= healed
		g.emit(g.about(user, MonsterHealed, healed))
	case turns == 0:
	case e.Kind == content.EffectStrengthen:
		own.StrengthTurns, own.StrengthPercent = turns, percent
		g.emit(g.about(user, Strengthened, percent))
	case e.Kind == content.EffectPoison:
		other.PoisonTurns, other.PoisonDamage = turns, bounded(e.Damage)
		g.emit(g.about(1-user, Poisoned, 0))
	case e.Kind == content.EffectStun && !other.stunImmune:
		other.StunTurns, other.stunImmune = turns, true
		g.emit(g.about(1-user, Stunned, 0))
	}
}
