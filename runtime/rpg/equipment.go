package rpg

import (
	"iter"
	"slices"

	"playbench/runtime/content"
)

// Worn is what the hero at a place in the party wears in a slot, or nil.
func (g *Game) Worn(place int, slot content.Slot) *content.Item {
	for item := range g.gear(g.member(place)) {
		if item.Equipment.Slot == slot {
			return item
		}
	}
	return nil
}

// gear yields what a hero wears, one item to a slot, as far as edits have left it fit to wear.
func (g *Game) gear(m *member) iter.Seq[*content.Item] {
	return func(yield func(*content.Item) bool) {
		filled := make([]content.Slot, 0, 3)
		for _, id := range m.worn {
			item := g.project.Items.Find(id)
			if item == nil || item.Equipment == nil || slices.Contains(filled, item.Equipment.Slot) || g.Count(id) == 0 {
				continue
			}
			filled = append(filled, item.Equipment.Slot)
			if !yield(item) {
				return
			}
		}
	}
}

// equipped is a hero's progress with what is worn added.
func (g *Game) equipped(m *member) progress {
	p := m.progress
	if len(m.worn) == 0 {
		return p
	}
	for item := range g.gear(m) {
		e := item.Equipment
		p.attack, p.defense = p.attack+signed(e.Attack), p.defense+signed(e.Defense)
		p.magic, p.speed = p.magic+signed(e.Magic), p.speed+signed(e.Speed)
		p.maxHP, p.maxMP = p.maxHP+signed(e.MaxHP), p.maxMP+signed(e.MaxMP)
	}
	return p
}

// Spare is how many of an item nobody wears.
func (g *Game) Spare(item content.ID[content.Item]) int {
	spare := g.Count(item)
	for i := range g.state.members {
		if g.state.members[i].worn.has(item) {
			spare--
		}
	}
	return spare
}

// unwear takes an item off the last of those who wear it, until there are some to spare.
func (g *Game) unwear(item content.ID[content.Item], spare int) {
	for i := len(g.state.members) - 1; i >= 0 && g.Spare(item) < spare; i-- {
		m := &g.state.members[i]
		m.worn = m.worn.with(item, false)
	}
}

// CanWear reports whether an item is equipment for the hero at a place in the party.
func (g *Game) CanWear(place int, item *content.Item) bool {
	return item.Equipment != nil && item.Equipment.Include(g.member(place).id)
}

// toggle puts an item on a hero in place of another, or takes it off. With none
// to spare it comes from someone else. HP and MP never rise by it.
func (g *Game) toggle(place int, item *content.Item) {
	m, before, old := g.member(place), g.hero(place), g.Worn(place, item.Equipment.Slot)
	if old != nil {
		m.worn = m.worn.with(old.ID, false)
	}
	event := Event{Kind: TookOff, Name: item.ShownName(), Sprite: item.Sprite}
	if old != item {
		g.unwear(item.ID, 1)
		m.worn, event.Kind = m.worn.with(item.ID, true), PutOn
	}
	after := g.hero(place)
	m.wounds, m.mpSpent = max(0, after.MaxHP-before.HP), max(0, after.MaxMP-before.MP)
	g.emitAbout(Fighter{Index: place}, event)
}

func (g *Game) hasFreeSlotFor(place int, item *content.Item) bool {
	return g.CanWear(place, item) && g.Worn(place, item.Equipment.Slot) == nil && g.Spare(item.ID) > 0
}

func (g *Game) wearStartingEquipment(place int) {
	m := g.member(place)
	for i := range m.own.Items {
		if item := g.project.Items.Find(m.own.Items[i].Item); item != nil && g.hasFreeSlotFor(place, item) {
			m.worn = m.worn.with(item.ID, true)
		}
	}
}
