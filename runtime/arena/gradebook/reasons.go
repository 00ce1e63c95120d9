package gradebook

import (
	"cmp"
	"slices"
	"strings"

	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
)

// longestError, in characters, keeps what a script throws from filling a page.
const longestError = 300

// Problem words what went wrong with the answer, or is empty.
func (c Cell) Problem(tr *locale.Translator) string {
	if c.Answer == nil {
		return tr.T("gradebook.nothing")
	}
	return locale.Abridge(c.Mark.Briefly(tr), longestError)
}

// Adjustment words why the mark is not what the robot earned, or is empty.
func (c Cell) Adjustment(tr *locale.Translator) string {
	earned, days := 0.0, locale.Int("Days", c.DaysLate)
	if c.Answer != nil {
		earned = c.Mark.Marks
	}
	switch was := locale.String("Earned", Figure(earned)); {
	case c.Note.Override != nil:
		return tr.T("gradebook.overridden", was)
	case c.Deduction > 0:
		return tr.T("gradebook.late.deducted", days, locale.String("Percent", Figure(c.Deduction)), was)
	case c.DaysLate > 0:
		return tr.T("gradebook.late", days)
	default:
		return ""
	}
}

// Reasons words what the robot did: where it lost points, or how often it met each goal.
func (c Cell) Reasons(tr *locale.Translator, column Column) (reasons []string) {
	switch {
	case !c.HasRobot():
	case c.Verdict != nil:
		for i, met := range c.Verdict.Met {
			goal := locale.Nested("Goal", column.goal(i))
			reasons = append(reasons, tr.T("gradebook.goal", goal, locale.Int("Met", met), locale.Int("Tries", c.Verdict.Tries)))
		}
	case c.Mark.Status.Scored() && column.Terms.Exam != nil:
		reasons = append(reasons, cmp.Or(c.Mark.Verdict(tr, *column.Terms.Exam), tr.T("verdict.full")))
	}
	return reasons
}

// goal gives only its number if the task has changed.
func (c Column) goal(i int) locale.Message {
	if c.Stale || i >= len(c.Goals) {
		return locale.M("gradebook.goal.number", locale.Int("Number", i+1))
	}
	return c.Goals[i]
}

// Remark is a cell in one line: whatever a teacher should look at, or else what cost most.
func (c Cell) Remark(tr *locale.Translator, column Column) string {
	parts := []string{c.Problem(tr), c.Adjustment(tr)}
	if goal, missed := c.missed(tr, column); missed {
		parts[0] = cmp.Or(parts[0], goal)
	} else if c.HasRobot() {
		parts[0] = cmp.Or(parts[0], c.Mark.LargestGap(tr))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// missed words the first goal that a robot which could run did not meet in every try. The rest often follow from it.
func (c Cell) missed(tr *locale.Translator, column Column) (goal string, missed bool) {
	if c.HasRobot() && c.Verdict != nil && c.Mark.Status != contest.Disqualified {
		if i := slices.IndexFunc(c.Verdict.Met, func(met int) bool { return met < c.Verdict.Tries }); i >= 0 {
			return tr.T("gradebook.missed", locale.Nested("Goal", column.goal(i))), true
		}
	}
	return "", false
}

// Place is a cell of a sheet.
type Place struct{ Row, Column int }

// Mistake is something that went wrong in the work of some students.
type Mistake struct {
	Text string
	// Places has one cell of each of them.
	Places []Place
}

// Mistakes lists the errors and missed goals in the work that counts, the commonest first.
func (s *Sheet) Mistakes(tr *locale.Translator) (mistakes []Mistake) {
	index := map[string]int{}
	add := func(text string, at Place) {
		if _, known := index[text]; !known {
			index[text], mistakes = len(mistakes), append(mistakes, Mistake{Text: text})
		}
		if m := &mistakes[index[text]]; len(m.Places) == 0 || m.Places[len(m.Places)-1].Row != at.Row {
			m.Places = append(m.Places, at)
		}
	}
	for r, row := range s.Rows {
		for c, cell := range row.Cells {
			if cell.HasRobot() && cell.Mark.Trouble != nil {
				add(locale.Abridge(tr.Message(cell.Mark.Trouble.Message), longestError), Place{r, c})
			}
			if goal, missed := cell.missed(tr, s.Columns[c]); missed {
				add(s.Columns[c].Name+": "+goal, Place{r, c})
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(len(b.Places), len(a.Places)) })
	return mistakes
}
