package lab

import "playbench/runtime/mode"

// mostSampled caps a sampled value, and with it the size of a spread.
const mostSampled = 1000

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

// course is the samples of many runs.
type course struct{ mode.Series[spreads] }

func (c *course) add(t *mode.Samples) {
	for c.Halvings < t.Halvings {
		c.Halve()
	}
	for t.Halvings < c.Halvings {
		t.Halve()
	}
	for i, s := range t.At {
		if i == len(c.At) {
			c.At = append(c.At, spreads{})
		}
		c.At[i].runs++
		c.At[i].health.add(s.Health)
		c.At[i].level.add(s.Level)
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
	for i, s := range c.At {
		if s.runs*50 >= c.At[0].runs {
			all = append(all, Moment{float64(i<<c.Halvings) / float64(unit), s.runs, s.health.band(s.runs), s.level.band(s.runs)})
		}
	}
	return all
}
