package lab

import (
	"cmp"
	"maps"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// A report lists at most this many, the deadliest first.
const (
	mostCauses = 100
	mostPlaces = 1000
)

// Summary is the main figures of some runs. Durations here and in a [Report]
// are seconds if the job is Timed, and otherwise inputs.
type Summary struct {
	Runs       int   `json:"runs"`
	Won        Count `json:"won"`
	Lost       Count `json:"lost"`
	Unfinished Count `json:"unfinished"`
	// Ticks is the steps of all the runs together.
	Ticks   int64    `json:"ticks"`
	WinRate Estimate `json:"winRate"`
	// Duration is the median of the runs that were won, and nil if none was.
	Duration *Estimate `json:"duration,omitzero"`
	// Survival is the share that live through the stage of a [Target], of the
	// finished runs that reach it. It is nil if none does.
	Survival *Estimate `json:"survival,omitzero"`
}

// Report is all that was learnt from the runs of one version of a project.
type Report struct {
	Summary
	FirstSeed uint64 `json:"firstSeed"`
	// Outcomes has a letter for each of the first runs; see [mode.Outcome]. Cues has the [Example.Cue] of each.
	Outcomes  string    `json:"outcomes"`
	Cues      []int     `json:"cues"`
	Durations Histogram `json:"durations"`
	// Stages are the phases or maps that were reached, in the order of the content.
	Stages []Part `json:"stages"`
	// Causes are the skills, units, monsters and traps that did harm.
	Causes     []Part           `json:"causes"`
	DeathCells []DeathCell      `json:"deathCells"`
	Course     []Moment         `json:"course"`
	Notices    []locale.Message `json:"notices"`
	// Attacks are those of the enemies, with the most hits per cast first.
	Attacks []Attack `json:"attacks"`
	// Skills divides the runs of a population by their players' skill, the weakest first.
	Skills []SkillBand `json:"skills"`
}

// Attack is how often a skill or a basic attack was begun, and how often it struck the hero.
type Attack struct {
	Path  content.Path `json:"path"`
	Casts int64        `json:"casts"`
	Hits  int64        `json:"hits"`
	// Example is the first run in which it hit or, if it never did, was cast.
	Example
}

// HitsPerCast is above 1 for an attack that hits many times, such as a volley.
func (a Attack) HitsPerCast() float64 { return float64(a.Hits) / float64(max(a.Casts, 1)) }

// skillBands is few enough for each to have a figure after the usual runs.
const skillBands = 5

// SkillBand is the runs of the players between two percentiles of skill. It has only their counts and win rate.
type SkillBand struct {
	From int `json:"from"`
	To   int `json:"to"`
	Summary
}

// Part is a stage or a cause, with the harm that it did.
type Part struct {
	mode.Part
	Harm
}

// DeathCell is the deaths in one cell.
type DeathCell struct {
	mode.Place
	Count
}

// Histogram counts finished runs by duration, in bins of one width from Start.
type Histogram struct {
	Start int     `json:"start"`
	Width int     `json:"width"`
	Won   []Count `json:"won"`
	Lost  []Count `json:"lost"`
}

func (t *trial) summary() Summary {
	s := &t.sums
	summary := Summary{
		Runs: s.runs(), Won: s.won, Lost: s.lost, Unfinished: s.unfinished, Ticks: s.ticks,
		WinRate: s.winRate(), Duration: s.wins.median(s.won.Runs, t.job.unit()),
	}
	if reached := s.passed + s.stages[s.stage].Deaths.Runs; s.stage != "" && reached > 0 {
		summary.Survival = new(Rate(s.passed, reached))
	}
	return summary
}

func (t *trial) report() *Report {
	s, unit := &t.sums, t.job.unit()
	r := &Report{
		Summary: t.summary(), FirstSeed: s.firstSeed, Outcomes: string(s.outcomes), Cues: slices.Clone(s.cues),
		Durations: histogram(s.wins, s.losses, unit), Course: s.course.moments(unit), Notices: slices.Clone(s.notices),
	}
	for _, stage := range t.job.stagesOf(t.begun) {
		if harm := s.stages[stage.ID]; harm.Met > 0 {
			harm.Reached = harm.Met
			r.Stages = append(r.Stages, Part{stage, harm})
		}
	}
	for c, harm := range s.causes {
		harm.Reached = s.reached(c)
		r.Causes = append(r.Causes, Part{t.job.Mode.Lab.Describe(t.begun, c, s.names[c]), harm})
	}
	slices.SortFunc(r.Causes, func(a, b Part) int {
		return cmp.Or(deadlier(a, b), cmp.Compare(a.ID, b.ID), cmp.Compare(a.WorstRun.Seed, b.WorstRun.Seed))
	})
	r.Attacks = slices.SortedFunc(maps.Values(s.attacks), func(a, b Attack) int {
		return cmp.Or(cmp.Compare(b.HitsPerCast(), a.HitsPerCast()), cmp.Compare(a.Path, b.Path))
	})
	r.Attacks = r.Attacks[:min(len(r.Attacks), mostCauses)]
	for i, band := range s.skills {
		if band.Runs > 0 {
			r.Skills = append(r.Skills, SkillBand{i * 100 / skillBands, (i + 1) * 100 / skillBands, band})
		}
	}
	for place, count := range s.places {
		if place.Map != "" {
			r.DeathCells = append(r.DeathCells, DeathCell{place, count})
		}
	}
	slices.SortFunc(r.DeathCells, func(a, b DeathCell) int {
		return cmp.Or(cmp.Compare(b.Runs, a.Runs), cmp.Compare(a.Seed, b.Seed))
	})
	r.Causes, r.DeathCells = r.Causes[:min(len(r.Causes), mostCauses)], r.DeathCells[:min(len(r.DeathCells), mostPlaces)]
	return r
}

// deadlier goes by the low end of the death rate's interval, so that one death in one run does not come first.
func deadlier(a, b Part) int {
	return cmp.Or(cmp.Compare(b.DeathRate().Low, a.DeathRate().Low), cmp.Compare(b.DamagePerRun(), a.DamagePerRun()))
}

// Deadliest is the part that kills the greatest share of the runs that reach it,
// or else hurts them most. It is false if none did harm.
func Deadliest(parts []Part) (Part, bool) {
	if len(parts) == 0 {
		return Part{}, false
	}
	worst := slices.MinFunc(parts, deadlier)
	return worst, worst.Damage > 0 || worst.Deaths.Runs > 0
}

func histogram(wins, losses durations, unit int) Histogram {
	const mostBins = 30
	all := slices.AppendSeq(slices.Collect(maps.Keys(wins)), maps.Keys(losses))
	if len(all) == 0 {
		return Histogram{Width: 1}
	}
	least, most, width := slices.Min(all)/unit, slices.Max(all)/unit, 1
	for i := 0; most/width-least/width >= mostBins; i++ {
		width = width * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20…
	}
	bin := func(d durations) []Count {
		bins := make([]Count, most/width-least/width+1)
		for duration, count := range d {
			i := duration/unit/width - least/width
			bins[i] = bins[i].plus(count)
		}
		return bins
	}
	return Histogram{Start: least / width * width, Width: width, Won: bin(wins), Lost: bin(losses)}
}

// Difference compares two reports seed by seed.
type Difference struct {
	// Shared is how many seeds both played, among those that they remember.
	Shared int
	// Saved were lost before and won after; NewlyLost the reverse.
	Saved, NewlyLost Count
}

// Compare finds the runs whose outcome differs between two reports.
func Compare(before, after *Report) Difference {
	return compare(before, after, before.Outcomes, after.Outcomes)
}

func compare(before, after *Report, were, are string) Difference {
	var d Difference
	for i := range len(are) {
		seed := after.FirstSeed + uint64(i)
		if j := seed - before.FirstSeed; j < uint64(len(were)) {
			d.Shared++
			switch [2]mode.Outcome{mode.Outcome(were[j]), mode.Outcome(are[i])} {
			case [2]mode.Outcome{mode.Lost, mode.Won}:
				d.Saved = d.Saved.plus(Count{1, Example{seed, before.Cues[j]}})
			case [2]mode.Outcome{mode.Won, mode.Lost}:
				d.NewlyLost = d.NewlyLost.plus(Count{1, Example{seed, after.Cues[i]}})
			}
		}
	}
	return d
}
