package contest

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"playbench/runtime/arena"
)

// schedule plays the matches of a tournament. It knows robots only by their code, so
// no name and no order of the entrants can change a result, and copies play as one.
type schedule struct {
	setup   arena.Setup
	options Options
	// players is the different robots, in the order of their code. One's Fault is why it is out of the tournament.
	players []arena.Entrant
	// copies is how many entrants each player stands for.
	copies []int
	// playerOf is, for each entrant, an index into the players.
	playerOf []int
	// played is by the players in the two seats.
	played map[[2]int]Report
}

// meeting is how two players' matches went: one from each seat, unless a fault cut them short.
type meeting struct {
	played       map[[2]int]Report
	fault        *arena.Note
	disqualified int
}

func newSchedule(setup arena.Setup, entrants []arena.Entrant, options Options) *schedule {
	s := &schedule{setup: setup, options: options, played: map[[2]int]Report{}}
	// An unreadable file comes in disqualified, and is no copy of an empty one.
	byCode := func(a, b arena.Entrant) int {
		return cmp.Or(strings.Compare(a.Source, b.Source), cmp.Compare(faults(a), faults(b)))
	}
	s.players = slices.SortedFunc(slices.Values(entrants), byCode)
	s.players = slices.CompactFunc(s.players, func(a, b arena.Entrant) bool { return byCode(a, b) == 0 })
	s.copies = make([]int, len(s.players))
	for _, entrant := range entrants {
		i, _ := slices.BinarySearchFunc(s.players, entrant, byCode)
		s.playerOf = append(s.playerOf, i)
		s.copies[i]++
	}
	return s
}

func faults(entrant arena.Entrant) int {
	if entrant.Fault != nil {
		return 1
	}
	return 0
}

// play goes through the days until every pair has met. It takes more than one
// pass only after a disqualification, which undoes that player's earlier matches.
func (s *schedule) play(ctx context.Context, w workers) error {
	total, done := s.remaining(), 0
	for s.remaining() > 0 {
		for day := range s.players {
			pairs := s.dueOn(day)
			var meetings []meeting
			err := inOrder(ctx, w, len(pairs), func(ctx context.Context, one workers, i int) (meeting, error) {
				return s.meet(ctx, one, pairs[i])
			}, func(m meeting) bool {
				meetings = append(meetings, m)
				done++
				s.options.progress(min(done, total), total)
				return true
			})
			if err != nil {
				return err
			}
			for _, m := range meetings {
				s.record(m)
			}
		}
	}
	return nil
}

func (s *schedule) remaining() (pairs int) {
	for day := range s.players {
		pairs += len(s.dueOn(day))
	}
	return pairs
}

// dueOn lists a day's pairs that have yet to meet. No player is in two of them, so however many
// are played at once, one that never ends is found once. A player meets itself if it has a copy.
func (s *schedule) dueOn(day int) (pairs [][2]int) {
	for a := range s.players {
		b := (day + len(s.players) - a) % len(s.players)
		_, met := s.played[[2]int{a, b}]
		if !met && (a < b || a == b && s.copies[a] > 1) {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}

func (s *schedule) meet(ctx context.Context, one workers, pair [2]int) (meeting, error) {
	m := meeting{played: map[[2]int]Report{}}
	for _, seated := range slices.Compact([][2]int{pair, swapped(pair)}) {
		match := arena.Match{Setup: s.setup}
		for seat, i := range seated {
			p := s.players[i]
			match.Entrants = append(match.Entrants, arena.Entrant{Source: p.Source, Fault: inSeat(p.Fault, seat)})
		}
		report, fault, err := one.attempt(ctx, match, Options{Limits: s.options.Limits})
		if err != nil {
			return meeting{}, err
		}
		if fault != nil {
			return meeting{fault: fault, disqualified: seated[fault.Seat]}, nil
		}
		report.rounds = nil // A large tournament has too many to keep.
		m.played[seated] = report
	}
	return m, nil
}

func (s *schedule) record(m meeting) {
	if m.fault == nil {
		maps.Copy(s.played, m.played)
		return
	}
	s.players[m.disqualified].Fault = m.fault
	maps.DeleteFunc(s.played, func(seated [2]int, _ Report) bool { return slices.Contains(seated[:], m.disqualified) })
}

// report is the match that was played with two of the entrants in these seats, under their own names.
func (s *schedule) report(entrants []arena.Entrant, seated [2]int) Report {
	report := s.played[[2]int{s.playerOf[seated[0]], s.playerOf[seated[1]]}]
	report.Match.Entrants, report.Troubles = nil, slices.Clone(report.Troubles)
	for seat, i := range seated {
		entrant := entrants[i]
		if fault := cmp.Or(entrant.Fault, s.players[s.playerOf[i]].Fault); fault != nil {
			entrant.Fault = inSeat(fault, seat)
			report.Troubles[seat] = entrant.Fault
		}
		report.Match.Entrants = append(report.Match.Entrants, entrant)
	}
	return report
}

func swapped(pair [2]int) [2]int { return [2]int{pair[1], pair[0]} }

// inSeat is a note about a robot that has changed seats. It may be nil.
func inSeat(note *arena.Note, seat int) *arena.Note {
	if note == nil {
		return nil
	}
	moved := *note
	moved.Seat = seat
	return &moved
}
