package rpg

import (
	"slices"

	"playbench/runtime/content"
)

// strike is an attack with the damage that the bot expects of it: on its target, and on all monsters.
type strike struct {
	attack        *content.Attack
	damage, total int
}

func (s *strike) consider(other strike) {
	if s.attack == nil || other.total > s.total || other.total == s.total && other.attack.MP < s.attack.MP {
		*s = other
	}
}

// turnPlan is what a bot goes by in one hero's turn.
type turnPlan struct {
	*Game
	skilled bool
	actor   int
	self    Hero
	// enemies holds the monsters that stand, and target is the one to strike, with its number.
	enemies []Enemy
	target  *Enemy
	number  int
}

// planTurn has the novice strike the first monster, and the skilled bot the one with the least HP.
func (b *Bot) planTurn(g *Game) turnPlan {
	t := turnPlan{Game: g, skilled: b.skilled, actor: g.Actor(), self: g.hero(g.Actor()), enemies: b.enemies[:0]}
	for f := range g.sideOf(true) {
		if g.stateOf(f).down {
			continue
		}
		t.enemies = append(t.enemies, g.enemy(f.Index))
		e := &t.enemies[len(t.enemies)-1]
		if !b.skilled {
			e.Element = ""
		}
		if t.target == nil || b.skilled && e.HP < t.target.HP {
			t.target, t.number = e, f.Index+1
		}
	}
	if len(t.enemies) == 1 {
		t.number = 0
	}
	return t
}

func (t *turnPlan) strikeWith(a *content.Attack) strike {
	s := strike{attack: a}
	for i := range t.enemies {
		e := &t.enemies[i]
		if e != t.target && !a.Target.All() {
			continue
		}
		dealt := damage(power(t.project, t.self.numbers(), &a.Blow, e.Element), e.Defense, &a.Blow)
		if e == t.target {
			s.damage = dealt
		}
		if len(t.enemies) > 1 {
			dealt = min(dealt, e.HP+1)
		}
		s.total += dealt
	}
	return s
}

// bestStrikes has the skilled bot keep half of its MP in battles that come by chance.
func (t *turnPlan) bestStrikes() (free, affordable, strongest strike) {
	budget := t.self.MP
	if t.skilled && t.state.battle.kind == randomBattle {
		budget = max(0, budget-t.self.MaxMP/2)
	}
	for _, a := range t.project.Attacks {
		if !t.self.Knows(a) || a.Target.Friendly() {
			continue
		}
		s := t.strikeWith(a)
		if a.MP <= 0 {
			free.consider(s)
		}
		if a.MP <= budget {
			affordable.consider(s)
		}
		strongest.consider(s)
	}
	return free, affordable, strongest
}

// wins reports whether a strike is the last that the battle needs.
func (t *turnPlan) wins(s strike) bool {
	return s.attack != nil && len(t.enemies) == 1 && t.target.HP-s.damage < leastHP(&t.project.Rules)
}

func (b *Bot) fight(g *Game) (Input, bool) {
	t := b.planTurn(g)
	free, choice, strongest := t.bestStrikes()
	if b.skilled && t.wins(free) {
		choice = free
	}
	if !t.wins(choice) || g.project.Rules.DyingBlow {
		if care, needed := t.care(choice, strongest); needed {
			return care, true
		}
	}
	if choice.attack == nil {
		choice.attack = strongest.attack
	}
	stalemate := choice.damage == 0 && t.threat(&t.self) == 0 && !t.wins(choice) && g.fighting() == 1
	if choice.attack == nil && g.fighting() > 1 {
		return t.pass()
	}
	if choice.attack == nil || stalemate {
		return Input{}, false
	}
	return Input{Action: Attack, Attack: choice.attack.ID, Target: t.number}, true
}

// pass spends the turn of a hero who cannot strike, so that the others can. With no guarding, it takes the cheapest spell.
func (t *turnPlan) pass() (Input, bool) {
	if t.CanGuard() {
		return Input{Action: Guard}, true
	}
	var cheapest *content.Attack
	for _, a := range t.project.Attacks {
		if t.self.Knows(a) && (cheapest == nil || a.MP < cheapest.MP) {
			cheapest = a
		}
	}
	if cheapest == nil {
		return Input{}, false
	}
	return Input{Action: Attack, Attack: cheapest.ID}, true
}

// care saves a hero who could fall in the next round. The skilled bot also revives, and drinks for MP.
func (t *turnPlan) care(choice, strongest strike) (Input, bool) {
	if place, found := t.inDanger(); found {
		patient := t.hero(place)
		threat := t.threat(&patient)
		if spell, healed := bestHealing(t.Game, t.actor, place); t.skilled && healed > threat {
			return spell, true
		}
		item, gain := bestItem(t.Game, place, content.StatHP)
		return item, gain > threat
	}
	if !t.skilled {
		return Input{}, false
	}
	if revival, found := t.revival(); found {
		return revival, true
	}
	lacksMP := strongest.total > choice.total && strongest.attack.MP > t.self.MP && (t.target.Final || choice.damage == 0)
	if !lacksMP || t.wins(choice) {
		return Input{}, false
	}
	// A drink costs a blow, which the stronger attacks have to make up for.
	item, gain := bestItem(t.Game, t.actor, content.StatMP)
	casts := (t.self.MP + gain) / strongest.attack.MP
	return item, casts*(strongest.total-choice.total) > choice.total
}

// threat is what a plain blow of the target deals to a hero.
func (t *turnPlan) threat(hero *Hero) int { return damage(t.target.Attack, hero.Defense, plainBlow()) }

// inDanger is the hero with the least HP among those that the next round could fell.
func (t *turnPlan) inDanger() (place int, found bool) {
	var room [content.PartySize]Fighter
	heroes, lowest := t.standing(room[:0], false), 0
	for _, f := range heroes {
		hero := t.hero(f.Index)
		worst := t.worstRound(&hero, len(heroes)) + max(0, t.stateOf(f).damageEachTurn())
		if hero.HP-worst < leastHP(&t.project.Rules) && (!found || hero.HP < lowest) {
			place, lowest, found = f.Index, hero.HP, true
		}
	}
	return place, found
}

// worstRound is the most that the bot fears for one of some heroes. A monster with attacks of its own may hit twice as hard.
func (t *turnPlan) worstRound(hero *Hero, heroes int) int {
	hardest, all := 0, 0
	for f := range t.sideOf(true) {
		if t.stateOf(f).down {
			continue
		}
		attack := t.numbersOf(f).attack
		if len(t.state.battle.foes[f.Index].monster.Attacks) > 0 {
			attack *= 2
		}
		blow := damage(attack, hero.Defense, plainBlow())
		hardest, all = max(hardest, blow), all+blow
	}
	return share(max(hardest, all/heroes), 100+clamp(t.project.Rules.Variance, 0, 100))
}

// revival is a way to stand a fallen hero up.
func (t *turnPlan) revival() (Input, bool) {
	revives := func(e content.AttackEffect) bool { return e.Kind == content.EffectRevive }
	for f := range t.sideOf(false) {
		if !t.stateOf(f).down {
			continue
		}
		for _, a := range t.project.Attacks {
			reaches := a.Target == content.OneAlly || a.Target == content.AllAllies
			if reaches && t.self.Knows(a) && a.MP <= t.self.MP && slices.ContainsFunc(a.Effects, revives) {
				return Input{Action: Attack, Attack: a.ID, Target: f.Index + 1}, true
			}
		}
		for _, item := range t.project.Items {
			if item.Revives && Usable(item) && t.Count(item.ID) > 0 {
				return Input{Action: Use, Item: item.ID, Target: f.Index + 1}, true
			}
		}
	}
	return Input{}, false
}
