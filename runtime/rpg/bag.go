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

func (g *Game) setCarried(item content.ID[content.Item], count int) {
	g.state.bag.set(item, clamp(count, 0, MaxCount)-g.carriedAtStart(item))
	if count <= 0 {
		g.state.worn = g.state.worn.with(item, false)
	}
}

// receive uses an instant item and bags any other. Equipment goes on if its slot is free.
func (g *Game) receive(item *content.Item, count int) {
	if item.UsedAtOnce() {
		for range count {
			g.apply(item.Effects)
		}
		return
	}
	g.setCarried(item.ID, g.Count(item.ID)+count)
	if g.hasFreeSlotFor(item) {
		g.toggle(item)
	}
}

// Usable reports whether using an item uses it up, unlike equipment or a key.
func Usable(item *content.Item) bool {
	return item.Equipment == nil && (len(item.Effects) > 0 || item.Cures)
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

// use costs a turn in a battle, unless the hero has none of the item or it does nothing.
func (g *Game) use(id content.ID[content.Item]) error {
	item := g.project.Items.Find(id)
	if item == nil {
		return errNoItem(id)
	}
	if g.Count(id) == 0 {
		g.emit(Event{Kind: LackedItem, Name: item.ShownName()})
		return nil
	}
	if !Usable(item) && item.Equipment == nil {
		g.emit(Event{Kind: Useless, Name: item.ShownName()})
		return nil
	}
	if g.WouldWaste(item) {
		g.emit(Event{Kind: NoEffect, Name: item.ShownName()})
		return nil
	}
	if g.state.screen == BattleScreen {
		g.beginTurn(heroSide)
	}
	if item.Equipment != nil {
		g.toggle(item)
	} else {
		g.consume(item)
	}
	if g.state.screen == BattleScreen {
		g.finishRound()
	}
	return nil
}

// WouldWaste reports whether the rules refuse to use up an item now, because it would change nothing.
func (g *Game) WouldWaste(item *content.Item) bool {
	cures := item.Cures && g.HeroStatus().PoisonTurns > 0
	return !g.project.Rules.WasteItems && Usable(item) && !cures && !g.affectedBy(item.Effects)
}

// affectedBy reports whether some effects would leave the hero any different.
func (g *Game) affectedBy(effects []content.Effect) bool {
	trial := g.Clone()
	trial.apply(effects)
	return trial.Hero() != g.Hero() || trial.state.screen != g.state.screen
}

func (g *Game) consume(item *content.Item) {
	g.setCarried(item.ID, g.Count(item.ID)-1)
	g.emit(Event{Kind: UsedItem, Name: item.ShownName(), Sprite: item.Sprite})
	if status := &g.state.battle.status[heroSide]; item.Cures && status.PoisonTurns > 0 {
		status.PoisonTurns = 0
		g.emit(Event{Kind: Cured, OnHero: true})
	}
	g.apply(item.Effects)
}
