package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Percent writes a share, where 1 is 100%, to one decimal.
func Percent(share float64) string { return decimal(100*share, 1) + "%" }

func decimal(v float64, places int) string {
	power := math.Pow10(places)
	return strconv.FormatFloat(math.Round(v*power)/power, 'f', -1, 64)
}

// Format writes a value of a measure: a percentage, minutes and seconds, or a number of inputs.
func (j Job) Format(m Measure, v float64) string {
	switch {
	case m != Duration:
		return Percent(v)
	case j.Timed():
		seconds := int(math.Round(v))
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	default:
		return decimal(v, 1)
	}
}

// Label names a measure in the job's mode.
func (j Job) Label(m Measure) locale.ID {
	switch m {
	case Duration:
		return locale.ID("lab.duration." + j.Mode.Name)
	case Survival:
		return "lab.survival"
	case WinRate:
	}
	return "lab.win-rate"
}

// Tell writes a measure of some runs with its interval.
func (j Job) Tell(m Measure, s Summary, tr *locale.Translator) string {
	e := m.Of(s)
	if e == nil {
		return tr.T(locale.ID("lab.none." + m))
	}
	return j.Format(m, e.Value) + " (" + j.Format(m, e.Low) + " – " + j.Format(m, e.High) + ")"
}

// ParseTarget reads a win rate in per cent, such as 30 or 30%, or a duration, such as 240 or 4:00.
func ParseTarget(m Measure, typed string) (Target, error) {
	typed, target := strings.TrimSpace(typed), Target{Measure: m}
	parts := []string{strings.TrimSuffix(typed, "%")}
	if m == Duration {
		parts = strings.SplitN(typed, ":", 2)
	}
	for i, part := range parts {
		n, err := content.ParseDecimal(part)
		if err != nil || n < 0 || i > 0 && n >= content.Whole(60) {
			return target, locale.M("lab.bad-target")
		}
		target.Value = 60*target.Value + n.Float()
	}
	if m != Duration {
		target.Value /= 100
	}
	return target, target.check()
}

// Conclusion words how a finished search ended.
func (j Job) Conclusion(t *Tuning, tr *locale.Translator) string {
	verdict := locale.ID("lab.verdict." + t.Verdict)
	if (t.Verdict == Missed || t.Verdict == OutOfReach) && len(j.Changes(t, tr)) == 0 {
		verdict = "lab.verdict.no-gain"
		if len(j.Dials()) > 0 && len(t.Before.Causes) == 0 {
			verdict = "lab.verdict.unhurt"
		}
	}
	ofEach := func(word func(Target) string) string {
		targets := j.Tune.Targets()
		if len(targets) == 1 {
			return word(targets[0])
		}
		return tr.T("lab.and", locale.String("First", word(targets[0])), locale.String("Second", word(targets[1])))
	}
	figures := func(r *Report) string {
		return ofEach(func(target Target) string { return j.Tell(target.Measure, r.Summary, tr) })
	}
	wanted := ofEach(func(target Target) string { return j.Format(target.Measure, target.Value) })
	return tr.T(verdict, locale.String("Target", wanted),
		locale.String("Got", figures(t.After)),
		locale.String("Before", figures(t.Before)),
		locale.Int("Runs", t.After.Runs))
}

// Changes words each number that a search would change, as "Boss › HP: 300 → 210". The dials come first.
func (j Job) Changes(t *Tuning, tr *locale.Translator) (lines []string) {
	if t.Values == nil {
		return nil
	}
	for _, s := range j.Settings(j.Tune.Numbers, t.Values) {
		if s.Old != s.New {
			lines = append(lines, j.Title(s.Path, tr)+": "+s.Old.String()+" → "+s.New.String())
		}
	}
	for i, r := range j.Tune.Numbers {
		if j.dialAt(r.Path) != nil && lines != nil && t.Values[i] != content.Whole(100) {
			lines = slices.Insert(lines, 0, j.Title(r.Path, tr)+": 100 → "+t.Values[i].String())
		}
	}
	return lines
}
