package rpg

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// SetProject carries the run on in edited content. If that leaves it no
// sensible way on, the error is the reason to restart, and g is unchanged.
func (g *Game) SetProject(p *content.Project) error {
	next := g.Clone()
	next.project = p
	if err := next.followMap(g); err != nil {
		return err
	}
	if err := next.followBattle(g); err != nil {
		return err
	}
	next.followGoods(g)
	*g = *next
	return nil
}

// follow finds an entry again after an edit. One that is gone was renamed if a
// newcomer stands at its place in a list of the same length.
func follow[T any](before, after content.List[T], id content.ID[T], idOf func(*T) content.ID[T]) *T {
	if entry := after.Find(id); entry != nil || len(before) != len(after) {
		return entry
	}
	for i, entry := range before {
		if idOf(entry) == id && before.Find(idOf(after[i])) == nil {
			return after[i]
		}
	}
	return nil
}

func mapID(m *content.Map) content.ID[content.Map]             { return m.ID }
func monsterID(m *content.Monster) content.ID[content.Monster] { return m.ID }
func elementID(e *content.Element) content.ID[content.Element] { return e.ID }
func shopID(s *content.Shop) content.ID[content.Shop]          { return s.ID }
func itemID(i *content.Item) content.ID[content.Item]          { return i.ID }

func (g *Game) followMap(old *Game) error {
	if old.grid == nil {
		return nil
	}
	s := &g.state
	if g.grid = follow(old.project.Maps, g.project.Maps, s.mapID, mapID); g.grid == nil {
		return locale.M("rpg.restart.map", locale.Wording("Name", NameOf(&old.grid.Entry)))
	}
	if g.grid == old.grid {
		return nil
	}
	// Resizing from the top or the left moves every cell, and the start with them.
	var shift image.Point
	if g.grid.Cells.Size() != old.grid.Cells.Size() {
		shift = g.grid.Start.Point().Sub(old.grid.Start.Point())
	}
	s.mapID, s.at = g.grid.ID, s.at.Add(shift)
	if !s.at.In(g.grid.Cells.Bounds()) {
		return locale.M("rpg.restart.off-map")
	}
	if !walkable(g.grid, s.at) {
		return locale.M("rpg.restart.wall")
	}
	g.followCells(old, shift)
	return nil
}

// followCells moves what the run knows of each cell. A cell that the author
// has repainted, or given another monster or table, will fire again.
func (g *Game) followCells(old *Game, shift image.Point) {
	s, bounds := &g.state, g.grid.Cells.Bounds()
	if bounds != old.grid.Cells.Bounds() {
		s.visited = nil
		for cell := range old.state.visited.all() {
			if to := cell.Add(shift); to.In(bounds) {
				s.visited.add(to)
			}
		}
	}
	s.spent = nil
	clear(s.repeats)
	for cell := range old.state.spent.all() {
		to := cell.Add(shift)
		if g.grid.Cells.At(to) == old.grid.Cells.At(cell) && objectAt(g.grid, to) == objectAt(old.grid, cell) {
			s.spent.add(to)
			if n := old.state.repeats[cell]; n > 0 {
				s.repeats[to] = n
			}
		}
	}
}

func (g *Game) followBattle(old *Game) error {
	if g.state.screen != BattleScreen {
		return nil
	}
	b := &g.state.battle
	if g.monster = follow(old.project.Monsters, g.project.Monsters, b.monster, monsterID); g.monster == nil {
		return locale.M("rpg.restart.monster", locale.Wording("Name", NameOf(&old.monster.Entry)))
	}
	b.monster = g.monster.ID
	if g.grid != nil {
		b.distance = clamp(g.grid.Difficulty(g.state.at), 0, maxDistance)
	}
	if element := follow(old.project.Elements, g.project.Elements, b.drawn, elementID); element != nil {
		b.drawn = element.ID
	} else {
		b.drawn = ""
	}
	return nil
}

// followGoods keeps the bag and the shops' stock through a rename. The count of
// a deleted item stays too, for an undo to bring back.
func (g *Game) followGoods(old *Game) {
	s := &g.state
	followItem := func(id *content.ID[content.Item]) {
		if item := follow(old.project.Items, g.project.Items, *id, itemID); item != nil {
			*id = item.ID
		}
	}
	for i := range s.bag {
		followItem(&s.bag[i].key)
	}
	for i := range s.sold {
		from := &s.sold[i].key
		followItem(&from.item)
		if shop := follow(old.project.Shops, g.project.Shops, from.shop, shopID); shop != nil {
			from.shop = shop.ID
		}
	}
	if s.screen == ShopScreen {
		if g.shop = follow(old.project.Shops, g.project.Shops, s.shopID, shopID); g.shop != nil {
			s.shopID = g.shop.ID
		} else {
			g.leaveShop()
		}
	}
}
