package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Carried is a number of one item in the hero's bag.
type Carried struct {
	Item  content.ID[content.Item] `json:"item"`
	Count int                      `json:"count"`
}

// Bag lists what the hero carries, in the order of the project's items.
func (g *Game) Bag() []Carried {
	var bag []Carried
	for _, item := range g.project.Items {
		if count := g.Count(item.ID); count > 0 {
			bag = append(bag, Carried{item.ID, count})
		}
	}
	return bag
}

func (g *Game) carriedAtStart(item content.ID[content.Item]) (count int) {
	for i := range g.state.members {
		m := &g.state.members[i]
		for j := 0; m.met() && j < len(m.own.Items); j++ {
			if c := &m.own.Items[j]; c.Item == item {
				count += bounded(c.Count)
			}
		}
	}
	return min(count, MaxCount)
}

// Count is how many of an item the hero carries.
func (g *Game) Count(item content.ID[content.Item]) int {
	return clamp(g.carriedAtStart(item)+g.state.bag.of(item), 0, MaxCount)
}

func (g *Game) setCarried(item content.ID[content.Item], count int) {
	g.state.bag.set(item, clamp(count, 0, MaxCount)-g.carriedAtStart(item))
	g.unwear(item, 0)
}

// receive uses an instant item on everyone, and bags any other. Equipment goes on whoever has its slot free.
func (g *Game) receive(item *content.Item, count int) {
	if item.UsedAtOnce() {
		for range count {
			g.apply(item.Effects, g.everyone())
		}
		return
	}
	g.setCarried(item.ID, g.Count(item.ID)+count)
	for place := range g.party {
		if g.hasFreeSlotFor(place, item) {
			g.toggle(place, item)
		}
	}
}

// Usable reports whether using an item uses it up, unlike equipment or a key.
func Usable(item *content.Item) bool {
	return item.Equipment == nil && (len(item.Effects) > 0 || item.Cures || item.Revives)
}

func errNoItem(id content.ID[content.Item]) error {
	return locale.M("rpg.no-item", locale.String("ID", string(id)))
}

func (g *Game) setCount(id content.ID[content.Item], count int) error {
	if g.project.Items.Find(id) == nil {
		return errNoItem(id)
	}
	g.setCarried(id, count)
	return nil
}

// use costs a turn in a battle, unless the party has none of the item or it does nothing.
// With no target it is for the hero whose turn it is, or the leader.
func (g *Game) use(id content.ID[content.Item], target int) error {
	item := g.project.Items.Find(id)
	if item == nil {
		return errNoItem(id)
	}
	place, err := placeOf(target, g.everyone().end, g.Actor())
	if err != nil {
		return err
	}
	do := func() { g.consume(item, place) }
	if item.Equipment != nil {
		do = func() { g.toggle(place, item) }
	}
	switch {
	case g.Count(id) == 0:
		g.emit(Event{Kind: LackedItem, Name: item.ShownName()})
	case !Usable(item) && item.Equipment == nil:
		g.emit(Event{Kind: Useless, Name: item.ShownName()})
	case g.WouldWaste(item, place):
		g.emit(Event{Kind: NoEffect, Name: item.ShownName()})
	case g.InBattle():
		g.takeTurn(do)
	default:
		do()
	}
	return nil
}

// WouldWaste reports whether the rules refuse to use an item on a hero now, because it would change nothing.
func (g *Game) WouldWaste(item *content.Item, place int) bool {
	if item.Equipment != nil {
		return !g.CanWear(place, item)
	}
	return !g.project.Rules.WasteItems && Usable(item) && !g.changedBy(func(trial *Game) { trial.benefit(item, place) })
}

// changedBy reports whether doing something would leave the party any different.
func (g *Game) changedBy(do func(trial *Game)) bool {
	trial := g.Clone()
	do(trial)
	return len(trial.events) > 0
}

func (g *Game) consume(item *content.Item, place int) {
	g.setCarried(item.ID, g.Count(item.ID)-1)
	event := Event{Kind: UsedItem, By: Fighter{Index: g.Actor()}, Name: item.ShownName(), Sprite: item.Sprite}
	g.emitAbout(Fighter{Index: place}, event)
	g.benefit(item, place)
}

// benefit does what an item does, for a hero or for all.
func (g *Game) benefit(item *content.Item, place int) {
	to := onePlace(place)
	if item.ForAll {
		to = g.everyone()
	}
	for place := to.first; place < to.end; place++ {
		if item.Revives && g.member(place).down {
			g.revive(place, 1)
		}
		if item.Cures {
			g.endStates(Fighter{Index: place}, harmful)
		}
	}
	g.apply(item.Effects, to)
}
