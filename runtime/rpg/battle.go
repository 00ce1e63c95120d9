package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// battle is zero outside a battle.
type battle struct {
	monster  content.ID[content.Monster]
	distance int
	wounds   int
	// drawn is the monster's element for as long as its affinity is random.
	drawn content.ID[content.Element]
	// final is set if winning wins the game.
	final bool
}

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
}

// Enemy returns the monster being fought, or false outside a battle.
func (g *Game) Enemy() (Enemy, bool) {
	if g.state.screen != BattleScreen {
		return Enemy{}, false
	}
	b := &g.state.battle
	e := Enemy{Monster: g.monster, MonsterStats: MonsterAt(g.monster, b.distance), Distance: b.distance, Final: b.final}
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
	default:
		return ""
	}
}

func (g *Game) beginBattle(m *content.Monster, distance int, final bool) {
	g.monster, g.state.screen = m, BattleScreen
	g.state.battle = battle{monster: m.ID, distance: clamp(distance, 0, maxDistance), final: final}
	elements := g.project.Elements
	if i := g.chance(forElement).below(len(elements) + 1); i < len(elements) {
		g.state.battle.drawn = elements[i].ID
	}
	g.emit(Event{Kind: BattleBegan, Name: NameOf(&m.Entry), Sprite: m.Sprite})
}

func (g *Game) attack(id content.ID[content.Attack]) error {
	a := g.project.Attacks.Find(id)
	if a == nil {
		return locale.M("rpg.no-attack", locale.String("ID", string(id)))
	}
	hero, b := g.Hero(), &g.state.battle
	stats := MonsterAt(g.monster, b.distance)
	if hero.MP < a.MP {
		g.emit(Event{Kind: LackedMP, Name: NameOf(&a.Entry)})
		g.strikeBack(stats)
		return nil
	}
	if a.MP > 0 {
		g.state.progress.mpSpent = hero.MaxMP - hero.MP + a.MP
	}
	element := g.monsterElement()
	dealt := damage(power(g.project, hero.Attack, a, element), stats.Defense)
	left := g.monsterHP(stats.HP) - dealt
	b.wounds = stats.HP - left
	g.emit(Event{
		Kind: HeroStruck, Name: NameOf(&a.Entry), Sprite: a.Sprite, Amount: dealt,
		Effective: chart(g.project, a.Element, element) > content.One,
	})

	fell := left < leastHP(&g.project.Rules)
	if !fell || g.project.Rules.DyingBlow {
		g.strikeBack(stats)
	}
	if fell && g.state.outcome == Playing {
		g.winBattle(stats)
	}
	return nil
}

func (g *Game) strikeBack(stats MonsterStats) {
	hero := g.Hero()
	dealt := damage(stats.Attack, hero.Defense)
	g.emit(Event{Kind: MonsterStruck, Name: NameOf(&g.monster.Entry), Amount: dealt})
	g.setHP(hero, hero.HP-dealt)
}

func (g *Game) winBattle(stats MonsterStats) {
	g.emit(Event{Kind: MonsterFell, Name: NameOf(&g.monster.Entry)})
	final := g.state.battle.final
	g.monster, g.state.battle, g.state.screen = nil, battle{}, MapScreen
	g.add(content.StatGold, stats.Gold)
	g.add(content.StatExp, stats.Exp)
	if final {
		g.end(Won)
	}
}
