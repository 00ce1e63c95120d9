package rpg

import (
	"cmp"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// advanceBattle does the next thing that needs no input. It returns false when a hero is to act.
func (g *Game) advanceBattle() bool {
	b := &g.state.battle
	if b.waiting && b.actor < g.fighting() && !g.member(b.actor).down {
		return false
	}
	b.waiting = false
	if g.beginBattleEvent() {
		return true
	}
	for i := range b.foes {
		if f := &b.foes[i]; f.down && !f.gone {
			g.removeFoe(Fighter{true, i})
		}
	}
	if !g.anyStands(true) {
		g.winBattle()
		return true
	}
	switch next, found := g.nextToAct(); {
	case !found:
		g.beginRound()
	case next.Monster:
		g.monsterTurn(next)
		g.endTurn(next)
	case g.stateOf(next).under(skipsTurns):
		g.beginTurn(next)
		g.endTurn(next)
	default:
		b.actor, b.waiting = next.Index, true
		return false
	}
	return true
}

func (g *Game) beginRound() {
	g.state.battle.round++
	for _, monsters := range [...]bool{false, true} {
		for f := range g.sideOf(monsters) {
			g.stateOf(f).acted = false
		}
	}
}

// nextToAct is the fastest fighter who has not acted in this round. Of equals, heroes come first, in their order.
func (g *Game) nextToAct() (next Fighter, found bool) {
	fastest := -1
	for _, monsters := range [...]bool{false, true} {
		for f := range g.sideOf(monsters) {
			if s := g.stateOf(f); s.down || s.acted {
				continue
			}
			if speed := g.numbersOf(f).speed; speed > fastest {
				next, found, fastest = f, true, speed
			}
		}
	}
	return next, found
}

// Actor is the place in the party of the hero whose turn it is.
func (g *Game) Actor() int { return min(g.state.battle.actor, len(g.party)-1) }

// TurnOrder lists each fighter who stands, in the order of their next turns.
func (g *Game) TurnOrder() []Fighter {
	if !g.InBattle() {
		return nil
	}
	order := g.standing(g.standing(nil, false), true)
	urgency := func(f Fighter) int {
		if g.stateOf(f).acted {
			return g.numbersOf(f).speed - MaxStat - 1
		}
		return g.numbersOf(f).speed
	}
	slices.SortStableFunc(order, func(a, b Fighter) int { return cmp.Compare(urgency(b), urgency(a)) })
	return order
}

// takeTurn has the hero whose turn it is do something.
func (g *Game) takeTurn(do func()) {
	actor := Fighter{Index: g.Actor()}
	g.state.battle.waiting = false
	g.beginTurn(actor)
	do()
	for f := range g.sideOf(true) {
		if !g.InBattle() || !g.project.Rules.DyingBlow {
			break
		}
		if foe := &g.state.battle.foes[f.Index]; foe.down && !foe.gone {
			g.monsterTurn(f)
		}
	}
	g.endTurn(actor)
}

// findAttack returns an attack that a hero knows.
func (g *Game) findAttack(id content.ID[content.Attack], user int) (*content.Attack, error) {
	a, hero := g.project.Attacks.Find(id), g.hero(user)
	switch named := locale.String("ID", string(id)); {
	case a == nil:
		return nil, locale.M("rpg.no-attack", named)
	case !a.Include(hero.ID):
		return nil, locale.M("rpg.not-theirs", named, locale.Wording("Name", *g.Member(user).Name))
	case !hero.Knows(a):
		return nil, locale.M("rpg.not-learned", named, locale.Int("Level", a.Level))
	}
	return a, nil
}

// aim reads an input's target for a hero's attack. Left out, it is the first monster that stands, or the user.
func (g *Game) aim(a *content.Attack, user, number int) (Fighter, error) {
	if a.Target.Friendly() {
		place, err := placeOf(number, g.everyone().end, user)
		return Fighter{Index: place}, err
	}
	foes := g.state.battle.foes
	index, err := placeOf(number, len(foes), slices.IndexFunc(foes, func(f foe) bool { return !f.down }))
	if err == nil && foes[index].down {
		err = locale.M("rpg.target-fallen", locale.Int("Got", number))
	}
	return Fighter{true, index}, err
}

func (g *Game) attack(in Input) error {
	user := g.Actor()
	a, err := g.findAttack(in.Attack, user)
	if err != nil {
		return err
	}
	target, err := g.aim(a, user, in.Target)
	if err != nil {
		return err
	}
	g.takeTurn(func() { g.cast(a, user, target) })
	return nil
}

// cast pays for an attack and uses it.
func (g *Game) cast(a *content.Attack, user int, target Fighter) {
	hero, by := g.hero(user), Fighter{Index: user}
	if hero.MP < a.MP {
		g.emitAbout(by, Event{Kind: LackedMP, Name: a.ShownName()})
		return
	}
	if a.MP > 0 {
		g.member(user).mpSpent = hero.MaxMP - hero.MP + a.MP
	}
	used := usedBlow{Blow: &a.Blow, by: by, name: a.ShownName()}
	used.strikes = !a.Target.Friendly() && (a.Multiplier > 0 || len(a.Effects) == 0)
	if !used.strikes || a.Target.All() {
		g.announce(&used, target)
	}
	g.land(&used, target)
}

// castOnMap uses a helpful attack outside a battle, unless it would change nobody's HP.
func (g *Game) castOnMap(in Input) error {
	user, err := placeOf(in.By, len(g.party), 0)
	if err != nil {
		return err
	}
	a, err := g.findAttack(in.Attack, user)
	if err != nil || !a.Target.Friendly() {
		return locale.M("rpg.misfit.map")
	}
	target, err := g.aim(a, user, in.Target)
	if err != nil {
		return err
	}
	trial := g.Clone()
	trial.cast(a, user, target)
	healed := !slices.EqualFunc(g.Party(), trial.Party(), func(before, after Hero) bool { return before.HP == after.HP })
	if healed || g.hero(user).MP < a.MP {
		g.cast(a, user, target)
	} else {
		g.emit(Event{Kind: NoEffect, Name: a.ShownName()})
	}
	return nil
}

// CanGuard reports whether [Guard] is offered: by the rules, or to a hero who knows no attack and must pass the turn on.
func (g *Game) CanGuard() bool {
	actor := g.hero(g.Actor())
	return g.project.Rules.Guard > 0 || g.fighting() > 1 && !slices.ContainsFunc(g.project.Attacks, actor.Knows)
}

func (g *Game) guard() error {
	if !g.CanGuard() {
		return locale.M("rpg.cannot-guard")
	}
	g.takeTurn(func() {
		actor := Fighter{Index: g.Actor()}
		g.stateOf(actor).guarding = true
		g.emitAbout(actor, Event{Kind: Guarded})
	})
	return nil
}

// CanFlee reports whether the party is in a battle that [Flee] fits.
func (g *Game) CanFlee() bool {
	kind := g.state.battle.kind
	return g.InBattle() && (kind == wildBattle || kind == randomBattle) && g.project.Rules.FleeChance > 0
}

// flee takes the party back from a monster's cell, and leaves the monster there, healed.
func (g *Game) flee() error {
	if !g.CanFlee() {
		return locale.M("rpg.cannot-flee")
	}
	s := &g.state
	if (Fighter{Index: g.Actor()}).salt(g.roll(forFleeing)).below(100) >= g.project.Rules.FleeChance {
		g.takeTurn(func() { g.emit(Event{Kind: Caught}) })
		return nil
	}
	fromCell := s.battle.kind == wildBattle
	g.emit(Event{Kind: Fled})
	g.leaveBattle()
	if fromCell {
		g.restoreCell()
	}
	if fromCell && g.standable(g.grid, s.came) {
		g.putParty(s.came)
	}
	return nil
}
