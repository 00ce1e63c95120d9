package rpgview

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
)

// How long a cell takes to cross.
const (
	heroPace      = 8
	characterPace = 16
	scenePace     = session.TicksPerSecond / 5
)

// walker is a figure on its way from where it was last drawn to its cell.
type walker struct {
	sprite content.SpriteID
	path   content.Path
	at     draw.Point
	cell   image.Point
	// route holds the cells that it has yet to reach.
	route []image.Point
	pace  float64
	// heading is the way that it last went, and facing, unless empty, the way that it looks once it is there.
	heading, facing rpg.Action
	walked          float64
}

func pointOf(cell image.Point) draw.Point { return draw.Pt(float64(cell.X), float64(cell.Y)) }

func (w *walker) jumpTo(cell image.Point) { w.cell, w.at, w.route = cell, pointOf(cell), nil }

func (w *walker) tick() {
	if len(w.route) == 0 {
		return
	}
	to, stride := pointOf(w.route[0]), 1/w.pace
	if w.pace != scenePace { // Quick keys must not leave it behind.
		stride *= float64(len(w.route))
	}
	left := w.at.Distance(to)
	w.heading, w.walked = toward(to.X-w.at.X, to.Y-w.at.Y), w.walked+stride
	if left <= stride+1e-9 {
		w.at, w.route = to, w.route[1:]
	} else {
		w.at = w.at.Add((to.X-w.at.X)*stride/left, (to.Y-w.at.Y)*stride/left)
	}
}

func (w *walker) looks() rpg.Action {
	if len(w.route) > 0 {
		return cmp.Or(w.heading, w.facing, rpg.Down)
	}
	return cmp.Or(w.facing, w.heading, rpg.Down)
}

// crowd is all who walk on the map in view.
type crowd struct {
	mapID content.ID[content.Map]
	// party has the leader first.
	party []*walker
	// characters are known by their own cells.
	characters map[image.Point]*walker
}

func (c *crowd) leader() *walker { return c.party[0] }

func (c *crowd) tick() {
	for _, w := range c.party {
		w.tick()
	}
	for _, w := range c.characters {
		w.tick()
	}
}

// backToFront puts the leader in front of whoever shares its row, and leaves out a hero who stands right behind another.
func (c *crowd) backToFront() (all []*walker) {
	for _, w := range c.characters {
		all = append(all, w)
	}
	slices.SortFunc(all, func(a, b *walker) int { return cmp.Compare(a.path, b.path) })
	for place, w := range slices.Backward(c.party) {
		if place == 0 || w.at != c.party[place-1].at {
			all = append(all, w)
		}
	}
	slices.SortStableFunc(all, func(a, b *walker) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return all
}

// followWalkers sends each figure to where the game has it, on foot or at once.
func (v *view) followWalkers(atOnce bool) {
	g, before := v.game, v.crowd
	if g.Map() == nil {
		return
	}
	atOnce = atOnce || before.mapID != g.Map().ID
	v.crowd = crowd{mapID: g.Map().ID, characters: map[image.Point]*walker{}}
	for place, cell := range append([]image.Point{g.Position()}, g.Trail()...) {
		w := &walker{heading: g.Facing()}
		if place < len(before.party) && !atOnce {
			w = before.party[place]
		} else {
			w.jumpTo(cell)
		}
		w.sprite, w.path = g.Member(place).Sprite, content.MemberPath(g.Member(place).ID)
		v.send(w, cell, heroPace)
		v.crowd.party = append(v.crowd.party, w)
	}
	v.crowd.leader().facing = g.Facing()
	for _, character := range g.Characters() {
		w := before.characters[character.Home]
		if atOnce {
			w = &walker{}
			w.jumpTo(character.At)
		} else if w == nil {
			w = &walker{}
			w.jumpTo(character.Home)
		}
		w.sprite, w.path, w.facing = character.Event.Sprite, content.EventPath(g.Map().ID, character.Event.ID), character.Facing
		v.send(w, character.At, characterPace)
		v.crowd.characters[character.Home] = w
	}
}

func (v *view) send(w *walker, cell image.Point, pace float64) {
	from, inScene := w.cell, v.game.Screen() == rpg.SceneScreen
	switch {
	case from == cell:
		return
	case inScene:
		w.route, w.pace = append(w.route, v.pathBetween(from, cell, func(image.Point) int { return 1 })...), scenePace
	case distance(from, cell) == 1:
		w.route, w.pace = append(w.route, cell), pace
	}
	w.cell = cell
	if len(w.route) == 0 || w.route[len(w.route)-1] != cell {
		w.jumpTo(cell)
	}
}
