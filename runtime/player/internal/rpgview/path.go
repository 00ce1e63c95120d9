package rpgview

import (
	"image"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

// detour is how many cells a path may stray outside the rectangle of its two ends.
const detour = 12

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// toward is the move along whichever of two lengths is longer.
func toward(dx, dy float64) rpg.Action {
	switch across := math.Abs(dx) > math.Abs(dy); {
	case across && dx > 0:
		return rpg.Right
	case across:
		return rpg.Left
	case dy > 0:
		return rpg.Down
	default:
		return rpg.Up
	}
}

// pathBetween lists the cells after the first of the cheapest walk to a cell or, if none leads there, to the nearest.
func (v *view) pathBetween(from, to image.Point, costOf func(image.Point) int) []image.Point {
	type reached struct {
		cost int
		from image.Point
	}
	area := image.Rectangle{Min: from, Max: to}.Canon().Inset(-detour - 1)
	obstacles := v.game.Project().Obstacles(v.game.Map())
	known, best := map[image.Point]reached{from: {}}, from
	for open := []image.Point{from}; len(open) > 0; open = open[1:] {
		at := open[0]
		if nearer := distance(best, to) - distance(at, to); nearer > 0 || nearer == 0 && known[at].cost < known[best].cost {
			best = at
		}
		for _, move := range rpg.Moves() {
			next := at.Add(move.Offset())
			if kind, _ := v.game.Seen(next); !next.In(area) || kind.Solid() || obstacles.Tile(next) {
				continue
			}
			cost := known[at].cost + costOf(next)
			if old, met := known[next]; !met || cost < old.cost {
				known[next], open = reached{cost, at}, append(open, next)
			}
		}
	}
	var path []image.Point
	for ; best != from; best = known[best].from {
		path = append(path, best)
	}
	slices.Reverse(path)
	return path
}

// caution is what it costs the hero to cross a cell. It goes only by what the player can see.
func (v *view) caution() func(image.Point) int {
	const plain, fogged, occupied = 1, 3, 100
	taken := map[image.Point]bool{}
	for _, w := range v.crowd.characters {
		taken[w.cell] = true
	}
	return func(cell image.Point) int {
		switch kind, seen := v.game.Seen(cell); {
		case !seen:
			return fogged
		case kind != content.CellEmpty || taken[cell] || v.game.Figure(cell) != "":
			return occupied
		default:
			return plain
		}
	}
}
