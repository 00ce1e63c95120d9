package fairness

import (
	"cmp"
	"slices"

	"playbench/runtime/content"
)

// Times sums up one way of escaping, over the places that are threatened.
type Times struct {
	// Worst is nil if no escape was found from some place, and Median if that is so for half of them.
	Worst, Median *content.Ticks
	// Trapped is the share of such places, from 0 to 1.
	Trapped content.Decimal
}

// Summary is the times to react to an attack.
type Summary struct {
	// Threatened counts the places that the times are of, and Tight those that leave less than [HumanReaction] on foot.
	Threatened, Tight int
	OnFoot, WithDash  Times
}

// Summarise leaves out the places where standing still is safe.
func Summarise(answers []Answer) Summary {
	var onFoot, withDash []*Way
	tight := 0
	for _, answer := range answers {
		if answer.Threatened {
			onFoot, withDash = append(onFoot, answer.OnFoot), append(withDash, answer.WithDash)
		}
		if answer.Verdict().Grade < Enough {
			tight++
		}
	}
	return Summary{len(onFoot), tight, timesOf(onFoot), timesOf(withDash)}
}

// timesOf counts a place with no escape as worse than any other.
func timesOf(escapes []*Way) (t Times) {
	var times []content.Ticks
	for _, escape := range escapes {
		if escape != nil {
			times = append(times, escape.Time)
		}
	}
	if len(escapes) == 0 {
		return t
	}
	slices.Sort(times)
	trapped := len(escapes) - len(times)
	// Rounded up, so that it is 0 only if there is no such place.
	t.Trapped = (content.Whole(trapped) + content.Decimal(len(escapes)-1)) / content.Decimal(len(escapes))
	if trapped == 0 {
		t.Worst = &times[0]
	}
	if middle := (len(escapes)-1)/2 - trapped; middle >= 0 {
		t.Median = &times[middle]
	}
	return t
}

// Grade sets a time to react against [HumanReaction].
type Grade int

// The grades, from the worst.
const (
	NoneFound Grade = iota
	NeedsDash
	Tight  // less than a person needs
	Enough // less than twice that
	Ample
	Safe // standing still
)

// Verdict is a grade with its time, which is that with a dash for [NeedsDash], and 0 where there is none.
type Verdict struct {
	Grade Grade
	Time  content.Ticks
}

func (v Verdict) compare(other Verdict) int {
	return cmp.Or(cmp.Compare(v.Grade, other.Grade), cmp.Compare(v.Time, other.Time))
}

func verdictOf(threatened bool, onFoot, withDash *content.Ticks) Verdict {
	switch {
	case !threatened:
		return Verdict{Grade: Safe}
	case onFoot == nil && withDash == nil:
		return Verdict{Grade: NoneFound}
	case onFoot == nil:
		return Verdict{NeedsDash, *withDash}
	case *onFoot < HumanReaction:
		return Verdict{Tight, *onFoot}
	case *onFoot < 2*HumanReaction:
		return Verdict{Enough, *onFoot}
	default:
		return Verdict{Ample, *onFoot}
	}
}

// Verdict is that of the answer's place.
func (a *Answer) Verdict() Verdict {
	return verdictOf(a.Threatened, a.OnFoot.Waits(), a.WithDash.Waits())
}

// Usual is the verdict of the median place.
func (s Summary) Usual() Verdict {
	return verdictOf(s.Threatened > 0, s.OnFoot.Median, s.WithDash.Median)
}

// Worst returns the first of the answers that leave the least time. There must be one.
func Worst(answers []Answer) Answer {
	return slices.MinFunc(answers, func(a, b Answer) int { return a.Verdict().compare(b.Verdict()) })
}

// WorstOfEachPlace keeps one answer for each place.
func WorstOfEachPlace(answers []Answer) (worst []Answer) {
	positions := map[Place]int{}
	for _, a := range answers {
		if i, ok := positions[a.Place]; ok {
			worst[i] = Worst([]Answer{worst[i], a})
		} else {
			positions[a.Place], worst = len(worst), append(worst, a)
		}
	}
	return worst
}
