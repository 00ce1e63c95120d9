package contest

import (
	"cmp"
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// MaxEntrants is the limit on a tournament, whose matches grow with its square.
const MaxEntrants = 256

// Tournament is the outcome of a league or a knockout.
type Tournament struct {
	// Standings is from first place to last.
	Standings []Standing
	// Duels has every pair of a league once, in the order of the entrants. A knockout's are in the order of play.
	Duels []Duel
	// Draw is nil for a league. It is the first column of a knockout's bracket: entrants, and [Bye] for an empty place.
	Draw []int
}

// Standing is one robot's record. Robots with equal records share a Rank.
type Standing struct {
	Rank int `json:"rank"`
	// Entrant is an index into the entrants.
	Entrant int         `json:"entrant"`
	Wins    int         `json:"wins"`
	Ties    int         `json:"ties"`
	Losses  int         `json:"losses"`
	Score   arena.Score `json:"score"`
	// Trouble is why it is disqualified, or else its earliest error or warning, or nil.
	Trouble *arena.Note `json:"trouble,omitzero"`
}

// Duel is the meeting of two robots in a tournament.
type Duel struct {
	// Entrants is the indexes of the robots, as they sit in the first half.
	Entrants [2]int
	// Halves is its two matches. They have the same starts and the same chance, and the robots change seats between them.
	Halves [2]Report
	// Report has the Match of the first half, and the Result and Troubles of both, by the seats of the first.
	Report
	// Stage is a league's day, on which each robot plays at most once, or a knockout's column. It counts from 0.
	Stage int
	// ByLot is set if it ended level, and a knockout's draw gave it a winner.
	ByLot bool
}

// Format plays a tournament: [RoundRobin] or [Knockout].
type Format func(context.Context, arena.Setup, []arena.Entrant, Options) (Tournament, error)

// CheckEntrants says why so many robots make no tournament, or returns nil.
func CheckEntrants(count int) error {
	if count < 2 || count > MaxEntrants {
		return locale.M("arena.setup.entrants", locale.Int("Got", count), locale.Int("Most", MaxEntrants))
	}
	return nil
}

// RoundRobin has every robot duel every other, all with the same set-up and
// seed. A robot that is disqualified in any match loses all of its duels.
func RoundRobin(ctx context.Context, setup arena.Setup, entrants []arena.Entrant, options Options) (Tournament, error) {
	if err := cmp.Or(CheckEntrants(len(entrants)), setup.Check(2)); err != nil {
		return Tournament{}, err
	}
	w := options.newWorkers()
	defer w.close()
	return w.roundRobin(ctx, setup, entrants, options)
}

func (w workers) roundRobin(
	ctx context.Context, setup arena.Setup, entrants []arena.Entrant, options Options,
) (Tournament, error) {
	s := newSchedule(setup, entrants, options)
	if err := s.play(ctx, w); err != nil {
		return Tournament{}, err
	}
	t := Tournament{Standings: make([]Standing, len(entrants))}
	for a := range entrants {
		t.Standings[a].Entrant = a
		for b := a + 1; b < len(entrants); b++ {
			pair := [2]int{a, b}
			duel := duelOf(pair, s.report(entrants, pair), s.report(entrants, swapped(pair)))
			duel.Stage = dayOf(a, b, len(entrants))
			t.Duels = append(t.Duels, duel)
			t.Standings[a].count(duel.Report, 0)
			t.Standings[b].count(duel.Report, 1)
		}
	}
	rank(t.Standings)
	return t, nil
}

// dayOf is the day on which two of so many robots meet, a before b, by the circle method.
func dayOf(a, b, robots int) int {
	days := robots - 1 + robots%2
	if b == days {
		b = a // The robot outside the circle meets the one that would meet itself.
	}
	return (a + b) % days
}

func duelOf(entrants [2]int, first, second Report) Duel {
	whole := Report{Match: first.Match, NoHandler: first.NoHandler}
	reseated := arena.Result{Turns: second.Result.Turns}
	for seat := range entrants {
		reseated.Scores = append(reseated.Scores, second.Result.Scores[1-seat])
		reseated.Tallies = append(reseated.Tallies, second.Result.Tallies[1-seat])
		whole.Troubles = append(whole.Troubles, moreSerious(first.Troubles[seat], inSeat(second.Troubles[1-seat], seat)))
	}
	whole.Result = arena.Decide(first.Match.Setup.Win, first.Match.Entrants, []arena.Result{first.Result, reseated})
	return Duel{Entrants: entrants, Halves: [2]Report{first, second}, Report: whole}
}

// moreSerious picks one of two notes, either of which may be nil, whichever order they come in.
func moreSerious(a, b *arena.Note) *arena.Note {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	kinds := []arena.NoteKind{arena.NoteDisqualified, arena.NoteError, arena.NoteWarning}
	order := cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), a.Round-b.Round, a.Turn-b.Turn, a.Line-b.Line)
	if order < 0 || order == 0 && a.Message.Error() <= b.Message.Error() {
		return a
	}
	return b
}

func (s *Standing) count(duel Report, seat int) {
	s.countOutcome(duel.Result.Winner, seat, duel.Match.Entrants[seat].Fault != nil)
	s.Score = s.Score.Plus(duel.Result.Scores[seat])
	s.Trouble = moreSerious(s.Trouble, inSeat(duel.Troubles[seat], 0))
}

func (s *Standing) countOutcome(winner, seat int, disqualified bool) {
	switch {
	case winner == seat:
		s.Wins++
	case winner == arena.Nobody && !disqualified:
		s.Ties++
	default:
		s.Losses++
	}
}

// rank orders by wins, with a tie as half of one, and then by total score.
func rank(standings []Standing) {
	better := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(2*b.Wins+b.Ties, 2*a.Wins+a.Ties), cmp.Compare(b.Score.Total(), a.Score.Total()))
	}
	slices.SortStableFunc(standings, better)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && better(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
