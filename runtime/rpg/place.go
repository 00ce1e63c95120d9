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
	gone idSet[content.Event]
}

func (p place) clone() place {
	p.visited, p.spent, p.repeats = slices.Clone(p.visited), slices.Clone(p.spent), maps.Clone(p.repeats)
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
	// salt keeps the draws of one map apart from another's.
	salt uint64
}

func (g *Game) useMap(m *content.Map) {
	g.grid = m
	g.index = mapIndex{events: map[image.Point][]*content.Event{}, visibility: map[image.Point]content.Visibility{}}
	if m.ID != g.project.Defaults.Map {
		g.index.salt = uint64(hash(0).text(string(m.ID)))
	}
	for _, e := range m.Events {
		if e.Placed() {
			g.index.events[e.At.Point()] = append(g.index.events[e.At.Point()], e)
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

// eventAt is the event of a cell that a trigger would set off, or nil.
func (g *Game) eventAt(cell image.Point, trigger content.EventTrigger) *content.Event {
	for _, e := range g.index.events[cell] {
		if e.Trigger == trigger && g.present(e) {
			return e
		}
	}
	return nil
}

// firstEvent is the event that walking into a cell would set off, or nil.
func (g *Game) firstEvent(cell image.Point) *content.Event {
	return cmp.Or(g.eventAt(cell, content.OnTalk), g.eventAt(cell, content.OnStep))
}

// Figure is the picture of the event in a cell, or of what is left of one. It
// is empty if there is none to see.
func (g *Game) Figure(cell image.Point) content.SpriteID {
	switch e := g.shownEvent(cell); {
	case e == nil:
		return ""
	case g.present(e):
		return e.Sprite
	default:
		return e.Remains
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
	for _, e := range g.index.events[cell] {
		if e.Trigger != content.OnVictory && e.Remains != "" && e.Visible(g.Flag) {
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
