package rules

import (
	"image"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Book holds every kind that one fight can meet.
type Book struct {
	Hero   *Kind
	Dash   Action
	Phases []*Kind // as listed
	Waves  []Wave

	project *content.Project
	boss    *content.Boss
	factor  func(*content.Phase) content.Factor
	ranks   Ranks
	kinds   map[Key]*Kind
}

// Wave is a content.Wave whose unit exists.
type Wave struct {
	Kind               *Kind
	From, Until, Every content.Ticks
	Count              int
}

// New makes the book of a boss that has a hero and whose numbers are in range.
// It asks for the factors only until the last call to Kind.
func New(p *content.Project, boss *content.Boss, ranks Ranks, factor func(*content.Phase) content.Factor) *Book {
	b := &Book{project: p, boss: boss, ranks: ranks, factor: factor, kinds: map[Key]*Kind{}}
	b.Hero = b.Kind(Key{})
	hero := p.BossHero
	b.Dash = Action{Verb: Dash, Evades: true, Reach: Length(hero.DashDistance), Duration: max(1, content.TicksOf(hero.DashTime))}
	for _, phase := range boss.Phases[:min(len(boss.Phases), content.MaxPhases)] {
		if kind := b.Kind(Key{Phase: phase.ID}); phase.ID != "" && !slices.Contains(b.Phases, kind) {
			b.Phases = append(b.Phases, kind)
		}
	}
	for _, w := range boss.Waves {
		key := Key{Unit: w.Unit}
		if i := slices.IndexFunc(boss.Phases, func(p *content.Phase) bool { return p.Minion == w.Unit }); i >= 0 {
			key.Phase = boss.Phases[i].ID
		}
		if kind := b.Kind(key); w.Unit != "" && kind != nil {
			b.Waves = append(b.Waves, Wave{kind, content.TicksOf(w.From), content.TicksOf(w.Until), max(1, content.TicksOf(w.Every)), w.Count})
		}
	}
	return b
}

// Kind returns the kind that a key names, or nil if its content is gone. It
// may add to the book, so call it only before the book is shared.
func (b *Book) Kind(key Key) *Kind {
	if kind, known := b.kinds[key]; known {
		return kind
	}
	m := maker{book: b, kind: &Kind{Key: key}, factor: content.Unscaled, damage: hundred, cooldown: hundred}
	phase, unit := b.boss.Phases.Find(key.Phase), b.project.Units.Find(key.Unit)
	if phase != nil {
		m.factor = b.factor(phase)
	}
	b.kinds[key] = m.kind // Before its skills, which may summon it.
	switch {
	case key == Key{}:
		m.hero(b.project.BossHero)
	case key.Unit == "" && phase != nil:
		m.phase(phase)
	case unit != nil && key.Mad && unit.Mad == nil:
		b.kinds[key] = b.Kind(Key{Phase: key.Phase, Unit: key.Unit})
	case unit != nil:
		m.unit(unit)
	default:
		b.kinds[key] = nil
	}
	return b.kinds[key]
}

// Action returns this book's version of an action of another book, or nil.
func (b *Book) Action(old *Action) *Action {
	if kind := b.Kind(old.Kind.Key); kind != nil {
		if i := kind.SkillIndex(old.Skill); i >= 0 && old.Index < len(kind.Skills[i].Actions) {
			if action := &kind.Skills[i].Actions[old.Index]; action.Verb == old.Verb {
				return action
			}
		}
	}
	return nil
}

// SkillIndex is the position of a skill among the kind's, or -1.
func (k *Kind) SkillIndex(id content.ID[content.Skill]) int {
	for i := range k.Skills {
		if k.Skills[i].ID == id {
			return i
		}
	}
	return -1
}

// Entrances returns the spawn cells that lead to the hero's start, whether any
// other is walled in, and the boss's cell: its own, or else a spawn cell, or else the start.
func Entrances(m *content.Map) (spawns []image.Point, walledIn bool, boss image.Point) {
	reachable := m.Reachable()
	cutOff := func(p image.Point) bool {
		walledIn = walledIn || !reachable(p)
		return !reachable(p)
	}
	spawns = slices.DeleteFunc(m.Find(content.CellSpawn), cutOff)
	places := slices.Concat(slices.DeleteFunc(m.Find(content.CellBoss), cutOff), spawns, []image.Point{m.Start.Point()})
	return spawns, walledIn, places[0]
}

// Length converts a distance in p.
func Length(p content.Decimal) plane.Length {
	return plane.Length(p) * plane.P / plane.Length(content.One)
}
