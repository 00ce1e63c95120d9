package arena

import (
	"math"
	"slices"

	"playbench/runtime/content"
)

// Score is a robot's points, item by item.
type Score struct {
	RoundsWon     int     `json:"roundsWon"`
	Survival      float64 `json:"survival"`
	SurvivalBonus float64 `json:"survivalBonus"`
	BulletDamage  float64 `json:"bulletDamage"`
	BulletBonus   float64 `json:"bulletBonus"`
	RamDamage     float64 `json:"ramDamage"`
	RamBonus      float64 `json:"ramBonus"`
}

// Total is the sum of the items.
func (s Score) Total() float64 {
	return roundPoints(s.Survival + s.SurvivalBonus + s.BulletDamage + s.BulletBonus + s.RamDamage + s.RamBonus)
}

// Plus adds two scores.
func (s Score) Plus(t Score) Score {
	return Score{
		RoundsWon:     s.RoundsWon + t.RoundsWon,
		Survival:      s.Survival + t.Survival,
		SurvivalBonus: s.SurvivalBonus + t.SurvivalBonus,
		BulletDamage:  roundPoints(s.BulletDamage + t.BulletDamage),
		BulletBonus:   roundPoints(s.BulletBonus + t.BulletBonus),
		RamDamage:     roundPoints(s.RamDamage + t.RamDamage),
		RamBonus:      roundPoints(s.RamBonus + t.RamBonus),
	}
}

// roundPoints drops the residue of adding tenths, so that 3 × 1.2 prints as 3.6.
func roundPoints(points float64) float64 { return math.Round(points*1e9) / 1e9 }

// Tally counts what a tank did and suffered. It earns no points, but tells why they were not earned.
type Tally struct {
	Shots int `json:"shots"`
	// Hits is its shots that hit, and Struck the shots that hit it.
	Hits   int `json:"hits"`
	Struck int `json:"struck"`
	// Walls is how often it drove into one.
	Walls int `json:"walls"`
}

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Shots + u.Shots, t.Hits + u.Hits, t.Struck + u.Struck, t.Walls + u.Walls}
}

// Result is how a round or a match stands.
type Result struct {
	// Winner is a seat, or Nobody.
	Winner int `json:"winner"`
	Turns  int `json:"turns"`
	// Scores and Tallies have one entry for each seat.
	Scores  []Score `json:"scores"`
	Tallies []Tally `json:"tallies"`
	// Goals is those of a round of a [Lesson].
	Goals []GoalState `json:"goals,omitempty"`
}

// Result is the round's scores so far, and its winner once it is over.
func (r *Round) Result() Result {
	result := Result{Winner: r.winner, Turns: r.turn, Scores: make([]Score, len(r.tanks)), Tallies: make([]Tally, len(r.tanks))}
	for seat := range r.tanks {
		result.Scores[seat], result.Tallies[seat] = r.tanks[seat].score, r.tanks[seat].tally
	}
	result.Goals = slices.Clone(r.goals)
	if r.winner != Nobody {
		result.Scores[r.winner].RoundsWon = 1
	}
	return result
}

// Decide adds up rounds, and names the winner among the entrants that are not disqualified.
func Decide(win content.Win, entrants []Entrant, rounds []Result) Result {
	match := Result{Scores: make([]Score, len(entrants)), Tallies: make([]Tally, len(entrants))}
	for _, round := range rounds {
		match.Turns += round.Turns
		for seat, score := range round.Scores {
			match.Scores[seat] = match.Scores[seat].Plus(score)
		}
		for seat, tally := range round.Tallies {
			match.Tallies[seat] = match.Tallies[seat].Plus(tally)
		}
	}
	merits := make([]float64, len(entrants))
	for seat, score := range match.Scores {
		switch {
		case entrants[seat].Fault != nil:
			merits[seat] = math.Inf(-1)
		case win == content.WinScore:
			merits[seat] = score.Total()
		default:
			merits[seat] = float64(score.RoundsWon)
		}
	}
	match.Winner = soleBest(merits, func(merit float64) float64 { return merit })
	return match
}

// soleBest is the index of the item that beats every other, or Nobody.
func soleBest[T any](items []T, merit func(T) float64) int {
	best, most := Nobody, math.Inf(-1)
	for i, item := range items {
		switch m := merit(item); {
		case m > most+epsilon:
			best, most = i, m
		case m >= most-epsilon:
			best = Nobody
		}
	}
	return best
}

// Grade is the marks that a total earns in an exam against the best opponent's
// total, cut to two decimals.
func Grade(fullMarks, own, best float64) float64 {
	switch {
	case own == 0:
		return 0
	case own >= best:
		return fullMarks
	default:
		return math.Floor(fullMarks*own/best*100+epsilon) / 100
	}
}
