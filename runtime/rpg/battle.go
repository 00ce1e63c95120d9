package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

// battle is zero outside a battle.
type battle struct {
	against  content.Foes
	foes     []foe
	distance int
	kind     battleKind
	// round counts from 1, and turn counts the turns of all the monsters.
	round, turn int
	// actor is the place of the hero whose input the battle waits for.
	actor int
	// waiting is set until that input, so that an edit lets nobody else act first.
	waiting bool
	// base is the height of the stack of events under the battle's own.
	base int
	// caller is the monster whose event is running, and callerShare the percent of HP that it would come back with.
	caller, callerShare int
	// These are the rewards of the monsters that have gone. Clones share drops.
	gold, exp int
	drops     []content.ID[content.Item]
}

// foe is a monster in a battle.
type foe struct {
	monster *content.Monster
	first   content.ID[content.Monster]
	name    *content.Text
	stats   MonsterStats
	place   image.Point
	wounds  int
	// drawn is its element for as long as its affinity is random.
	drawn content.ID[content.Element]
	turns int
	// gone is set once it has fallen and its events have run.
	gone bool
	// fired is never changed in place, so clones share it.
	fired []firing
	fighterState
}

func (f *foe) become(m *content.Monster, distance int) {
	f.monster, f.name, f.stats = m, new(m.ShownName()), MonsterAt(m, distance)
}

// battleKind is what began a battle, which decides what follows it.
type battleKind int

const (
	wildBattle battleKind = iota
	bossBattle
	stagedBattle // by an event
	testBattle
	randomBattle // by steps in a region
)

// Enemy is a monster in a battle, as the player sees it.
type Enemy struct {
	Monster *content.Monster
	// First is the monster that it came as.
	First content.ID[content.Monster]
	// MonsterStats has the HP that is left.
	MonsterStats
	MaxHP    int
	Distance int
	// Place is where it stands, as in [content.TroopMember].
	Place image.Point
	// Element is empty if the monster has none or the rules hide it.
	Element content.ID[content.Element]
	// Final is set if winning the battle wins the game.
	Final bool
	// Boss is set in a boss cell's battle or an event's.
	Boss bool
	// Gone is set once it has fallen for good.
	Gone bool
}

// InBattle reports whether a battle is on. Its events may have another screen up.
func (g *Game) InBattle() bool { return len(g.state.battle.foes) > 0 && g.state.outcome == Playing }

// Enemies lists the monsters of the battle. One that has gone keeps its place until another is called into it.
func (g *Game) Enemies() (all []Enemy) {
	if g.InBattle() {
		for i := range g.state.battle.foes {
			all = append(all, g.enemy(i))
		}
	}
	return all
}

// Enemy returns the first monster that has not gone, or false outside a battle.
func (g *Game) Enemy() (Enemy, bool) {
	if !g.InBattle() {
		return Enemy{}, false
	}
	return g.enemy(max(0, slices.IndexFunc(g.state.battle.foes, func(f foe) bool { return !f.gone }))), true
}

func (g *Game) enemy(i int) Enemy {
	b := &g.state.battle
	f := &b.foes[i]
	e := Enemy{
		Monster: f.monster, MonsterStats: f.stats, MaxHP: f.stats.HP, Distance: b.distance, Place: f.place,
		Final: g.final(), Boss: b.kind == bossBattle || b.kind == stagedBattle, Gone: f.gone, First: f.first,
	}
	e.HP = g.foeHP(f)
	if g.project.Rules.ShowElement {
		e.Element = f.element()
	}
	return e
}

// Troop is the troop being fought. It is empty if the battle began with one monster.
func (g *Game) Troop() content.ID[content.Troop] {
	if against := g.state.battle.against; against.Against == content.AgainstTroop {
		return against.Troop
	}
	return ""
}

// foeHP leaves a monster standing when an edit takes its HP below its
// wounds, because the author may be halfway through typing a larger number.
func (g *Game) foeHP(f *foe) int {
	if f.gone {
		return 0
	}
	return max(f.stats.HP-f.wounds, min(f.stats.HP, leastHP(&g.project.Rules)))
}

func (f *foe) element() content.ID[content.Element] {
	switch f.monster.Affinity {
	case content.AffinityRandom:
		return f.drawn
	case content.AffinityFixed:
		return f.monster.Element
	case content.AffinityNone:
	}
	return ""
}

// newFoe makes the monster for a place in the battle's list.
func (g *Game) newFoe(m *content.Monster, index, distance int, place image.Point) foe {
	f := foe{first: m.ID, place: place}
	f.become(m, distance)
	elements := g.project.Elements
	if i := (Fighter{true, index}).salt(g.chance(forElement)).below(len(elements) + 1); i < len(elements) {
		f.drawn = elements[i].ID
	}
	return f
}

// lineUp makes the monsters of a battle. If it returns none, missing is the id that names nothing.
func (g *Game) lineUp(against content.Foes, distance int) (foes []foe, missing string) {
	for i, member := range g.project.LineUp(against) {
		m := g.project.Monsters.Find(member.Monster)
		if m == nil {
			return nil, string(member.Monster)
		}
		foes = append(foes, g.newFoe(m, i, distance, image.Pt(member.X, member.Y)))
	}
	return foes, string(against.Troop)
}

// beginBattle reports what the project lacks, if it cannot begin.
func (g *Game) beginBattle(against content.Foes, distance int, kind battleKind) {
	s := &g.state
	distance = clamp(distance, 0, maxDistance)
	foes, missing := g.lineUp(against, distance)
	if len(foes) == 0 {
		g.dangling(missing)
		return
	}
	s.screen = BattleScreen
	s.battle = battle{against: against, foes: foes, distance: distance, kind: kind, round: 1, base: len(s.frames)}
	first := foes[0].monster
	event := Event{Kind: BattleBegan, Name: first.ShownName(), Sprite: first.Sprite, Enemies: g.Enemies(), monster: first}
	if troop := g.project.Troops.Find(g.Troop()); troop != nil {
		event.Name = troop.ShownName()
	}
	g.emit(event)
}

// final reports whether winning the battle wins the game.
func (g *Game) final() bool {
	kind := g.state.battle.kind
	return kind == testBattle || kind == bossBattle && g.eventFrom(g.state.at, content.OnVictory) == nil
}

// leaveBattle ends the battle's events and states. Fallen heroes get up with 1 HP.
func (g *Game) leaveBattle() {
	s := &g.state
	g.stopEvents()
	s.battle, s.screen = battle{}, MapScreen
	for i := range s.members {
		m := &s.members[i]
		if m.down && m.own != nil {
			g.getUp(m, 1)
		}
		m.fighterState = fighterState{}
	}
}

// removeFoe takes a fallen monster out of the battle, and keeps its rewards.
func (g *Game) removeFoe(who Fighter) {
	b := &g.state.battle
	f := &b.foes[who.Index]
	f.gone = true
	b.gold, b.exp = bounded(b.gold+f.stats.Gold), bounded(b.exp+f.stats.Exp)
	for i, drop := range f.monster.Drops {
		if g.roll(forDrop).ints(who.Index, i).below(100) < drop.Chance {
			b.drops = append(slices.Clip(b.drops), drop.Item)
		}
	}
	g.emitAbout(who, Event{Kind: MonsterFell, Name: *f.name})
}

func (g *Game) winBattle() {
	won, final := g.state.battle, g.final()
	g.leaveBattle()
	g.emit(Event{Kind: BattleWon})
	g.addGold(won.gold)
	g.shareExp(won.exp)
	for _, item := range won.drops {
		stepRunner{g}.Give(item, 1)
	}
	switch {
	case g.state.outcome != Playing:
	case final:
		g.end(true)
	case won.kind == stagedBattle:
		g.takeBranch(0)
	case won.kind != randomBattle:
		if won.kind == bossBattle {
			g.spend()
		}
		if e := g.eventFrom(g.state.at, content.OnVictory); e != nil {
			g.queue(e)
		}
	}
}

// heroFell ends the game with the last hero, unless an event has steps for losing this battle.
func (g *Game) heroFell(place int) {
	if g.anyStands(false) {
		g.member(place).fighterState = fighterState{down: true}
		g.emitAbout(Fighter{Index: place}, Event{Kind: MemberFell})
		return
	}
	if g.state.battle.kind == stagedBattle {
		g.stopEvents()
	}
	if g.state.battle.kind != stagedBattle || len(g.step().Branch(1)) == 0 {
		g.end(false)
		return
	}
	g.emit(Event{Kind: HeroFell})
	g.leaveBattle()
	g.takeBranch(1)
}
