package rpg

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"playbench/runtime/content"
)

// place is what a run has changed on one map.
type place struct {
	mapID   content.ID[content.Map]
	visited cellSet
	// spent holds the random, monster and boss cells that have fired.
	spent cellSet
	// repeats counts each cell's firings after its first.
	repeats map[image.Point]int
	// gone holds the events that are over for good.
	gone    idSet[content.Event]
	walkers []walker
}

func (p place) clone() place {
	p.visited, p.spent, p.repeats = slices.Clone(p.visited), slices.Clone(p.spent), maps.Clone(p.repeats)
	p.walkers = slices.Clone(p.walkers)
	return p
}

func (p *place) checksum() hash {
	h := p.gone.mixInto(hash(0).text(string(p.mapID)))
	for _, set := range [...]cellSet{p.visited, p.spent} {
		h = h.ints(len(set))
		for _, t := range set {
			h = h.ints(int(t.Number)).mix(t.Cells)
		}
	}
	for _, w := range p.walkers {
		h += hash(5).ints(w.home.X, w.home.Y, w.at.X, w.at.Y, w.leg)
	}
	for cell, n := range p.repeats {
		h += hash(1).ints(cell.X, cell.Y, n) // Added, so that their order does not matter.
	}
	return h
}

// idSet is a sorted set. It is never changed, so clones share it.
type idSet[T any] []content.ID[T]

func (s idSet[T]) has(id content.ID[T]) bool {
	_, found := slices.BinarySearch(s, id)
	return found
}

func (s idSet[T]) with(id content.ID[T], member bool) idSet[T] {
	switch i, found := slices.BinarySearch(s, id); {
	case found == member:
		return s
	case member:
		return slices.Concat(s[:i], idSet[T]{id}, s[i:])
	default:
		return slices.Concat(s[:i], s[i+1:])
	}
}

func setOf[T any](ids []content.ID[T]) idSet[T] {
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

func (s idSet[T]) mixInto(h hash) hash {
	for _, id := range s {
		h = h.text(string(id))
	}
	return h.ints(len(s))
}

// mapIndex finds what a cell of a map has without a search. It is never changed.
type mapIndex struct {
	events     map[image.Point][]*content.Event
	visibility map[image.Point]content.Visibility
	// marked has a bit for each cell with an event, folded into 64×64, since most cells have none.
	marked    *[64]uint64
	obstacles content.Obstacles
	// walking lists the cells of the characters that walk.
	walking []image.Point
	// salt keeps the draws of one map apart from another's.
	salt uint64
}

func (x *mapIndex) eventsIn(cell image.Point) []*content.Event {
	if x.marked == nil || x.marked[cell.Y&63]>>(cell.X&63)&1 == 0 {
		return nil
	}
	return x.events[cell]
}

func (x *mapIndex) addEvent(e *content.Event) {
	cell := e.At.Point()
	if x.marked == nil {
		x.events, x.marked = map[image.Point][]*content.Event{}, new([64]uint64)
	}
	x.marked[cell.Y&63] |= 1 << (cell.X & 63)
	if e.Walks() && !slices.ContainsFunc(x.events[cell], (*content.Event).Walks) {
		x.walking = append(x.walking, cell)
	}
	x.events[cell] = append(x.events[cell], e)
}

func (g *Game) useMap(m *content.Map) {
	g.grid = m
	g.index = mapIndex{obstacles: g.project.Obstacles(m), visibility: map[image.Point]content.Visibility{}}
	if m.ID != g.project.Defaults.Map {
		g.index.salt = uint64(hash(0).text(string(m.ID)))
	}
	for _, e := range m.Events {
		if e.Placed() {
			g.index.addEvent(e)
		}
	}
	for _, o := range m.Objects {
		if o.Visibility != (content.Visibility{}) {
			g.index.visibility[o.Point()] = o.Visibility
		}
	}
}

// goTo puts the hero on a map, with what the run has changed there before.
func (g *Game) goTo(m *content.Map) {
	s := &g.state
	g.useMap(m)
	if s.mapID == m.ID {
		return
	}
	here, others := place{mapID: m.ID}, make([]place, 0, len(s.away)+1)
	for _, p := range s.away {
		if p.mapID == m.ID {
			here = p.clone()
		} else {
			others = append(others, p)
		}
	}
	if s.mapID != "" {
		others = append(others, s.place)
	}
	s.place, s.away = here, others
}

// Flag reports whether a flag is on.
func (g *Game) Flag(id content.ID[content.Flag]) bool { return g.state.flags.has(id) }

// Flags lists the flags that are on.
func (g *Game) Flags() []content.ID[content.Flag] { return slices.Clone(g.state.flags) }

func (g *Game) present(e *content.Event) bool { return e.Visible(g.Flag) && !g.state.gone.has(e.ID) }

// eventFrom is the event that counts among those of a trigger that the author put in a cell, or nil.
func (g *Game) eventFrom(home image.Point, trigger content.EventTrigger) *content.Event {
	for _, e := range g.index.eventsIn(home) {
		if e.Trigger == trigger && g.present(e) {
			return e
		}
	}
	return nil
}

// firstEvent is the event that walking into a cell would set off, or nil.
func (g *Game) firstEvent(cell image.Point) *content.Event {
	return cmp.Or(g.characterAt(cell), g.eventFrom(cell, content.OnStep))
}

// Figure is the picture of the event in a cell, or of what is left of one. It
// is empty if there is none to see, or if it is among the [Game.Characters].
func (g *Game) Figure(cell image.Point) content.SpriteID {
	switch e := g.shownEvent(cell); {
	case e == nil:
		return ""
	case !g.present(e):
		return e.Remains
	case e.Trigger == content.OnTalk && (g.walkerIndex(e.At.Point()) >= 0 || slices.Contains(g.index.walking, e.At.Point())):
		return ""
	default:
		return e.Sprite
	}
}

// shownEvent is the event that is to be seen in a cell, or whose remains are, or nil.
func (g *Game) shownEvent(cell image.Point) *content.Event {
	if _, seen := g.Seen(cell); !seen {
		return nil
	}
	if e := g.firstEvent(cell); e != nil {
		return e
	}
	for _, e := range g.index.eventsIn(cell) {
		if e.Trigger != content.OnVictory && e.Remains != "" && e.Visible(g.Flag) && !g.present(e) {
			return e
		}
	}
	return nil
}

// Music is what plays on the map now. It is empty for the project's usual.
func (g *Game) Music() content.ID[content.Sound] {
	if g.state.music != "" || g.grid == nil {
		return g.state.music
	}
	return g.grid.Music
}
