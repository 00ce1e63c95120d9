package fairness

import (
	"context"
	"math"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Means is what is changed to give an attack a time.
type Means string

// The means. BySpeed changes all the speeds of a skill's own actions by one factor.
const (
	ByWindUp Means = "wind-up"
	BySpeed  Means = "speed"
)

const (
	// LongestGiven is the most time that can be asked for.
	LongestGiven = 10 * content.Second
	// speedStep is the factor from one speed that is tried to the next. The last of speedSteps is about ten times the first.
	speedStep, speedSteps = 1.01, 230
	// fewPlaces is how many places the first trials have.
	fewPlaces = 16
)

// Setting is a new value for a number.
type Setting struct {
	Path  content.Path    `json:"path"`
	Value content.Decimal `json:"value"`
}

// Tuning is the numbers that give an attack a time.
type Tuning struct {
	Settings []Setting
	// Time is the median on foot that they give.
	Time content.Ticks
}

// Apply sets the numbers.
func (t Tuning) Apply(c *content.Change) {
	for _, s := range t.Settings {
		c.SetNumber(s.Path, s.Value)
	}
}

// Target is the time to give an attack: the median on foot over some places.
type Target struct {
	Attack Attack
	Places []Place
	Time   content.Ticks
	By     Means
}

// Give finds the shortest wind-up, or the highest speed, that leaves the target's time.
// If it finds none that comes within a few ticks, its error is a locale.Message that says how near it came.
func Give(ctx context.Context, fight *boss.Fight, target Target, jobs int) (Tuning, error) {
	steps := stepsOf(fight.Project, target)
	if len(steps.settings(steps.present)) == 0 {
		return Tuning{}, locale.M("fairness.give.no-speed")
	}
	step, failure, tried := steps.present, error(nil), map[int]Summary{}
	for _, places := range [...][]Place{target.Places[:min(len(target.Places), fewPlaces)], target.Places} {
		clear(tried)
		step = leastWith(step, steps.least, steps.most, func(step int) bool {
			if failure == nil {
				tried[step], failure = try(ctx, fight, target.Attack, Tuning{Settings: steps.settings(step)}, places, jobs)
			}
			usual := tried[step].Usual()
			return usual.Grade == Safe || usual.Grade > NeedsDash && usual.Time >= target.Time
		})
	}
	if failure != nil {
		return Tuning{}, failure
	}
	means, time := locale.Nested("Means", locale.M(locale.ID("fairness.means."+target.By))), tried[step].OnFoot.Median
	asked := locale.String("Seconds", Seconds(target.Time))
	if time == nil {
		return Tuning{}, locale.M("fairness.give.none-found", means, asked)
	}
	if slack := max(2, target.Time/50); *time < target.Time || *time > target.Time+slack {
		return Tuning{}, locale.M("fairness.give.not-near", means, asked, locale.String("Nearest", Seconds(*time)))
	}
	return Tuning{steps.settings(step), *time}, nil
}

// Seconds words a time to the hundredth.
func Seconds(time content.Ticks) string { return hundredths(time.Seconds()).String() }

func hundredths(n content.Decimal) content.Decimal {
	const hundredth = content.One / 100
	return content.Decimal(math.Round(float64(n)/float64(hundredth))) * hundredth
}

// steps numbers the values to try. A later one should leave more time.
type steps struct {
	least, present, most int
	settings             func(step int) []Setting
}

func stepsOf(project *content.Project, target Target) steps {
	if target.By == ByWindUp {
		windUp, _ := project.At(target.Attack.Path.Join("windUp"))
		present := content.TicksOf(windUp.Number())
		most := min(max(present, 2*LongestGiven), content.TicksOf(windUp.Field.Max))
		return steps{0, int(present), int(most), func(step int) []Setting {
			return []Setting{{windUp.Path(), hundredths(content.Ticks(step).Seconds())}}
		}}
	}
	speeds := Speeds(project, target.Attack.Path)
	return steps{-speedSteps, 0, speedSteps, func(step int) (all []Setting) {
		for _, n := range speeds {
			speed := hundredths(content.Decimal(float64(n.Number()) / math.Pow(speedStep, float64(step))))
			all = append(all, Setting{n.Path(), min(max(speed, n.Field.Min), n.Field.Max)})
		}
		return all
	}}
}

// Speeds lists the numbers that [BySpeed] changes. Those of a named pattern are not among them, since other skills share it.
func Speeds(project *content.Project, attack content.Path) (all []*content.Node) {
	if n, ok := project.At(attack); ok && n.Present() {
		n.Walk(func(n *content.Node) bool {
			if n.Key() == "speed" && n.Number() != 0 {
				all = append(all, n)
			}
			return true
		})
	}
	return all
}

func try(ctx context.Context, fight *boss.Fight, attack Attack, tuning Tuning, places []Place, jobs int) (Summary, error) {
	change := fight.Project.Change()
	tuning.Apply(change)
	project, _, err := change.Result()
	if err != nil {
		return Summary{}, err
	}
	fight, err = boss.Prepare(project, fight.Boss.ID)
	if err != nil {
		return Summary{}, err
	}
	answers, err := Measure(ctx, fight, attack, places, jobs)
	return Summarise(answers), err
}

// leastWith returns the least number of a range that is enough, or else the greatest. It has always tried the one that
// it returns. It goes out from a guess in growing steps, and then halves what is left.
func leastWith(guess, least, most int, enough func(int) bool) int {
	tooLow, high := least-1, most+1
	for n, stride := guess, 1; tooLow+1 < high; stride *= 2 {
		if enough(n) {
			high, n = n, max(n-stride, least)
		} else {
			tooLow, n = n, min(n+stride, most)
		}
		if tooLow >= least && high <= most {
			n = tooLow + (high-tooLow)/2
		}
	}
	return min(high, most)
}
