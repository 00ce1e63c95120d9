package rpg

import "playbench/runtime/content"

// battle is zero outside a battle.
type battle struct {
	monster  content.ID[content.Monster]
	distance int
	wounds   int
	// drawn is the monster's element for as long as its affinity is random.
	drawn content.ID[content.Element]
	kind  battleKind
	// turn counts the monster's turns.
	turn   int
	status [2]Status
	// fell is set from the monster's last wound to the end of that round.
	fell bool
}

// battleKind is what began a battle, which decides what follows it.
type battleKind int

const (
	wildBattle battleKind = iota
	bossBattle
	stagedBattle // by an event
	testBattle
)

// Enemy is the monster in a battle, as the player sees it.
type Enemy struct {
	Monster *content.Monster
	// MonsterStats has the HP that is left.
	MonsterStats
	MaxHP    int
	Distance int
	// Element is empty if the monster has none or the rules hide it.
	Element content.ID[content.Element]
	// Final is set if beating it wins the game.
	Final bool
	// Boss is set if it is a boss cell's or an event's.
	Boss   bool
	Status Status
}

// Enemy returns the monster being fought, or false outside a battle.
func (g *Game) Enemy() (Enemy, bool) {
	if g.state.screen != BattleScreen {
		return Enemy{}, false
	}
	b := &g.state.battle
	e := Enemy{
		Monster: g.monster, MonsterStats: MonsterAt(g.monster, b.distance), Distance: b.distance,
		Status: b.status[monsterSide], Final: g.final(), Boss: b.kind == bossBattle || b.kind == stagedBattle,
	}
	e.MaxHP, e.HP = e.HP, g.monsterHP(e.HP)
	if g.project.Rules.ShowElement {
		e.Element = g.monsterElement()
	}
	return e, true
}

// monsterHP leaves a monster standing when an edit takes its HP below its
// wounds, because the author may be halfway through typing a larger number.
func (g *Game) monsterHP(maxHP int) int {
	return max(maxHP-g.state.battle.wounds, min(maxHP, leastHP(&g.project.Rules)))
}

func (g *Game) monsterElement() content.ID[content.Element] {
	switch g.monster.Affinity {
	case content.AffinityRandom:
		return g.state.battle.drawn
	case content.AffinityFixed:
		return g.monster.Element
	case content.AffinityNone:
	}
	return ""
}

func (g *Game) beginBattle(m *content.Monster, distance int, kind battleKind) {
	g.monster, g.state.screen = m, BattleScreen
	g.state.battle = battle{monster: m.ID, distance: clamp(distance, 0, maxDistance), kind: kind}
	elements := g.project.Elements
	if i := g.chance(forElement).below(len(elements) + 1); i < len(elements) {
		g.state.battle.drawn = elements[i].ID
	}
	g.emit(Event{Kind: BattleBegan, Name: m.ShownName(), Sprite: m.Sprite, monster: m})
}

// final reports whether winning the battle wins the game.
func (g *Game) final() bool {
	kind := g.state.battle.kind
	return kind == testBattle || kind == bossBattle && g.eventAt(g.state.at, content.OnVictory) == nil
}

func (g *Game) leaveBattle() { g.monster, g.state.battle, g.state.screen = nil, battle{}, MapScreen }

func (g *Game) winBattle() {
	g.emit(Event{Kind: MonsterFell, Name: g.monster.ShownName()})
	stats, kind, final := MonsterAt(g.monster, g.state.battle.distance), g.state.battle.kind, g.final()
	g.leaveBattle()
	g.add(content.StatGold, stats.Gold)
	g.add(content.StatExp, stats.Exp)
	switch {
	case final:
		g.end(true)
	case kind == stagedBattle:
		g.takeBranch(0)
	default:
		if kind == bossBattle {
			g.spend()
		}
		if e := g.eventAt(g.state.at, content.OnVictory); e != nil {
			g.queue(e)
		}
	}
}

// fall ends the game, unless an event has steps for losing this battle. The hero then has 1 HP.
func (g *Game) fall(h Hero) {
	if g.state.battle.kind != stagedBattle || len(g.step().Branch(1)) == 0 {
		g.end(false)
		return
	}
	g.emit(Event{Kind: HeroFell})
	g.leaveBattle()
	g.state.progress.wounds = h.MaxHP - 1
	g.takeBranch(1)
}
