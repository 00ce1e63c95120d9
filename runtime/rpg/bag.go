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
	for i := range g.project.Hero.Items {
		if c := &g.project.Hero.Items[i]; c.Item == item {
			count += bounded(c.Count)
		}
	}
	return min(count, MaxCount)
}

// Count is how many of an item the hero carries.
func (g *Game) Count(item content.ID[content.Item]) int {
	return clamp(g.carriedAtStart(item)+g.state.bag.of(item), 0, MaxCount)
}

func (g *Game) carry(item content.ID[content.Item], count int) {
	g.state.bag.set(item, clamp(count, 0, MaxCount)-g.carriedAtStart(item))
}

func errNoItem(id content.ID[content.Item]) error {
	return locale.M("rpg.no-item", locale.String("ID", string(id)))
}

func (g *Game) setCount(id content.ID[content.Item], count int) error {
	if g.project.Items.Find(id) == nil {
		return errNoItem(id)
	}
	g.carry(id, count)
	return nil
}

// use costs a turn in a battle, unless the hero has none of the item.
func (g *Game) use(id content.ID[content.Item]) error {
	item := g.project.Items.Find(id)
	if item == nil {
		return errNoItem(id)
	}
	count := g.Count(id)
	if count == 0 {
		g.emit(Event{Kind: LackedItem, Name: NameOf(&item.Entry)})
		return nil
	}
	g.carry(id, count-1)
	g.emit(Event{Kind: UsedItem, Name: NameOf(&item.Entry), Sprite: item.Sprite})
	g.apply(item.Effects)
	if g.state.screen == BattleScreen {
		g.strikeBack(MonsterAt(g.monster, g.state.battle.distance))
	}
	return nil
}
