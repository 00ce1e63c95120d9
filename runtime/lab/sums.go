package lab

import (
	"maps"
	"math"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

// remembered is how many runs' outcomes are kept for comparing run by run.
const remembered = 4096

// Example is a run to watch.
type Example struct {
	Seed uint64 `json:"seed"`
	// Cue is the step to watch it from: a little before what it is an example of.
	Cue int `json:"cue,omitzero"`
}

// Count is a number of runs, and the first of them.
type Count struct {
	Runs int `json:"runs"`
	Example
}

func (c Count) plus(other Count) Count {
	if c.Runs == 0 || other.Runs > 0 && other.Seed < c.Seed {
		c.Example = other.Example
	}
	c.Runs += other.Runs
	return c
}

// Harm is what a stage or a cause did to the hero, over all runs.
type Harm struct {
	// Met counts the runs that reached the stage, or were hurt by the cause.
	Met int `json:"met"`
	// Reached counts the runs in which it could do harm: those that came to the stage,
	// or to the phase of a skill, or in which the unit, monster or trap appeared.
	Reached int   `json:"reached"`
	Deaths  Count `json:"deaths"`
	Damage  int64 `json:"damage"`
	// Worst is the most damage in one run, and WorstRun that run.
	Worst    int64   `json:"worst"`
	WorstRun Example `json:"worstRun"`
}

// DamagePerRun is the mean damage in the runs that reached it.
func (h Harm) DamagePerRun() float64 { return float64(h.Damage) / float64(max(h.Reached, 1)) }

// DeathRate is the share that it killed of the runs that reached it.
func (h Harm) DeathRate() Estimate { return Rate(h.Deaths.Runs, h.Reached) }

// sums is all that is kept of any number of runs. Its size is bounded by the
// content and by the longest run, not by how many were played.
type sums struct {
	firstSeed             uint64
	won, lost, unfinished Count
	ticks                 int64
	margin                float64
	outcomes              []byte
	cues                  []int
	wins, losses          durations
	stages                map[string]Harm
	causes                map[cause]Harm
	names                 map[cause]content.Text
	appeared              map[cause]int
	places                map[Place]Count
	course                course
	notices               boss.Notices

	// stage is that of the target, if it has one. passes are the outcomes as far as it goes.
	stage  string
	passed int
	passes []byte
	// margins go with passes.
	margins []float64
}

func newSums(firstSeed uint64, stage string) sums {
	return sums{
		firstSeed: firstSeed, stage: stage, wins: durations{}, losses: durations{},
		stages: map[string]Harm{}, causes: map[cause]Harm{}, names: map[cause]content.Text{}, places: map[Place]Count{},
		appeared: map[cause]int{},
	}
}

func (s *sums) runs() int { return s.won.Runs + s.lost.Runs + s.unfinished.Runs }

func (s *sums) add(r *run) {
	one := r.count()
	s.ticks, s.margin, s.notices = s.ticks+int64(r.ticks), s.margin+r.margin, s.notices|r.notices
	pass := r.outcomeIn(s.stage)
	if pass == Won {
		s.passed++
	}
	if len(s.outcomes) < remembered {
		s.outcomes, s.passes = append(s.outcomes, byte(r.outcome)), append(s.passes, byte(pass))
		s.cues, s.margins = append(s.cues, one.Cue), append(s.margins, r.margin)
	}
	for i, c := range r.causes {
		if _, known := s.names[c.key]; !known {
			s.names[c.key] = r.names[i]
		}
	}
	for _, c := range r.appeared {
		s.appeared[c]++
	}
	addHarm(s.stages, r.stages, r, r.stage)
	addHarm(s.causes, r.causes, r, r.blow)
	switch r.outcome {
	case Won:
		s.won, s.wins[r.duration] = s.won.plus(one), s.wins[r.duration].plus(one)
	case Lost:
		s.lost = s.lost.plus(one)
		if r.stage != Waves { // A run that ended before the boss came had no fight to time.
			s.losses[r.duration] = s.losses[r.duration].plus(one)
		}
		s.places[r.place] = s.places[r.place].plus(one)
	case Unfinished:
		// It lasted as long as it was allowed to, which would dwarf the real durations.
		s.unfinished = s.unfinished.plus(one)
		return
	}
	s.course.add(&r.trace)
}

// reached counts the runs in which a cause could do harm.
func (s *sums) reached(c cause) int {
	if c.stage != "" {
		return s.stages[c.stage].Met
	}
	return s.appeared[c]
}

func addHarm[K comparable](all map[K]Harm, taken amounts[K], r *run, last K) {
	for _, a := range taken {
		h := all[a.key]
		h.Met, h.Damage = h.Met+1, h.Damage+a.total
		if a.total > h.Worst {
			h.Worst, h.WorstRun = a.total, Example{r.seed, a.cue}
		}
		if r.outcome == Lost && a.key == last {
			h.Deaths = h.Deaths.plus(r.count())
		}
		all[a.key] = h
	}
}

// Estimate is a measured value, and its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// z95 is how many standard deviations hold 95% of a normal distribution.
const z95 = 1.959964

// Rate is the share of some runs, with Wilson's interval, which stays honest near 0 and 1.
func Rate(some, of int) Estimate {
	if of == 0 {
		return Estimate{High: 1}
	}
	n := float64(of)
	p, pull := float64(some)/n, z95*z95/n
	middle, half := (p+pull/2)/(1+pull), z95*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull)
	round := func(v float64) float64 { return math.Round(v*1e6) / 1e6 }
	return Estimate{p, min(p, max(0, round(middle-half))), max(p, min(1, round(middle+half)))}
}

// durations counts the runs of each length.
type durations map[int]Count

// median is in units, with the interval between two order statistics. It is nil for no runs.
func (d durations) median(runs, unit int) *Estimate {
	if runs == 0 {
		return nil
	}
	sorted := slices.Sorted(maps.Keys(d))
	nth := func(rank int) float64 {
		i := 0
		for rank = min(rank, runs-1); rank >= d[sorted[i]].Runs; i++ {
			rank -= d[sorted[i]].Runs
		}
		return float64(sorted[i])
	}
	inUnits := func(v float64) float64 { return math.Round(v/float64(unit)*1000) / 1000 }
	reach := int(math.Ceil(z95 * math.Sqrt(float64(runs)) / 2))
	return &Estimate{inUnits((nth((runs-1)/2) + nth(runs/2)) / 2), inUnits(nth((runs-1)/2 - reach)), inUnits(nth(runs/2 + reach))}
}
