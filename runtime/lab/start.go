package lab

import (
	"playbench/runtime/replay"
)

// starter begins the runs of a job just as the viewport would, so that any can be watched.
type starter struct {
	job Job
	// first is a run that has not been played, and never is.
	first replay.Game
}

func newStarter(job Job) (starter, error) {
	first, err := replay.Begin(job.Project, job.Setup)
	return starter{job, first}, err
}

func (s starter) begin(seed uint64) (replay.Game, error) {
	if setup := s.job.Setup; setup.Start == "" {
		setup.Seed = seed
		return replay.Begin(s.job.Project, setup)
	}
	// Reaching a named start takes as long as playing up to it.
	g := s.first.Clone()
	g.Reseed(seed)
	return g, nil
}
