package rpg

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// SetProject carries the run on in edited content, under any new ids. If that leaves it no
// sensible way on, the error is the reason to restart, and g is unchanged.
func (g *Game) SetProject(p *content.Project, renames content.Renames) error {
	next := g.Clone()
	next.project = p
	parts := [...]func(*Game, content.Renames) error{
		next.followParty, next.followStory, next.followMaps, next.followBattle, next.followFight,
	}
	for _, part := range parts {
		if err := part(g, renames); err != nil {
			return err
		}
	}
	next.followGoods(renames)
	next.run() // An event goes on after a shop that is gone.
	*g = *next
	return nil
}

// shiftOf is how far a map's cells have moved. Resizing from the top or the
// left moves every cell, and the start with them.
func shiftOf(oldSize, oldStart image.Point, m *content.Map) image.Point {
	if m.Cells.Size() == oldSize {
		return image.Point{}
	}
	return m.Start.Point().Sub(oldStart)
}

func (g *Game) followMaps(old *Game, renames content.Renames) error {
	if old.grid == nil {
		return nil
	}
	s := &g.state
	m := g.project.Maps.Find(content.FollowID(renames, "/maps", s.mapID))
	if m == nil {
		return locale.M("rpg.restart.map", locale.Wording("Name", old.grid.ShownName()))
	}
	s.away = slices.Clone(s.away)
	for i, p := range s.away {
		before, after := old.project.Maps.Find(p.mapID), g.project.Maps.Find(content.FollowID(renames, "/maps", p.mapID))
		if before != nil && after != nil && before != after {
			s.away[i] = p.followed(g.project, before, after, renames)
		}
	}
	g.useMap(m)
	if m == old.grid && g.standable(m, s.at) {
		return nil
	}
	shift := shiftOf(old.grid.Cells.Size(), old.grid.Start.Point(), m)
	s.place, s.at, s.came = s.followed(g.project, old.grid, m, renames), s.at.Add(shift), s.came.Add(shift)
	for i := range s.trail {
		s.trail[i] = s.trail[i].Add(shift)
	}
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
func (p place) followed(project *content.Project, before, after *content.Map, renames content.Renames) place {
	shift := shiftOf(before.Cells.Size(), before.Start.Point(), after)
	gone := p.gone.followed(renames, content.MapPath(before.ID).Join("events"))
	next := place{mapID: after.ID, visited: p.visited, gone: gone, repeats: map[image.Point]int{}}
	if after.Cells.Size() != before.Cells.Size() {
		next.visited = p.visited.moved(shift, after.Cells.Bounds())
	}
	next.walkers = keptWalkers(p.walkers, shift, project, after)
	for cell := range p.spent.all() {
		to := cell.Add(shift)
		was, now := cmp.Or(before.Objects.At(cell), &content.Object{}), cmp.Or(after.Objects.At(to), &content.Object{})
		holdsSame := was.Foes() == now.Foes() && was.Shop == now.Shop && was.RandomTable == now.RandomTable
		same := holdsSame && after.Cells.At(to) == before.Cells.At(cell)
		if same && to.In(after.Cells.Bounds()) {
			next.spent.add(to)
			if n := p.repeats[cell]; n > 0 {
				next.repeats[to] = n
			}
		}
	}
	return next
}

// keptWalkers shifts the characters of a map. One that the author has moved, or built over, goes back to its own cell.
func keptWalkers(walkers []walker, shift image.Point, project *content.Project, m *content.Map) (kept []walker) {
	obstacles := project.Obstacles(m)
	for _, w := range walkers {
		w.home, w.at, w.leg = w.home.Add(shift), w.at.Add(shift), bounded(w.leg)
		if len(m.EventsAt(w.home)) > 0 && !obstacles.Always(w.at) {
			kept = append(kept, w)
		}
	}
	return kept
}

// followGoods keeps the variables, the bag and the shops' stock through a rename. The count of
// a deleted item stays too, for an undo to bring back.
func (g *Game) followGoods(renames content.Renames) {
	s := &g.state
	for i := range s.variables {
		s.variables[i].key = content.FollowID(renames, "/variables", s.variables[i].key)
	}
	for i := range s.bag {
		s.bag[i].key = content.FollowID(renames, "/items", s.bag[i].key)
	}
	for i := range s.sold {
		from := &s.sold[i].key
		from.item, from.shop = content.FollowID(renames, "/items", from.item), content.FollowID(renames, "/shops", from.shop)
	}
	if s.screen == ShopScreen {
		g.shop = g.project.Shops.Find(content.FollowID(renames, "/shops", s.shopID))
		if g.shop != nil {
			s.shopID = g.shop.ID
		} else {
			g.leaveShop()
		}
	}
}
