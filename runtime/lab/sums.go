package lab

import (
	"maps"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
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
	// Squares is the sum of the square of each run's damage.
	Squares float64 `json:"squares"`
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
	causes                map[mode.Cause]Harm
	names                 map[mode.Cause]content.Text
	appeared              map[mode.Cause]int
	places                map[mode.Place]Count
	course                course
	notices               []locale.Message
	attacks               map[content.Path]Attack
	// skills has only the counts of each band. It is nil unless the bot is a population.
	skills []Summary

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
		stages: map[string]Harm{}, causes: map[mode.Cause]Harm{}, names: map[mode.Cause]content.Text{},
		places: map[mode.Place]Count{}, appeared: map[mode.Cause]int{}, attacks: map[content.Path]Attack{},
	}
}

func (s *sums) runs() int { return s.won.Runs + s.lost.Runs + s.unfinished.Runs }

func (s *sums) add(r *mode.Run) {
	one := countOf(r)
	s.ticks, s.margin = s.ticks+int64(r.Steps), s.margin+r.Margin
	for _, notice := range r.Notices {
		if !slices.ContainsFunc(s.notices, func(known locale.Message) bool { return known.ID == notice.ID }) {
			s.notices = append(s.notices, notice)
		}
	}
	pass := outcomeIn(r, s.stage)
	if pass == mode.Won {
		s.passed++
	}
	if len(s.outcomes) < remembered {
		s.outcomes, s.passes = append(s.outcomes, byte(r.Outcome)), append(s.passes, byte(pass))
		s.cues, s.margins = append(s.cues, one.Cue), append(s.margins, r.Margin)
	}
	for i, c := range r.Causes {
		if _, known := s.names[c.Key]; !known {
			s.names[c.Key] = r.Names[i]
		}
	}
	for _, c := range r.Appeared {
		s.appeared[c]++
	}
	s.addAttacks(r)
	if s.skills != nil {
		s.skills[mode.SkillOf(r.Seed)*skillBands/100].count(r)
	}
	addHarm(s.stages, r.Stages, r, r.Stage)
	addHarm(s.causes, r.Causes, r, r.LastHit)
	switch r.Outcome {
	case mode.Won:
		s.won, s.wins[r.Duration] = s.won.plus(one), s.wins[r.Duration].plus(one)
	case mode.Lost:
		s.lost = s.lost.plus(one)
		if !r.Untimed {
			s.losses[r.Duration] = s.losses[r.Duration].plus(one)
		}
		s.places[r.Place] = s.places[r.Place].plus(one)
	case mode.Unfinished:
		// It lasted as long as it was allowed to, which would dwarf the real durations.
		s.unfinished = s.unfinished.plus(one)
		return
	}
	s.course.add(&r.Samples)
}

func (s *sums) addAttacks(r *mode.Run) {
	for _, cast := range r.Casts {
		a := s.attacks[cast.Key]
		if a.Casts == 0 && a.Hits == 0 {
			a.Example = Example{r.Seed, cast.Cue}
		}
		a.Path, a.Casts = cast.Key, a.Casts+cast.Total
		s.attacks[cast.Key] = a
	}
	for _, hit := range r.Hits {
		a := s.attacks[hit.Key]
		if a.Hits == 0 {
			a.Example = Example{r.Seed, hit.Cue}
		}
		a.Path, a.Hits = hit.Key, a.Hits+hit.Total
		s.attacks[hit.Key] = a
	}
}

// count adds a run to the counts and the win rate.
func (s *Summary) count(r *mode.Run) {
	switch r.Outcome {
	case mode.Won:
		s.Won = s.Won.plus(countOf(r))
	case mode.Lost:
		s.Lost = s.Lost.plus(countOf(r))
	case mode.Unfinished:
		s.Unfinished = s.Unfinished.plus(countOf(r))
	}
	s.Runs++
	s.WinRate = Rate(s.Won.Runs, s.Runs)
}

// reached counts the runs in which a cause could do harm.
func (s *sums) reached(c mode.Cause) int {
	if c.Stage != "" {
		return s.stages[c.Stage].Met
	}
	return s.appeared[c]
}

func addHarm[K comparable](all map[K]Harm, taken mode.Amounts[K], r *mode.Run, last K) {
	for _, a := range taken {
		h := all[a.Key]
		h.Met, h.Damage, h.Squares = h.Met+1, h.Damage+a.Total, h.Squares+float64(a.Total)*float64(a.Total)
		if a.Total > h.Worst {
			h.Worst, h.WorstRun = a.Total, Example{r.Seed, a.Cue}
		}
		if r.Outcome == mode.Lost && a.Key == last {
			h.Deaths = h.Deaths.plus(countOf(r))
		}
		all[a.Key] = h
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
	return wilson(float64(some)/float64(of), float64(of))
}

// winRate allows for a population's players covering all skills evenly. Only the luck within
// each band of skill is then left to chance, so the runs tell as much as a greater number would.
func (s *sums) winRate() Estimate {
	plain := Rate(s.won.Runs, s.runs())
	if s.skills == nil || s.runs() < fewestRuns {
		return plain
	}
	runs, variance := float64(s.runs()), 0.0
	for _, band := range s.skills {
		p := float64(band.Won.Runs+1) / float64(band.Runs+2) // A band that few have won is not taken to be certain.
		variance += p * (1 - p) * float64(band.Runs) / runs
	}
	return wilson(plain.Value, runs*max(1, plain.Value*(1-plain.Value)/variance))
}

func wilson(p, n float64) Estimate {
	pull := z95 * z95 / n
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
