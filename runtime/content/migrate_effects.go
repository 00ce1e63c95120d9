package content

import (
	"slices"

	"playbench/runtime/locale"
)

// formerEffects turns the poison, stun and strengthening of format 2 into states. It keeps the states that are used.
type formerEffects struct{ states List[State] }

func (f *formerEffects) migrate(effects []AttackEffect) []AttackEffect {
	const poisonDamage, strengthPercent = 5, 25
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		switch string(e.Kind) {
		case "poison":
			f.give(e, "poison", State{Sprite: "poison", Damage: poisonDamage})
			e.Strength = Whole(min(e.Damage, 1_000_000)) / poisonDamage
		case "stun":
			f.give(e, "stun", State{Sprite: "star", SkipsTurns: true})
		case "strengthen":
			f.give(e, "strength", State{Sprite: "sword", Helpful: true, Attack: strengthPercent})
			e.Strength = Whole(min(e.Percent, 1000)) / strengthPercent
		}
	}
	return effects
}

func (f *formerEffects) give(e *AttackEffect, id ID[State], state State) {
	e.Kind, e.State = EffectState, id
	if f.states.Find(id) == nil {
		state.Entry = Entry[State]{ID: id, Name: worded("template.state." + locale.ID(id))}
		f.states = append(f.states, &state)
	}
}
