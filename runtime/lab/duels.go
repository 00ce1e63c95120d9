package lab

import (
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// maxDuellists is the most robots that the lab compares, and that a chart can show.
const maxDuellists = 24

// Duels is who beats whom among a project's robots, in single rounds. Each seed is played from both seats.
type Duels struct {
	// Rounds is how many each pair has fought.
	Rounds int `json:"rounds"`
	// Wins[a][b] is the rounds that robot a won against robot b, both in the order of the project.
	Wins [][]Victories `json:"wins"`
}

// Victories is the rounds that one robot won against another.
type Victories struct {
	Count
	// Seat is where it sat in the first of them.
	Seat int `json:"seat,omitzero"`
}

// WinRate is a robot's share of all its rounds.
func (d *Duels) WinRate(robot int) Estimate {
	won := 0
	for _, count := range d.Wins[robot] {
		won += count.Runs
	}
	return Rate(won, d.Rounds*(len(d.Wins)-1))
}

func (d *Duels) count(duel contest.Duel, seed uint64) {
	for half, report := range duel.Halves {
		if seat := report.Result.Winner; seat != arena.Nobody {
			winner := (seat + half) % 2
			wins := &d.Wins[duel.Entrants[winner]][duel.Entrants[1-winner]]
			if wins.Runs == 0 {
				wins.Seed, wins.Seat = seed, seat
			}
			wins.Runs++
		}
	}
}

// duelSetup has the rules of the job's match, or else of the project's first.
func (j Job) duelSetup(seed uint64) arena.Setup {
	setup := arena.Setup{Rules: arena.StandardRules(), Win: content.WinSingle, Rounds: 1, Seed: int64(seed)}
	if match := j.Project.Matches.Find(j.Setup.Arena.Match); match != nil {
		setup.Rules = arena.RulesOf(match.Rules)
	} else if len(j.Project.Matches) > 0 {
		setup.Rules = arena.RulesOf(j.Project.Matches[0].Rules)
	}
	return setup
}

// Duel is the round that two robots fought with a seed, in these seats.
func (j Job) Duel(a, b int, seed uint64, language locale.Language) arena.Match {
	robots := j.Project.Robots
	entrants := []arena.Entrant{arena.EntrantOf(robots[a], language), arena.EntrantOf(robots[b], language)}
	return arena.Match{Setup: j.duelSetup(seed), Entrants: entrants}
}

func (w *work) duel(ctx context.Context) error {
	robots := w.Project.Robots
	if len(robots) < 2 || len(robots) > maxDuellists {
		return locale.M("lab.bad-robots", locale.Int("Got", len(robots)), locale.Int("Most", maxDuellists))
	}
	var sums Duels
	var entrants []arena.Entrant
	for _, robot := range robots {
		entrants = append(entrants, arena.EntrantOf(robot, locale.English))
		sums.Wins = append(sums.Wins, make([]Victories, len(robots)))
	}
	w.figures = func() Result {
		copied := Duels{Rounds: sums.Rounds}
		for _, row := range sums.Wins {
			copied.Wins = append(copied.Wins, slices.Clone(row))
		}
		return Result{Progress: min(1, float64(sums.Rounds)/float64(w.Runs)), Duels: &copied}
	}
	for sums.Rounds < w.Runs {
		seed := w.Setup.Seed + uint64(sums.Rounds/2)
		tournament, err := contest.RoundRobin(ctx, w.duelSetup(seed), entrants, contest.Options{Jobs: w.Jobs})
		if err != nil {
			return err
		}
		for _, duel := range tournament.Duels {
			sums.count(duel, seed)
		}
		sums.Rounds += 2
		w.tell()
	}
	return nil
}
