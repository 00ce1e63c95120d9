package merge

import (
	"image"
	"slices"

	"playbench/runtime/content"
)

const (
	// mostSamples is how many cells of a grid are looked up for each guess.
	mostSamples = 2000
	// mostGuesses is how many different movements of positions are tried.
	mostGuesses = 6
	// pointWeight is how many cells a start or an event counts for.
	pointWeight = 3
	// plainResize favours a resize that only grew or only shrank each way. It outweighs a start that was moved.
	plainResize = 4
	// slideEvidence is how much better a guess must be to say that a map of the same size has slid.
	slideEvidence = 16
)

// frameOf infers which of the base's cells a side's map covers. It tries the likely movements,
// and takes the one under which most of what the base has is found again.
func frameOf(base, side *value) image.Rectangle {
	was, is := base.child("cells").grid, side.child("cells").grid
	growth := is.size.Sub(was.size)
	e := gatherEvidence(base, side)
	if growth == (image.Point{}) && (len(e.moves) == 0 || slices.Contains(e.moves, image.Point{})) {
		return was.bounds()
	}
	xs := []int{0, growth.X, growth.X / 2, bestShift(profile(was, true), profile(is, true))}
	ys := []int{0, growth.Y, growth.Y / 2, bestShift(profile(was, false), profile(is, false))}
	for _, move := range e.moves[:min(len(e.moves), mostGuesses)] {
		xs, ys = append(xs, move.X), append(ys, move.Y)
	}
	plain := image.Rectangle{Max: growth}.Canon()
	plain.Max = plain.Max.Add(image.Pt(1, 1))
	best, most := image.Point{}, e.score(image.Point{})+plainResize
	if growth == (image.Point{}) {
		most += slideEvidence
	}
	for _, y := range ys {
		for _, x := range xs {
			move := image.Pt(x, y)
			score := e.score(move)
			if move.In(plain) {
				score += plainResize
			}
			if score > most && was.bounds().Add(move).Overlaps(is.bounds()) {
				best, most = move, score
			}
		}
	}
	return is.bounds().Sub(best)
}

// evidence is what two versions of a map both have.
type evidence struct {
	samples []sample
	// moves is how far the start and each event have gone.
	moves []image.Point
}

// sample is a cell of the base that is not empty, and the grid in which to look for it.
type sample struct {
	at   image.Point
	want content.Tile
	in   *grid
}

func gatherEvidence(base, side *value) (e evidence) {
	walkPairs(base, side, func(was, is *value) {
		switch {
		case was.grid != nil:
			e.sample(was.grid, is.grid)
		case was.t == content.TypeOf[content.Position]() && !was.idle && !is.idle && mapOf(is) == side.key():
			e.moves = append(e.moves, is.point().Sub(was.point()))
		}
	})
	return e
}

func (e *evidence) sample(was, is *grid) {
	filled := 0
	for _, v := range was.values {
		if v != 0 {
			filled++
		}
	}
	every, seen := filled/mostSamples+1, 0
	for i, v := range was.values {
		if v == 0 {
			continue
		}
		if seen%every == 0 {
			e.samples = append(e.samples, sample{image.Pt(i%was.size.X, i/was.size.X), v, is})
		}
		seen++
	}
}

func (e *evidence) score(move image.Point) (score int) {
	for _, s := range e.samples {
		if at := s.at.Add(move); s.in.at(at) == s.want {
			score++
		} else if at.In(s.in.bounds()) {
			score--
		}
	}
	for _, moved := range e.moves {
		if moved == move {
			score += pointWeight
		}
	}
	return score
}

// profile counts the cells that are not empty in each column, or in each row.
func profile(g *grid, columns bool) []int {
	across, down := make([]int, g.size.X), make([]int, g.size.Y)
	for p := range content.CellsIn(g.bounds()) {
		if g.at(p) != 0 {
			across[p.X]++
			down[p.Y]++
		}
	}
	if columns {
		return across
	}
	return down
}

// bestShift is the shift under which two profiles differ least.
func bestShift(was, is []int) (best int) {
	most := 0
	for shift := 1 - len(was); shift < len(is); shift++ {
		shared := 0
		for i := max(0, -shift); i < min(len(was), len(is)-shift); i++ {
			shared += 2*min(was[i], is[i+shift]) - max(was[i], is[i+shift])
		}
		if shared > most {
			best, most = shift, shared
		}
	}
	return best
}
