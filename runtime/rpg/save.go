package rpg

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
)

// Save is a run at rest on a map. It names content by id, so it can be loaded
// into any later version of the project; see [Setup].
type Save struct {
	Seed  uint64                     `json:"seed,string"`
	Map   content.ID[content.Map]    `json:"map"`
	At    SavedPoint                 `json:"at"`
	Hero  SavedHero                  `json:"hero"`
	Bag   []Carried                  `json:"bag"`
	Worn  []content.ID[content.Item] `json:"worn"`
	Sold  []SavedSale                `json:"sold"`
	Flags []content.ID[content.Flag] `json:"flags"`
	Music content.ID[content.Sound]  `json:"music,omitzero"`
	// Party is the order of the heroes, in which the project's own has no id. It is empty until a companion is met.
	Party      []content.ID[content.Companion]      `json:"party,omitempty"`
	Companions []SavedCompanion                     `json:"companions,omitempty"`
	Variables  map[content.ID[content.Variable]]int `json:"variables,omitempty"`
	Overlay    content.Overlay                      `json:"overlay,omitzero"`
	// These four are the counts that draws depend on.
	Staged int        `json:"staged"`
	Stride int        `json:"stride,omitzero"`
	Beats  int        `json:"beats,omitzero"`
	Draws  int        `json:"draws,omitzero"`
	Maps   []SavedMap `json:"maps"`
}

// SavedPoint is a cell or a size.
type SavedPoint struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// SavedSale is how many of one of a shop's goods are sold.
type SavedSale struct {
	Shop  content.ID[content.Shop] `json:"shop"`
	Item  content.ID[content.Item] `json:"item"`
	Nth   int                      `json:"nth,omitzero"`
	Count int                      `json:"count"`
}

// SavedMap is what the run has changed on one map.
type SavedMap struct {
	Map content.ID[content.Map] `json:"map"`
	// Size and Start show whether the cells have moved since.
	Size    SavedPoint                  `json:"size"`
	Start   SavedPoint                  `json:"start"`
	Visited cellSet                     `json:"visited"`
	Spent   cellSet                     `json:"spent"`
	Repeats []SavedRepeat               `json:"repeats,omitempty"`
	Gone    []content.ID[content.Event] `json:"gone"`
	Walkers []SavedWalker               `json:"walkers,omitempty"`
}

// SavedWalker is a character that has left its own cell, which is Home.
type SavedWalker struct {
	Home   SavedPoint `json:"home"`
	At     SavedPoint `json:"at"`
	Facing Action     `json:"facing"`
	Leg    int        `json:"leg,omitzero"`
}

// SavedRepeat is how often a cell has fired after its first time.
type SavedRepeat struct {
	At    SavedPoint `json:"at"`
	Count int        `json:"count"`
}

// Save returns the run as a save, or nil unless the hero is free to move on a map.
func (g *Game) Save() *Save {
	s := &g.state
	if s.screen != MapScreen || g.grid == nil {
		return nil
	}
	save := &Save{
		Seed: s.seed, Map: s.mapID, At: SavedPoint(s.at), Bag: g.Bag(), Flags: s.flags, Music: s.music, Overlay: g.Overlay(),
		Staged: s.staged, Stride: s.stride, Beats: s.beats, Draws: s.draws,
	}
	g.saveParty(save)
	for _, e := range s.variables {
		if save.Variables == nil {
			save.Variables = map[content.ID[content.Variable]]int{}
		}
		save.Variables[e.key] = g.Variable(e.key)
	}
	for _, e := range s.sold {
		save.Sold = append(save.Sold, SavedSale{e.key.shop, e.key.item, e.key.nth, e.count})
	}
	for _, place := range append(slices.Clip(s.away), s.place) {
		if m := g.project.Maps.Find(place.mapID); m != nil {
			save.Maps = append(save.Maps, place.saved(m))
		}
	}
	return save
}

func (p *place) saved(m *content.Map) SavedMap {
	saved := SavedMap{
		Map: m.ID, Size: SavedPoint(m.Cells.Size()), Start: SavedPoint(m.Start.Point()),
		Visited: slices.Clone(p.visited), Spent: slices.Clone(p.spent), Gone: p.gone,
	}
	for _, w := range p.walkers {
		saved.Walkers = append(saved.Walkers, SavedWalker{SavedPoint(w.home), SavedPoint(w.at), w.facing, w.leg})
	}
	readingOrder := func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	for _, cell := range slices.SortedFunc(maps.Keys(p.repeats), readingOrder) {
		saved.Repeats = append(saved.Repeats, SavedRepeat{SavedPoint(cell), p.repeats[cell]})
	}
	return saved
}

func (saved *SavedMap) shift(m *content.Map) image.Point {
	return shiftOf(image.Point(saved.Size), image.Point(saved.Start), m)
}

func (saved *SavedMap) restored(project *content.Project, m *content.Map) place {
	shift, bounds := saved.shift(m), m.Cells.Bounds()
	p := place{mapID: m.ID, gone: setOf(saved.Gone), repeats: map[image.Point]int{}}
	p.visited, p.spent = saved.Visited.moved(shift, bounds), saved.Spent.moved(shift, bounds)
	for _, w := range saved.Walkers {
		p.walkers = append(p.walkers, walker{image.Point(w.Home), image.Point(w.At), w.Facing, w.Leg})
	}
	p.walkers = keptWalkers(p.walkers, shift, project, m)
	for _, r := range saved.Repeats {
		p.repeats[image.Point(r.At).Add(shift)] = bounded(r.Count)
	}
	return p
}

// load carries on from a save. What the project no longer has is dropped. A
// hero whose place is gone goes to the map's start, or else to the first map's.
func (g *Game) load(save *Save) error {
	s, at := &g.state, image.Point(save.At)
	s.seed, s.flags, s.music, s.scene.Overlay = save.Seed, setOf(save.Flags), save.Music, save.Overlay
	s.staged, s.stride, s.beats, s.draws = bounded(save.Staged), bounded(save.Stride), bounded(save.Beats), bounded(save.Draws)
	for _, id := range slices.Sorted(maps.Keys(save.Variables)) {
		g.setVariable(id, save.Variables[id])
	}
	for i := range save.Maps {
		saved := &save.Maps[i]
		if m := g.project.Maps.Find(saved.Map); m != nil {
			s.away = append(s.away, saved.restored(g.project, m))
			if m.ID == save.Map {
				at = image.Point(save.At).Add(saved.shift(m))
			}
		}
	}
	if m := g.project.Maps.Find(save.Map); m == nil || g.enterMap(Setup{Map: m.ID, From: new(content.PositionOf(at))}) != nil {
		if m == nil || g.enterMap(Setup{Map: m.ID}) != nil {
			if err := g.enterMap(Setup{}); err != nil {
				return err
			}
		}
		g.emit(Event{Kind: Relocated, Name: g.grid.ShownName()})
	}
	g.loadParty(save)
	g.loadGoods(save)
	g.loadHeroes(save)
	return nil
}

func (g *Game) loadGoods(save *Save) {
	for i := range g.state.members {
		for _, carried := range g.state.members[i].own.Items {
			g.state.bag.set(carried.Item, -g.carriedAtStart(carried.Item))
		}
	}
	for _, c := range save.Bag {
		g.state.bag.set(c.Item, clamp(c.Count, 0, MaxCount)-g.carriedAtStart(c.Item))
	}
	for _, sale := range save.Sold {
		g.state.sold.set(goodKey{sale.Shop, sale.Item, sale.Nth}, bounded(sale.Count))
	}
}
