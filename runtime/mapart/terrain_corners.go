package mapart

import (
	"slices"

	"playbench/runtime/content"
)

// quarters is the terrain at each corner of a tile: its position in the tileset plus 1, or 0 for none.
type quarters [4]int16

// loose marks a point of the grid whose terrain the stroke has not decided.
const loose = -1

// cornerJoiner settles the points where cells meet, outwards from the stroke.
type cornerJoiner struct {
	*stroke
	own int16
	// points is one wider and one higher than the area.
	points     []int16
	candidates []content.Tile
	known      map[content.Tile]quarters
	choices    map[[2]quarters]*RandomTiles
}

func (s *stroke) joinCorners() {
	j := cornerJoiner{
		stroke: s, points: slices.Repeat([]int16{loose}, (s.area.Dx()+1)*(s.area.Dy()+1)),
		known: map[content.Tile]quarters{}, choices: map[[2]quarters]*RandomTiles{},
	}
	if !s.Erases {
		j.own = int16(slices.Index(s.Tileset.Terrains, s.Terrain) + 1) //nolint:gosec // A list holds 10,000 at most.
	}
	others := func(t *content.Terrain) bool { return t.Joins != content.JoinCorners }
	j.candidates = append(s.tilesOf(slices.DeleteFunc(slices.Clone(s.Tileset.Terrains), others)...), 0)
	for i, painted := range s.painted {
		if painted {
			for _, point := range j.pointsOf(i) {
				j.points[point] = j.own
			}
		}
	}
	done := make([]bool, len(s.tiles))
	for ring := range reach {
		// A ring is listed before it is laid, so that no outer cell has its say before an inner one.
		var cells []int
		for i, tile := range s.tiles {
			if !done[i] && (ring == 0 || j.quartersOf(tile) != quarters{}) && j.disagrees(i) {
				cells, done[i] = append(cells, i), true
			}
		}
		for _, i := range cells {
			j.lay(i)
		}
	}
}

func (j *cornerJoiner) pointsOf(i int) [4]int {
	first, width := i+i/j.area.Dx(), j.area.Dx()+1
	return [...]int{first, first + 1, first + width, first + width + 1}
}

func (j *cornerJoiner) quartersOf(tile content.Tile) quarters {
	q, ok := j.known[tile]
	if ok {
		return q
	}
	for i, terrain := range j.Tileset.Terrains {
		for n, corner := range corners() {
			if terrain.Joins == content.JoinCorners && j.partsOf(tile, terrain)&content.PartAt(corner) != 0 {
				q[n] = int16(i + 1) //nolint:gosec // A list holds 10,000 at most.
			}
		}
	}
	j.known[tile] = q
	return q
}

func (j *cornerJoiner) disagrees(i int) bool {
	for n, point := range j.pointsOf(i) {
		if j.points[point] != loose && j.points[point] != j.quartersOf(j.tiles[i])[n] {
			return true
		}
	}
	return false
}

// lay gives a cell the tile that agrees with its settled points and changes
// the others least, and settles those.
func (j *cornerJoiner) lay(i int) {
	var settled quarters
	had, points := j.quartersOf(j.tiles[i]), j.pointsOf(i)
	for n, point := range points {
		settled[n] = j.points[point]
	}
	choice := j.choices[[2]quarters{settled, had}]
	if choice == nil {
		choice = j.best(j.candidates, func(tile content.Tile) int { return j.cost(j.quartersOf(tile), settled, had) })
		j.choices[[2]quarters{settled, had}] = choice
	}
	j.tiles[i] = choice.Draw(j.cell(i), j.Seed)
	for n, point := range points {
		if settled[n] == loose {
			j.points[point] = j.quartersOf(j.tiles[i])[n]
		}
	}
}

func (j *cornerJoiner) cost(tile, settled, had quarters) (cost int) {
	for n, terrain := range tile {
		switch {
		case settled[n] != loose && terrain != settled[n]:
			cost += 100
		case settled[n] != loose || terrain == had[n]:
		case terrain == j.own: // The stroke would spread.
			cost += 3
		default:
			cost += 2
		}
	}
	return cost
}
