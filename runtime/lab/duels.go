package lab

import (
	"context"
	"slices"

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

func (w *work) duel(ctx context.Context) error {
	duels := w.Mode.Lab.Duels
	robots := duels.Players(w.Project)
	if len(robots) < 2 || len(robots) > maxDuellists {
		return locale.M("lab.bad-robots", locale.Int("Got", len(robots)), locale.Int("Most", maxDuellists))
	}
	var sums Duels
	for range robots {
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
		setup := w.Setup
		setup.Seed += uint64(sums.Rounds / 2)
		err := duels.Play(ctx, w.Project, setup, w.Jobs, func(winner, loser, seat int) {
			wins := &sums.Wins[winner][loser]
			if wins.Runs == 0 {
				wins.Seed, wins.Seat = setup.Seed, seat
			}
			wins.Runs++
		})
		if err != nil {
			return err
		}
		sums.Rounds += 2
		w.reportProgress()
	}
	return nil
}
