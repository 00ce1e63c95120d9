package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// firing is one of a monster's events that has run, with the round for one that runs every few.
type firing struct {
	source source
	round  int
}

// beginBattleEvent starts the first event that is due, and reports whether there was one.
func (g *Game) beginBattleEvent() bool {
	b := &g.state.battle
	for i := range b.foes {
		f := &b.foes[i]
		for _, e := range f.monster.Events {
			this := firing{source: source{monster: f.monster.ID, battleEvent: e.ID}}
			if e.Trigger == content.OnEveryFewRounds {
				this.round = b.round
			}
			if f.gone || slices.Contains(f.fired, this) || !g.isDue(f, e) {
				continue
			}
			earlier := func(other firing) bool { return other.source == this.source }
			f.fired = append(slices.DeleteFunc(slices.Clone(f.fired), earlier), this)
			b.caller, b.callerShare = i, 100
			if e.Trigger == content.OnHurt {
				b.callerShare = clamp(e.Below, 1, 100)
			}
			g.begin(this.source, e.Steps)
			return true
		}
	}
	return false
}

// isDue lets no blow, however strong, skip a phase.
func (g *Game) isDue(f *foe, e *content.BattleEvent) bool {
	switch round := g.state.battle.round; e.Trigger {
	case content.OnHurt:
		if f.down {
			return g.transforms(e)
		}
		return g.foeHP(f)*100 < f.stats.HP*clamp(e.Below, 0, 100)
	case content.OnRound:
		return !f.down && round == e.Round
	case content.OnEveryFewRounds:
		return !f.down && round%max(1, e.Round) == 0
	case content.OnDeath:
		return f.down
	}
	return false
}

func (g *Game) transforms(e *content.BattleEvent) bool {
	for s := range g.project.StepsRunBy(e.Steps) {
		if s.Becomes != "" {
			return true
		}
	}
	return false
}

// monsterFor finds the monster that a battle's step names, and reports why if the step cannot run.
func (g *Game) monsterFor(id content.ID[content.Monster]) *content.Monster {
	if !g.InBattle() {
		g.emit(Event{Kind: NeedsBattle, Path: g.StepPath()})
		return nil
	}
	m := g.project.Monsters.Find(id)
	if m == nil {
		g.dangling(string(id))
	}
	return m
}

func (g stepRunner) Summon(id content.ID[content.Monster]) {
	b, m := &g.state.battle, g.monsterFor(id)
	var taken []image.Point
	for i := range b.foes {
		if !b.foes[i].gone {
			taken = append(taken, b.foes[i].place)
		}
	}
	if m == nil || len(taken) >= content.TroopSize {
		return
	}
	index := len(b.foes)
	if index < content.TroopSize {
		b.foes = append(b.foes, foe{})
	} else {
		index = slices.IndexFunc(b.foes, func(f foe) bool { return f.gone })
	}
	b.foes[index] = g.newFoe(m, index, b.distance, content.FreeTroopPlace(taken))
	b.foes[index].acted = true
	event := Event{Kind: Summoned, Name: m.ShownName(), Sprite: m.Sprite, Enemies: g.Enemies(), monster: m}
	g.emitAbout(Fighter{true, index}, event)
}

func (g stepRunner) Transform(id content.ID[content.Monster]) {
	b, m := &g.state.battle, g.monsterFor(id)
	if m == nil {
		return
	}
	f := &b.foes[b.caller]
	left, of := g.foeHP(f), max(1, f.stats.HP)
	if f.down {
		left, of = b.callerShare, 100
	}
	event := Event{Kind: Transformed, To: Fighter{true, b.caller}, Name: m.ShownName(), Sprite: m.Sprite, monster: m, who: f.name}
	f.become(m, b.distance)
	f.wounds, f.down = f.stats.HP-max(1, f.stats.HP*left/of), false
	event.Amount, event.Enemies = g.foeHP(f), g.Enemies()
	g.emit(event)
}
