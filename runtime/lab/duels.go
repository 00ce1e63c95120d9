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

// Duels is who beats whom among a project's robots, in single rounds.
type Duels struct {
	// Rounds is how many each pair has fought.
	Rounds int `json:"rounds"`
	// Wins[a][b] is the rounds that robot a won against robot b, both in the order of the project.
	Wins [][]Count `json:"wins"`
}

// WinRate is a robot's share of all its rounds.
func (d *Duels) WinRate(robot int) Estimate {
	won := 0
	for _, count := range d.Wins[robot] {
		won += count.Runs
	}
	return Rate(won, d.Rounds*(len(d.Wins)-1))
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

// Duel is the round that two robots fought with a seed.
func (j Job) Duel(a, b int, seed uint64, language locale.Language) arena.Match {
	robots := j.Project.Robots
	return arena.Match{Setup: j.duelSetup(seed), Entrants: []arena.Entrant{arena.EntrantOf(robots[min(a, b)], language), arena.EntrantOf(robots[max(a, b)], language)}}
}

func (w *work) duel(ctx context.Context) error {
	robots := w.Project.Robots
	if len(robots) < 2 || len(robots) > maxDuellists {
		return locale.M("lab.bad-robots", locale.Int("Got", len(robots)), locale.Int("Most", maxDuellists))
	}
	var sums Duels
	var entrants []arena.Entrant
	for _, robot := range robots {
		entrants, sums.Wins = append(entrants, arena.EntrantOf(robot, locale.English)), append(sums.Wins, make([]Count, len(robots)))
	}
	w.figures = func() Result {
		copied := Duels{Rounds: sums.Rounds}
		for _, row := range sums.Wins {
			copied.Wins = append(copied.Wins, slices.Clone(row))
		}
		return Result{Progress: float64(sums.Rounds) / float64(w.Runs), Duels: &copied}
	}
	for sums.Rounds < w.Runs {
		seed := w.Setup.Seed + uint64(sums.Rounds)
		tournament, err := contest.RoundRobin(ctx, w.duelSetup(seed), entrants, contest.Options{Jobs: w.Jobs})
		if err != nil {
			return err
		}
		for _, duel := range tournament.Duels {
			if seat := duel.Result.Winner; seat != arena.Nobody {
				count := &sums.Wins[duel.Entrants[seat]][duel.Entrants[1-seat]]
				*count = count.plus(Count{1, Example{Seed: seed}})
			}
		}
		sums.Rounds++
		w.tell()
	}
	return nil
}
