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
	// Staged counts the fights that events have started.
	Staged int        `json:"staged"`
	Maps   []SavedMap `json:"maps"`
}

// SavedPoint is a cell or a size.
type SavedPoint struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// SavedHero holds the hero's totals. Of the stats that levels give it holds
// only what was gained besides, so that the author's new balance applies.
type SavedHero struct {
	Level        int `json:"level"`
	Exp          int `json:"exp"`
	Gold         int `json:"gold"`
	HP           int `json:"hp"`
	MP           int `json:"mp"`
	ExtraAttack  int `json:"extraAttack"`
	ExtraDefense int `json:"extraDefense"`
	ExtraMaxHP   int `json:"extraMaxHp"`
	ExtraMaxMP   int `json:"extraMaxMp"`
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
	h, p := g.Hero(), s.progress
	save := &Save{
		Seed: s.seed, Map: s.mapID, At: SavedPoint(s.at), Bag: g.Bag(), Worn: s.worn, Flags: s.flags, Music: s.music,
		Staged: s.staged, Hero: SavedHero{h.Level, h.Exp, h.Gold, h.HP, h.MP, p.attack, p.defense, p.maxHP, p.maxMP},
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
	readingOrder := func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	for _, cell := range slices.SortedFunc(maps.Keys(p.repeats), readingOrder) {
		saved.Repeats = append(saved.Repeats, SavedRepeat{SavedPoint(cell), p.repeats[cell]})
	}
	return saved
}

func (saved *SavedMap) shift(m *content.Map) image.Point {
	return shiftOf(image.Point(saved.Size), image.Point(saved.Start), m)
}

func (saved *SavedMap) restored(m *content.Map) place {
	shift, bounds := saved.shift(m), m.Cells.Bounds()
	p := place{mapID: m.ID, gone: setOf(saved.Gone), repeats: map[image.Point]int{}}
	p.visited, p.spent = saved.Visited.moved(shift, bounds), saved.Spent.moved(shift, bounds)
	for _, r := range saved.Repeats {
		p.repeats[image.Point(r.At).Add(shift)] = bounded(r.Count)
	}
	return p
}

// load carries on from a save. What the project no longer has is dropped. A
// hero whose place is gone goes to the map's start, or else to the first map's.
func (g *Game) load(save *Save) error {
	s, at := &g.state, image.Point(save.At)
	s.seed, s.flags, s.worn, s.music, s.staged = save.Seed, setOf(save.Flags), setOf(save.Worn), save.Music, bounded(save.Staged)
	for i := range save.Maps {
		saved := &save.Maps[i]
		if m := g.project.Maps.Find(saved.Map); m != nil {
			s.away = append(s.away, saved.restored(m))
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
	g.loadGoods(save)
	g.loadHero(save.Hero)
	return nil
}

func (g *Game) loadGoods(save *Save) {
	for i := range g.project.Hero.Items {
		id := g.project.Hero.Items[i].Item
		g.state.bag.set(id, -g.carriedAtStart(id))
	}
	for _, c := range save.Bag {
		g.setCarried(c.Item, c.Count)
	}
	for _, sale := range save.Sold {
		g.state.sold.set(goodKey{sale.Shop, sale.Item, sale.Nth}, bounded(sale.Count))
	}
}

func (g *Game) loadHero(saved SavedHero) {
	p := &g.state.progress
	g.setLevel(saved.Level)
	p.attack, p.defense = signed(saved.ExtraAttack), signed(saved.ExtraDefense)
	p.maxHP, p.maxMP = signed(saved.ExtraMaxHP), signed(saved.ExtraMaxMP)
	p.gold, p.exp = bounded(saved.Gold)-bounded(g.project.Hero.Gold), bounded(saved.Exp)-bounded(g.project.Hero.Exp)
	h := g.Hero()
	p.wounds, p.mpSpent = max(0, h.MaxHP-bounded(saved.HP)), max(0, h.MaxMP-bounded(saved.MP))
}
