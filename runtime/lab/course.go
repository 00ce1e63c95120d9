package lab

// mostSamples is how many moments of a run are kept. A longer run keeps every second one.
const mostSamples = 96

// mostSampled caps a sampled value, and with it the size of a spread.
const mostSampled = 1000

// sample is the hero's health, in per cent of full, and level.
type sample struct{ health, level int }

func sampleOf(health, full int64, level int) sample {
	return sample{int(100 * max(health, 0) / max(full, 1)), level}
}

// series has an element for every 1<<halvings steps, from step 0.
type series[T any] struct {
	halvings int
	at       []T
}

func (s *series[T]) halve() {
	kept := (len(s.at) + 1) / 2
	for i := range kept {
		s.at[i] = s.at[2*i]
	}
	s.halvings, s.at = s.halvings+1, s.at[:kept]
}

// trace is the hero's course through one run.
type trace struct{ series[sample] }

// due reports whether the sample of a step is wanted.
func (t *trace) due(step int) bool { return step == len(t.at)<<t.halvings }

func (t *trace) add(s sample) {
	if t.at == nil {
		t.at = make([]sample, 0, mostSamples)
	}
	if t.at = append(t.at, s); len(t.at) == mostSamples {
		t.halve()
	}
}

// spread counts the runs with each value.
type spread []int

func (s *spread) add(value int) {
	value = min(max(value, 0), mostSampled)
	for len(*s) <= value {
		*s = append(*s, 0)
	}
	(*s)[value]++
}

func (s spread) band(runs int) Band {
	nth := func(rank int) (value int) {
		for ; rank >= s[value]; value++ {
			rank -= s[value]
		}
		return value
	}
	return Band{Median: nth(runs / 2), Low: nth(runs / 10), High: nth(runs - 1 - runs/10)}
}

type spreads struct {
	runs          int
	health, level spread
}

// course is the traces of many runs.
type course struct{ series[spreads] }

func (c *course) add(t *trace) {
	for c.halvings < t.halvings {
		c.halve()
	}
	for t.halvings < c.halvings {
		t.halve()
	}
	for i, s := range t.at {
		if i == len(c.at) {
			c.at = append(c.at, spreads{})
		}
		c.at[i].runs++
		c.at[i].health.add(s.health)
		c.at[i].level.add(s.level)
	}
}

// Band is the median of a value, and the range that holds eight runs in ten.
type Band struct {
	Median int `json:"median"`
	Low    int `json:"low"`
	High   int `json:"high"`
}

// Moment is how the hero stands at one time, in the runs that are still going.
type Moment struct {
	At   float64 `json:"at"`
	Runs int     `json:"runs"`
	// Health is in per cent of full.
	Health Band `json:"health"`
	Level  Band `json:"level"`
}

// moments ends where so few runs are left that they would tell of chance alone.
func (c *course) moments(unit int) []Moment {
	var all []Moment
	for i, s := range c.at {
		if s.runs*50 >= c.at[0].runs {
			all = append(all, Moment{float64(i<<c.halvings) / float64(unit), s.runs, s.health.band(s.runs), s.level.band(s.runs)})
		}
	}
	return all
}
