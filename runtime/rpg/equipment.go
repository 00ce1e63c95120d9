package rpg

import "playbench/runtime/content"

// Worn is what the hero wears in a slot, or nil.
func (g *Game) Worn(slot content.Slot) *content.Item {
	for _, id := range g.state.worn {
		item := g.project.Items.Find(id)
		if item != nil && item.Equipment != nil && item.Equipment.Slot == slot && g.Count(id) > 0 {
			return item
		}
	}
	return nil
}

// equipped is the hero's progress with what is worn added.
func (g *Game) equipped() progress {
	p := g.state.progress
	for _, slot := range content.Slot("").Options() {
		if item := g.Worn(slot); item != nil {
			e := item.Equipment
			p.attack, p.defense = p.attack+signed(e.Attack), p.defense+signed(e.Defense)
			p.maxHP, p.maxMP = p.maxHP+signed(e.MaxHP), p.maxMP+signed(e.MaxMP)
		}
	}
	return p
}

// toggle puts an item on in place of another, or takes it off. HP and MP never rise by it.
func (g *Game) toggle(item *content.Item) {
	s, before, old := &g.state, g.Hero(), g.Worn(item.Equipment.Slot)
	if old != nil {
		s.worn = s.worn.with(old.ID, false)
	}
	event := Event{Kind: TookOff, Name: item.ShownName(), Sprite: item.Sprite}
	if old != item {
		s.worn, event.Kind = s.worn.with(item.ID, true), PutOn
	}
	after := g.Hero()
	s.progress.wounds, s.progress.mpSpent = max(0, after.MaxHP-before.HP), max(0, after.MaxMP-before.MP)
	g.emit(event)
}

func (g *Game) hasFreeSlotFor(item *content.Item) bool {
	return item.Equipment != nil && g.Worn(item.Equipment.Slot) == nil
}

func (g *Game) wearStartingEquipment() {
	for i := range g.project.Hero.Items {
		if item := g.project.Items.Find(g.project.Hero.Items[i].Item); item != nil && g.hasFreeSlotFor(item) {
			g.state.worn = g.state.worn.with(item.ID, true)
		}
	}
}
