package rpg

import (
	"slices"

	"playbench/runtime/content"
)

// The limits of what an effect or a state does.
const (
	maxTurns   = 99
	maxPercent = 1000
)

// Status is a state that a fighter is under.
type Status struct {
	State *content.State
	// Turns is how many of the fighter's own are left.
	Turns int
}

// stateOn is a state that a fighter is under, or with no turns left was under.
type stateOn struct {
	Status
	strength content.Decimal
	// counting is set during a turn that began under the state.
	counting bool
}

// scaled is one of the state's numbers at this strength.
func (s *stateOn) scaled(number int) int {
	const most = 1_000_000
	return signed(int(content.Decimal(clamp(number, -most, most)) * s.strength / content.One))
}

// Statuses lists the states that a fighter is under.
func (g *Game) Statuses(f Fighter) (all []Status) {
	for _, s := range g.stateOf(f).states {
		if s.Turns > 0 {
			all = append(all, s.Status)
		}
	}
	return all
}

// Guarding reports whether a fighter guards until its next turn.
func (g *Game) Guarding(f Fighter) bool { return g.stateOf(f).guarding }

// total adds up one number of the states that the fighter is under.
func (f *fighterState) total(number func(*content.State) int) (sum int) {
	for i := range f.states {
		if s := &f.states[i]; s.Turns > 0 {
			sum += s.scaled(number(s.State))
		}
	}
	return sum
}

func (f *fighterState) modify(n numbers) numbers {
	if len(f.states) == 0 {
		return n
	}
	by := func(stat int, percent func(*content.State) int) int {
		return bounded(stat * (100 + clamp(f.total(percent), -100, maxPercent)) / 100)
	}
	return numbers{
		attack:  by(n.attack, func(s *content.State) int { return s.Attack }),
		defense: by(n.defense, func(s *content.State) int { return s.Defense }),
		magic:   by(n.magic, func(s *content.State) int { return s.Magic }),
		speed:   by(n.speed, func(s *content.State) int { return s.Speed }),
	}
}

func (f *fighterState) damageEachTurn() int {
	return f.total(func(s *content.State) int { return s.Damage })
}

func (f *fighterState) under(is func(*content.State) bool) bool {
	return slices.ContainsFunc(f.states, func(s stateOn) bool { return s.Turns > 0 && is(s.State) })
}

func skipsTurns(s *content.State) bool { return s.SkipsTurns }
func harmful(s *content.State) bool    { return !s.Helpful }
func endsOnHit(s *content.State) bool  { return s.EndsOnHit }

// putUnder gives a fighter a state, in place of the same one.
func (g *Game) putUnder(f Fighter, state *content.State, e *content.AttackEffect) {
	own, turns := g.stateOf(f), clamp(e.Turns, 0, maxTurns)
	if !g.anyStands(true) || own.down || turns == 0 || state.SkipsTurns && own.stunImmune {
		return
	}
	strength := clamp(e.Strength, 0, content.Whole(1_000_000))
	own.states = slices.DeleteFunc(slices.Clone(own.states), func(s stateOn) bool { return s.State == state })
	own.states = append(own.states, stateOn{Status: Status{state, turns}, strength: strength})
	own.stunImmune = own.stunImmune || state.SkipsTurns
	g.emitAbout(f, Event{Kind: StateBegan, Name: state.ShownName(), Sprite: state.Sprite, State: state, Amount: turns})
}

// endStates ends those of a fighter's states that a test picks.
func (g *Game) endStates(f Fighter, ends func(*content.State) bool) {
	own := g.stateOf(f)
	if !own.under(ends) {
		return
	}
	own.states = slices.Clone(own.states)
	for i := range own.states {
		if s := &own.states[i]; s.Turns > 0 && ends(s.State) {
			s.Turns, s.counting = 0, false
			g.emitAbout(f, Event{Kind: StateEnded, Name: s.State.ShownName(), State: s.State})
		}
	}
}

// beginTurn returns false if a state takes the turn.
func (g *Game) beginTurn(f Fighter) bool {
	own := g.stateOf(f)
	own.acted, own.guarding, own.states = true, false, slices.Clone(own.states)
	for i := range own.states {
		own.states[i].counting = own.states[i].Turns > 0
	}
	if own.under(skipsTurns) {
		g.emitAbout(f, Event{Kind: LostTurn})
		return false
	}
	own.stunImmune = false
	return true
}

// endTurn counts the fighter's states down and lets them work, for as long as both sides stand.
func (g *Game) endTurn(f Fighter) {
	for i := 0; g.InBattle() && i < len(g.stateOf(f).states); i++ {
		own := g.stateOf(f)
		s := &own.states[i] // The turn began with a copy.
		if !s.counting {
			continue
		}
		s.Turns, s.counting = s.Turns-1, false
		switch amount := s.scaled(s.State.Damage); {
		case s.State.Damage == 0 || own.down || !g.anyStands(true):
		case amount < 0:
			g.heal(f, -amount)
		default:
			g.emitAbout(f, Event{Kind: StateHurt, Name: s.State.ShownName(), State: s.State, Amount: amount})
			g.hurt(f, amount)
		}
	}
}

// mixInto sums the states up by what they do, and not by their ids, so that a rename changes no checksum.
func (f *fighterState) mixInto(h hash) hash {
	var hurtTurns, hurt, skipped, otherTurns, raised int
	for i := range f.states {
		s := &f.states[i]
		left := s.Turns
		if s.counting {
			left--
		}
		switch {
		case s.State.Damage != 0:
			hurtTurns, hurt = hurtTurns+s.Turns, hurt+s.scaled(s.State.Damage)
		case s.State.SkipsTurns:
			skipped += left
		default:
			otherTurns, raised = otherTurns+left, raised+s.scaled(s.State.Attack)
		}
	}
	if f.stunImmune {
		h = h.ints(1)
	}
	if f.guarding {
		h = h.ints(2)
	}
	return h.ints(hurtTurns, hurt, skipped, otherTurns, raised)
}
