package rpg

import (
	"iter"

	"playbench/runtime/content"
)

// Fighter names a hero by its place in the party, or a monster by its place in [Game.Enemies]. Both count from 0.
type Fighter struct {
	Monster bool
	Index   int
}

// Everyone stands for the whole party in an event.
var Everyone = Fighter{Index: -1}

// salt keeps one fighter's draws apart from another's. The first of each side draws as if alone.
func (f Fighter) salt(h hash) hash {
	if f.Index == 0 {
		return h
	}
	return h.ints(f.Index)
}

// side is 0 for a hero and 1 for a monster.
func (f Fighter) side() int {
	if f.Monster {
		return 1
	}
	return 0
}

// fighterState is what a battle has done to a hero or a monster, apart from its wounds.
type fighterState struct {
	// states is never changed in place, so clones share it.
	states []stateOn
	// stunImmune is set from a state that takes turns until the fighter has acted, so that none is stunned for ever.
	stunImmune bool
	// acted is set once the fighter has had its turn in this round.
	acted, guarding, down bool
}

func (g *Game) stateOf(f Fighter) *fighterState {
	if f.Monster {
		return &g.state.battle.foes[f.Index].fighterState
	}
	return &g.member(f.Index).fighterState
}

// sideOf yields the monsters or the heroes of a battle, fallen or not. Outside one it yields the whole party.
func (g *Game) sideOf(monsters bool) iter.Seq[Fighter] {
	return func(yield func(Fighter) bool) {
		count := g.everyone().end
		if monsters {
			count = len(g.state.battle.foes)
		}
		for i := 0; i < count && yield(Fighter{monsters, i}); i++ {
		}
	}
}

// standing appends those of a side who have not fallen.
func (g *Game) standing(list []Fighter, monsters bool) []Fighter {
	for f := range g.sideOf(monsters) {
		if !g.stateOf(f).down {
			list = append(list, f)
		}
	}
	return list
}

func (g *Game) anyStands(monsters bool) bool {
	var room [content.TroopSize]Fighter
	return len(g.standing(room[:0], monsters)) > 0
}

// health is a fighter's HP and max HP.
func (g *Game) health(f Fighter) (hp, most int) {
	if f.Monster {
		foe := &g.state.battle.foes[f.Index]
		return g.foeHP(foe), foe.stats.HP
	}
	return g.healthOf(g.member(f.Index))
}

// numbersOf is a fighter's stats under its states.
func (g *Game) numbersOf(f Fighter) numbers {
	if f.Monster {
		foe := &g.state.battle.foes[f.Index]
		return foe.modify(foe.stats.numbers())
	}
	m := g.member(f.Index)
	return m.modify(m.numbersWith(new(g.equipped(m))))
}

func (g *Game) nameOf(f Fighter) *content.Text {
	if f.Monster {
		return g.state.battle.foes[f.Index].name
	}
	return g.Member(f.Index).Name
}

// hurt takes HP from a fighter.
func (g *Game) hurt(f Fighter, amount int) {
	hp, most := g.health(f)
	if !f.Monster {
		g.setHP(f.Index, hp-amount)
		return
	}
	foe := &g.state.battle.foes[f.Index]
	foe.wounds, foe.down = most-(hp-amount), hp-amount < leastHP(&g.project.Rules)
}

// heal gives HP to a fighter who stands.
func (g *Game) heal(f Fighter, amount int) {
	switch hp, most := g.health(f); {
	case g.stateOf(f).down:
	case f.Monster:
		healed := min(most-hp, amount)
		g.state.battle.foes[f.Index].wounds = most - hp - healed
		g.emitAbout(f, Event{Kind: MonsterHealed, Amount: healed})
	default:
		g.add(f.Index, content.StatHP, amount)
	}
}
