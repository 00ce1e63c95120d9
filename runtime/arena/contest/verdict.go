package contest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// Briefly is [Mark.Explain] for where the robot is already named.
func (m Mark) Briefly(tr *locale.Translator) string {
	if trouble := m.Trouble; trouble != nil && trouble.Line > 0 {
		m.Reason = new(locale.M("robot.debug.error", locale.Int("Line", trouble.Line), locale.Nested("Cause", trouble.Message)))
	} else if trouble != nil {
		m.Reason = &trouble.Message
	}
	return m.Explain(tr)
}

// Item is a way to score, with its bonus.
type Item struct {
	Label  locale.ID
	Points float64
}

// ItemsOf parts a score into survival, bullets and ramming.
func ItemsOf(s arena.Score) []Item {
	return []Item{
		{"arena.column.survival", s.Survival + s.SurvivalBonus},
		{"arena.column.bullets", s.BulletDamage + s.BulletBonus},
		{"arena.column.ramming", s.RamDamage + s.RamBonus},
	}
}

// LargestGap names the item in which a robot fell furthest behind, or is empty if it lost no marks.
func (m Mark) LargestGap(tr *locale.Translator) string {
	if m.Own.Score.Total() >= m.Rival.Score.Total() {
		return ""
	}
	gaps := ItemsOf(m.Rival.Score)
	for i, own := range ItemsOf(m.Own.Score) {
		gaps[i].Points -= own.Points
	}
	worst := slices.MaxFunc(gaps, func(a, b Item) int { return cmp.Compare(a.Points, b.Points) })
	return tr.T("verdict.gap", locale.Nested("Item", locale.M(worst.Label)),
		locale.String("Points", fmt.Sprintf("%.0f", worst.Points)), locale.String("Rival", m.Rival.Name))
}

// What is worth telling of: so many collisions in each round, and hits below this share of the opponent's.
const (
	wallsInARound = 3
	weakShare     = 0.75
)

func perHit(s Performance) float64 {
	return s.Score.BulletDamage / float64(max(1, s.Tally.Hits))
}

// Verdict says what cost a robot its marks, or is empty if it lost none.
func (m Mark) Verdict(tr *locale.Translator, exam arena.Exam) string {
	own, other, rival := m.Own.Tally, m.Rival.Tally, locale.String("Rival", m.Rival.Name)
	var sentences []string
	say := func(id locale.ID, args ...locale.Arg) { sentences = append(sentences, tr.T(id, args...)) }
	if gap := m.LargestGap(tr); gap != "" {
		sentences = append(sentences, gap)
	} else if m.Marks > 0 {
		return ""
	}
	if own.Shots == 0 {
		say("verdict.no-shots")
	} else {
		say("verdict.aim", rival, locale.Int("Hits", own.Hits), locale.Int("RivalHits", other.Hits),
			locale.Int("Shots", own.Shots), locale.Int("RivalShots", other.Shots),
			locale.Int("Share", 100*own.Hits/own.Shots), locale.Int("RivalShare", 100*other.Hits/max(1, other.Shots)))
	}
	if weak, strong := perHit(m.Own), perHit(m.Rival); weak > 0 && weak < strong*weakShare {
		say("verdict.weak", locale.String("Own", fmt.Sprintf("%.1f", weak)), rival,
			locale.String("Other", fmt.Sprintf("%.1f", strong)))
	}
	if own.Struck > other.Struck {
		say("verdict.struck", locale.Int("Own", own.Struck), rival, locale.Int("Other", other.Struck))
	}
	if own.Walls >= wallsInARound*cmp.Or(m.Rounds, exam.Setup.Rounds) {
		say("verdict.walls", locale.Int("Walls", own.Walls))
	}
	return strings.Join(sentences, " ")
}
