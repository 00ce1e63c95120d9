package mode

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Outcome is how a run ended, as one letter.
type Outcome byte

// The outcomes.
const (
	Won  Outcome = 'w'
	Lost Outcome = 'l'
	// Unfinished is a run that could not end, and was cut off.
	Unfinished Outcome = 'u'
)

// Run is what a mode notes of one run for the lab. It comes with its Seed, and Unfinished.
// Only Outcome, Steps and Duration must be set.
type Run struct {
	Seed    uint64
	Outcome Outcome
	// Steps is how many were played, and Duration how many of them count as the game's length.
	Steps, Duration int
	// Untimed is set if it was lost before the part that is timed.
	Untimed bool
	// Margin grows with how well it went, from 0 to 1 if lost and on to 2 if won.
	Margin float64
	// Cue is the step to watch from, to see the latest one coming.
	Cue int
	// Place is where the hero died.
	Place   Place
	Samples Samples
	// Notices are warnings about the content.
	Notices []locale.Message

	// The methods note the rest. Stage and LastHit are the latest of each.
	Stage   string
	LastHit Cause
	// Stages are those reached, and Causes those that hurt, with the damage of each.
	Stages Amounts[string]
	Causes Amounts[Cause]
	// Names go with Causes.
	Names []content.Text
	// Appeared lists the causes that were there, whether or not they did harm.
	Appeared []Cause
	// Casts counts the attacks that enemies began, and Hits how often they struck the hero, by the attack's path.
	Casts, Hits Amounts[content.Path]
}

// Clone returns a run that shares no memory that the methods change.
func (r *Run) Clone() *Run {
	twin := *r
	twin.Samples.At, twin.Stages, twin.Causes = slices.Clone(r.Samples.At), slices.Clone(r.Stages), slices.Clone(r.Causes)
	twin.Names, twin.Appeared = slices.Clone(r.Names), slices.Clone(r.Appeared)
	twin.Casts, twin.Hits = slices.Clone(r.Casts), slices.Clone(r.Hits)
	return &twin
}

// Cause is a thing that hurts, by a key of the mode's choice. One with a Stage is met by all who reach that.
type Cause struct{ Stage, Key string }

// Place is a cell of a map.
type Place struct {
	Map  content.ID[content.Map] `json:"map"`
	Cell image.Point             `json:"cell"`
}

// Enter notes that the run has come to a stage.
func (r *Run) Enter(stage string) {
	r.Stage = stage
	r.Stages.add(stage, 0, r.Cue)
}

// Meet notes that a cause is there.
func (r *Run) Meet(c Cause) {
	if !slices.Contains(r.Appeared, c) {
		r.Appeared = append(r.Appeared, c)
	}
}

// Hurt notes damage to the hero. The name is passed on to [Lab.Describe].
func (r *Run) Hurt(c Cause, name content.Text, damage int64) {
	r.Meet(c)
	r.LastHit = c
	r.Stages.add(r.Stage, damage, r.Cue)
	r.Causes.add(c, damage, r.Cue)
	if len(r.Names) < len(r.Causes) {
		r.Names = append(r.Names, name)
	}
}

// Cast notes that an enemy has begun an attack.
func (r *Run) Cast(attack content.Path) { r.Casts.add(attack, 1, r.Cue) }

// Hit notes that an attack has struck the hero.
func (r *Run) Hit(attack content.Path) { r.Hits.add(attack, 1, r.Cue) }

// Amounts adds up a few things by key, in the order in which they first came.
type Amounts[K comparable] []Amount[K]

// Amount is the total of one key, and the Cue of the first.
type Amount[K comparable] struct {
	Key   K
	Total int64
	Cue   int
}

func (a *Amounts[K]) add(key K, n int64, cue int) {
	for i := len(*a) - 1; i >= 0; i-- {
		if (*a)[i].Key == key {
			(*a)[i].Total += n
			return
		}
	}
	*a = append(*a, Amount[K]{key, n, cue})
}

// Series has an element for every 1<<Halvings steps, from step 0.
type Series[T any] struct {
	Halvings int
	At       []T
}

// Halve keeps every second element.
func (s *Series[T]) Halve() {
	kept := (len(s.At) + 1) / 2
	for i := range kept {
		s.At[i] = s.At[2*i]
	}
	s.Halvings, s.At = s.Halvings+1, s.At[:kept]
}

// mostSamples is how many moments of a run are kept. A longer run keeps every second one.
const mostSamples = 96

// Sample is the hero's health, in per cent of full, and level.
type Sample struct{ Health, Level int }

// Samples is the hero's course through one run.
type Samples struct{ Series[Sample] }

// Due reports whether the sample of a step is wanted.
func (s *Samples) Due(step int) bool { return step == len(s.At)<<s.Halvings }

// Add takes the sample that is due.
func (s *Samples) Add(health, full int64, level int) {
	if s.At == nil {
		s.At = make([]Sample, 0, mostSamples)
	}
	s.At = append(s.At, Sample{int(100 * max(health, 0) / max(full, 1)), level})
	if len(s.At) == mostSamples {
		s.Halve()
	}
}
