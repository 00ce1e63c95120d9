package contest

import (
	"math"
	"math/bits"

	"playbench/runtime/arena"
)

// When an exam that plays on stops. Errors and shares are fractions of the full marks.
const (
	// wantedError keeps the marks of ten seeds within 6 of 100 of each other, 999 times in 1,000.
	wantedError = 0.01
	// A robot that is sureErrors standard errors above sureShare has all but full marks with any seed.
	sureErrors, sureShare = 3, 0.98
	// leastRounds is enough to tell how much rounds differ.
	leastRounds = 120
	// mostTurns ends an exam whose rounds hardly end.
	mostTurns = 10_000_000
)

// Interval is where a mark would lie after endless rounds, with 95% confidence.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// String writes the interval as "41.20–45.10", or nothing if there is none.
func (i *Interval) String() string {
	if i == nil {
		return ""
	}
	return Points(i.Low) + "–" + Points(i.High)
}

// estimate is a student's total as a share of the best opponent's, and how far luck may have moved it.
type estimate struct {
	share, standardError float64
	// samples is how many independent groups of rounds it rests on.
	samples int
}

// groupSize is how many rounds in a row share their starts, and so count as one sample.
func groupSize(match arena.Match) int {
	if match.Setup.Rotate {
		return len(match.Entrants)
	}
	return 1
}

// estimateOf finds the standard error of a ratio of sums, by the delta method.
func estimateOf(report Report) estimate {
	scores, rival, size := report.Result.Scores, report.bestOpponent(), groupSize(report.Match)
	e := estimate{samples: len(report.rounds) / size}
	own, best := scores[0].Total(), scores[rival].Total()
	if best == 0 {
		e.share = arena.Grade(1, own, best)
		return e
	}
	e.share = own / best
	squares, residual := 0.0, 0.0
	for i, round := range report.rounds {
		residual += round.Scores[0].Total() - e.share*round.Scores[rival].Total()
		if (i+1)%size == 0 {
			squares, residual = squares+residual*residual, 0
		}
	}
	if n := float64(e.samples); n > 1 {
		e.standardError = math.Sqrt(squares*n/(n-1)) / best
	}
	return e
}

func (e estimate) interval(fullMarks float64) *Interval {
	if e.samples < 2 {
		return &Interval{High: fullMarks}
	}
	margin := studentT(e.samples-1) * e.standardError
	return &Interval{Low: arena.Grade(fullMarks, max(0, e.share-margin), 1), High: arena.Grade(fullMarks, e.share+margin, 1)}
}

// studentT is the 97.5% point of Student's distribution, to within 1%.
func studentT(degrees int) float64 {
	if degrees == 1 {
		return 12.71
	}
	x := 1 / float64(degrees)
	return 1.96 + x*(2.372+x*(2.822+x*(2.556+x*1.59)))
}

// roundsNeeded is how many rounds in all would make the mark sure, if they went on as those played.
func (e estimate) roundsNeeded(played int) int {
	shrink := e.standardError / max(wantedError, (e.share-sureShare)/sureErrors)
	return int(min(arena.MaxRounds, math.Ceil(float64(played)*shrink*shrink)))
}

// checkpoint reports whether to look at the mark after so many groups of rounds. It looks
// about 32 times while they double, so that looking costs little beside playing.
func checkpoint(groups int) bool {
	step := 1 << max(0, bits.Len(uint(groups))-6) //nolint:gosec // A count is never negative.
	return groups%step == 0
}
