package lab

import (
	"cmp"
	"math"
	"slices"

	"playbench/runtime/locale"
)

const (
	// mostMovedCauses is how many causes are named. There are many to look at, so each must pass a stricter test.
	mostMovedCauses = 3
	causeDeviations = 3.3
)

// Moved words the figures that differ by more than chance between two reports on the same seeds, or says that none does.
func (j Job) Moved(before, after *Report, tr *locale.Translator) (sentences []string) {
	say := func(id locale.ID, name locale.Message, was, is string) {
		sentence := tr.T(id, locale.Nested("Name", name), locale.String("Before", was), locale.String("After", is))
		sentences = append(sentences, sentence)
	}
	figure := func(m Measure) {
		was, is := m.Of(before.Summary).Value, m.Of(after.Summary).Value
		say("lab.moved.figure", locale.M(j.Label(m)), j.Format(m, was), j.Format(m, is))
	}
	// McNemar's test: only the seeds whose outcome changed tell anything.
	d := Compare(before, after)
	if gain := float64(d.Saved.Runs - d.NewlyLost.Runs); gain*gain > z95*z95*float64(d.Saved.Runs+d.NewlyLost.Runs) {
		figure(WinRate)
	}
	measured := min(before.Won.Runs, after.Won.Runs) >= fewestWins
	if was, is := before.Duration, after.Duration; measured && (is.Low > was.High || is.High < was.Low) {
		figure(Duration)
	}
	for _, pair := range movedCauses(before, after) {
		say("lab.moved.damage", pair[1].Name, decimal(pair[0].DamagePerRun(), 0), decimal(pair[1].DamagePerRun(), 0))
	}
	if sentences == nil {
		return []string{tr.T("lab.moved.nothing")}
	}
	return sentences
}

// movedCauses pairs up the causes whose damage has moved most, among those that enough runs of both reports met.
func movedCauses(before, after *Report) (pairs [][2]Part) {
	shift := func(pair [2]Part) float64 { return math.Abs(pair[1].DamagePerRun() - pair[0].DamagePerRun()) }
	for _, is := range after.Causes {
		i := slices.IndexFunc(before.Causes, func(p Part) bool { return p.ID == is.ID })
		if i < 0 || min(is.Reached, before.Causes[i].Reached) < fewestWins {
			continue
		}
		pair := [2]Part{before.Causes[i], is}
		if shift(pair) > causeDeviations*math.Hypot(pair[0].damageError(), is.damageError()) {
			pairs = append(pairs, pair)
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]Part) int { return cmp.Compare(shift(b), shift(a)) })
	return pairs[:min(len(pairs), mostMovedCauses)]
}

// damageError is the standard error of DamagePerRun.
func (h Harm) damageError() float64 {
	runs, mean := float64(max(h.Reached, 1)), h.DamagePerRun()
	return math.Sqrt(max(0, h.Squares/runs-mean*mean) / runs)
}
