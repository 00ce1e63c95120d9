package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// SetProject carries the run on in edited content. If that leaves it no
// sensible way on, the error is the reason to restart, and g is unchanged.
func (g *Game) SetProject(p *content.Project) error {
	next := g.Clone()
	next.project = p
	for _, part := range [...]func(*Game) error{next.followStory, next.followMaps, next.followBattle, next.followFight} {
		if err := part(g); err != nil {
			return err
		}
	}
	next.followGoods(g)
	next.run() // An event goes on after a shop that is gone.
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

func mapID(m *content.Map) content.ID[content.Map]                    { return m.ID }
func monsterID(m *content.Monster) content.ID[content.Monster]        { return m.ID }
func elementID(e *content.Element) content.ID[content.Element]        { return e.ID }
func shopID(s *content.Shop) content.ID[content.Shop]                 { return s.ID }
func flagID(f *content.Flag) content.ID[content.Flag]                 { return f.ID }
func eventID(e *content.Event) content.ID[content.Event]              { return e.ID }
func bossID(b *content.Boss) content.ID[content.Boss]                 { return b.ID }
func sharedID(e *content.SharedEvent) content.ID[content.SharedEvent] { return e.ID }
func itemID(i *content.Item) content.ID[content.Item]                 { return i.ID }

// shiftOf is how far a map's cells have moved. Resizing from the top or the
// left moves every cell, and the start with them.
func shiftOf(oldSize, oldStart image.Point, m *content.Map) image.Point {
	if m.Cells.Size() == oldSize {
		return image.Point{}
	}
	return m.Start.Point().Sub(oldStart)
}

func (g *Game) followMaps(old *Game) error {
	if old.grid == nil {
		return nil
	}
	s := &g.state
	m := follow(old.project.Maps, g.project.Maps, s.mapID, mapID)
	if m == nil {
		return locale.M("rpg.restart.map", locale.Wording("Name", old.grid.ShownName()))
	}
	s.away = slices.Clone(s.away)
	for i, p := range s.away {
		before, after := old.project.Maps.Find(p.mapID), follow(old.project.Maps, g.project.Maps, p.mapID, mapID)
		if before != nil && after != nil && before != after {
			s.away[i] = p.followed(before, after)
		}
	}
	if g.useMap(m); m == old.grid {
		return nil
	}
	shift := shiftOf(old.grid.Cells.Size(), old.grid.Start.Point(), m)
	s.place, s.at, s.came = s.followed(old.grid, m), s.at.Add(shift), s.came.Add(shift)
	if !s.at.In(m.Cells.Bounds()) {
		return locale.M("rpg.restart.off-map")
	}
	if !g.standable(m, s.at) && old.standable(old.grid, old.state.at) {
		return locale.M("rpg.restart.wall")
	}
	return nil
}

// followed is the place on an edited map. A cell that the author has
// repainted, or given another monster or table, will fire again.
func (p place) followed(before, after *content.Map) place {
	shift := shiftOf(before.Cells.Size(), before.Start.Point(), after)
	next := place{mapID: after.ID, visited: p.visited, gone: followSet(p.gone, before.Events, after.Events, eventID), repeats: map[image.Point]int{}}
	if after.Cells.Size() != before.Cells.Size() {
		next.visited = p.visited.moved(shift, after.Cells.Bounds())
	}
	for cell := range p.spent.all() {
		to := cell.Add(shift)
		if to.In(after.Cells.Bounds()) && after.Cells.At(to) == before.Cells.At(cell) && objectAt(after, to) == objectAt(before, cell) {
			next.spent.add(to)
			if n := p.repeats[cell]; n > 0 {
				next.repeats[to] = n
			}
		}
	}
	return next
}

func (g *Game) followBattle(old *Game) error {
	if g.state.screen != BattleScreen {
		return nil
	}
	b := &g.state.battle
	if g.monster = follow(old.project.Monsters, g.project.Monsters, b.monster, monsterID); g.monster == nil {
		return locale.M("rpg.restart.monster", locale.Wording("Name", old.monster.ShownName()))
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
	s.worn = followSet(s.worn, old.project.Items, g.project.Items, itemID)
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
