package contest

import (
	"cmp"
	"math/bits"
	"slices"

	"playbench/runtime/arena"
)

// Record is a tournament as it is kept: its results, and all that is needed to play any match of it again.
type Record struct {
	Setup     arena.Setup     `json:"setup"`
	Entrants  []arena.Entrant `json:"entrants"`
	Standings []Standing      `json:"standings"`
	// Fixtures is in the order of their stages.
	Fixtures []Fixture `json:"fixtures"`
	Draw     []int     `json:"draw,omitempty"`
}

// Fixture is what is kept of a [Duel]. Its pairs of values are in the order of its Entrants.
type Fixture struct {
	Stage    int    `json:"stage"`
	Entrants [2]int `json:"entrants"`
	// Winner is 0, 1 or [arena.Nobody].
	Winner    int    `json:"winner"`
	ByLot     bool   `json:"byLot,omitzero"`
	RoundsWon [2]int `json:"roundsWon"`
	// Points is by half.
	Points [2][2]float64 `json:"points"`
	// Faults says why a robot was disqualified.
	Faults [2]*arena.Note `json:"faults,omitzero"`
}

// Total is one side's points in both halves.
func (f Fixture) Total(side int) float64 {
	return arena.Score{Survival: f.Points[0][side] + f.Points[1][side]}.Total() // This drops the residue of adding.
}

// RecordOf keeps a tournament that was played with a set-up.
func RecordOf(t Tournament, setup arena.Setup, entrants []arena.Entrant) *Record {
	r := &Record{Setup: setup, Entrants: entrants, Standings: t.Standings, Draw: t.Draw}
	for _, duel := range t.Duels {
		f := Fixture{Stage: duel.Stage, Entrants: duel.Entrants, Winner: duel.Result.Winner, ByLot: duel.ByLot}
		for side := range f.Entrants {
			f.RoundsWon[side], f.Faults[side] = duel.Result.Scores[side].RoundsWon, duel.Match.Entrants[side].Fault
			for half, report := range duel.Halves {
				f.Points[half][side] = report.Result.Scores[side^half].Total()
			}
		}
		r.Fixtures = append(r.Fixtures, f)
	}
	slices.SortStableFunc(r.Fixtures, func(a, b Fixture) int { return cmp.Compare(a.Stage, b.Stage) })
	return r
}

// Whole reports whether a record from a file refers only to what it has.
func (r *Record) Whole() bool {
	missing := func(i int) bool { return i < 0 || i >= len(r.Entrants) }
	broken := func(f Fixture) bool {
		inBracket := !r.IsKnockout() || f.Winner != arena.Nobody && f.Stage >= 0 && f.Stage < r.Stages()
		return missing(f.Entrants[0]) || missing(f.Entrants[1]) || f.Winner < arena.Nobody || f.Winner > 1 || !inBracket
	}
	return len(r.Fixtures) > 0 && !slices.ContainsFunc(r.Fixtures, broken) &&
		!slices.ContainsFunc(r.Standings, func(s Standing) bool { return missing(s.Entrant) }) &&
		!slices.ContainsFunc(r.Draw, func(i int) bool { return i != Bye && missing(i) }) && len(r.Draw)&(len(r.Draw)-1) == 0
}

// IsKnockout is false for a league.
func (r *Record) IsKnockout() bool { return len(r.Draw) > 0 }

// Stages is how many days a league has, or columns of duels a knockout.
func (r *Record) Stages() int {
	if r.IsKnockout() {
		return bits.Len(uint(len(r.Draw))) - 1
	}
	return r.Fixtures[len(r.Fixtures)-1].Stage + 1
}

// ForThirdPlace reports whether a fixture is between the losers of the semi-finals.
func (r *Record) ForThirdPlace(fixture int) bool {
	return r.IsKnockout() && fixture == len(r.Fixtures)-2 && r.Fixtures[fixture].Stage == r.Stages()-1
}

// Match is one half of a fixture. The robots change seats for the second.
func (r *Record) Match(f Fixture, half int) arena.Match {
	match := arena.Match{Setup: r.Setup}
	for seat := range f.Entrants {
		entrant := r.Entrants[f.Entrants[seat^half]]
		entrant.Fault = inSeat(f.Faults[seat^half], seat)
		match.Entrants = append(match.Entrants, entrant)
	}
	return match
}

// Table is a league's standings after its first fixtures. Each has its points as one item of its score.
func (r *Record) Table(played int) []Standing {
	table := make([]Standing, len(r.Entrants))
	for i := range table {
		table[i].Entrant = i
	}
	for _, f := range r.Fixtures[:played] {
		for side, i := range f.Entrants {
			table[i].countOutcome(f.Winner, side, f.Faults[side] != nil)
			table[i].Score.Survival += f.Total(side)
		}
	}
	rank(table)
	return table
}

// Bracket is a knockout's columns after its first fixtures, from the draw to the winner.
func (r *Record) Bracket(played int) [][]int {
	columns := [][]int{r.Draw}
	for stage := range r.Stages() {
		var next []int
		for pair := range slices.Chunk(columns[stage], 2) {
			winner := Undecided
			if pair[1] == Bye {
				winner = pair[0]
			}
			if i := slices.IndexFunc(r.Fixtures[:played], func(f Fixture) bool { return f.Entrants == [2]int(pair) }); i >= 0 {
				winner = pair[r.Fixtures[i].Winner]
			}
			next = append(next, winner)
		}
		columns = append(columns, next)
	}
	return columns
}
