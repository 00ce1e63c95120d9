package arenapane

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// scorecard shows where a mark was lost: in words, and as a robot's score beside the best opponent's.
type scorecard struct {
	tr                       *locale.Translator
	reason, verdict, working *widget.Label
	interval                 *widget.Label
	own, rival, scores       *fyne.Container
	root                     *fyne.Container
	// practice is set while the score leaves hidden opponents out, and so is no mark.
	practice bool
}

func newScorecard(tr *locale.Translator) *scorecard {
	items := columns{
		{"arena.column.robot", 0.34, false}, {"arena.column.rounds-won", 0.1, true}, {"arena.column.survival", 0.14, true},
		{"arena.column.bullets", 0.14, true}, {"arena.column.ramming", 0.15, true}, {"arena.column.total", 0.13, true},
	}
	s := &scorecard{
		tr: tr, reason: controls.Paragraph(""), verdict: controls.Paragraph(""),
		interval: controls.Paragraph(""), working: controls.Note(""),
	}
	s.own, s.rival = items.newRow(), items.newRow()
	s.reason.Importance = widget.DangerImportance
	top, titles := items.newRow(), tableRow{bold: true}
	for _, item := range items {
		titles.cells = append(titles.cells, tr.T(item.title))
	}
	titles.fill(top)
	s.scores = container.New(layout.NewCustomPaddedVBoxLayout(0), s.interval, s.verdict, top, s.own, s.rival, s.working)
	s.root = container.New(layout.NewCustomPaddedVBoxLayout(0), s.reason, s.scores)
	s.clear("")
	return s
}

// clear shows no scores, and why if there is a reason.
func (s *scorecard) clear(reason string) {
	s.reason.SetText(reason)
	controls.SetVisible(s.reason, reason != "")
	s.scores.Hide()
}

func (s *scorecard) show(exam arena.Exam, mark contest.Mark) {
	tr, reason := s.tr, ""
	if mark.Status != contest.OK {
		reason = tr.T(mark.Status.Label()) + " · " + explain(tr, mark)
	}
	s.clear(reason)
	if !mark.Status.Scored() {
		return
	}
	controls.SetVisible(s.interval, mark.Interval != nil)
	if mark.Interval != nil {
		interval := locale.String("Interval", mark.Interval.String())
		s.interval.SetText(tr.T("exam.interval", interval, locale.Int("Rounds", mark.Rounds)))
	}
	working, unbeaten := locale.ID("exam.working"), locale.ID("verdict.full")
	if s.practice {
		working, unbeaten = "exam.working.practice", "verdict.full.practice"
	}
	s.verdict.SetText(cmp.Or(verdict(tr, exam, mark), tr.T(unbeaten)))
	scoreRow(mark.Own.Name, mark.Own.Score).fill(s.own)
	scoreRow(tr.T("exam.rival", locale.String("Name", mark.Rival.Name)), mark.Rival.Score).fill(s.rival)
	own, best := contest.Points(mark.Own.Score.Total()), contest.Points(mark.Rival.Score.Total())
	s.working.SetText(tr.T(working, fullMarks(exam), locale.String("Own", own), locale.String("Best", best)))
	s.scores.Show()
}

// item is a way to score, with its bonus.
type item struct {
	label  locale.ID
	points float64
}

func itemsOf(s arena.Score) []item {
	return []item{
		{"arena.column.survival", s.Survival + s.SurvivalBonus},
		{"arena.column.bullets", s.BulletDamage + s.BulletBonus},
		{"arena.column.ramming", s.RamDamage + s.RamBonus},
	}
}

func scoreRow(name string, s arena.Score) tableRow {
	cells := []string{name, strconv.Itoa(s.RoundsWon)}
	for _, item := range itemsOf(s) {
		cells = append(cells, contest.Points(item.points))
	}
	return tableRow{cells: append(cells, contest.Points(s.Total()))}
}

// largestGap names the item in which a robot fell furthest behind, or is empty if it lost no marks.
func largestGap(tr *locale.Translator, mark contest.Mark) string {
	if mark.Own.Score.Total() >= mark.Rival.Score.Total() {
		return ""
	}
	gaps := itemsOf(mark.Rival.Score)
	for i, own := range itemsOf(mark.Own.Score) {
		gaps[i].points -= own.points
	}
	worst := slices.MaxFunc(gaps, func(a, b item) int { return cmp.Compare(a.points, b.points) })
	return tr.T("verdict.gap", locale.Nested("Item", locale.M(worst.label)),
		locale.String("Points", fmt.Sprintf("%.0f", worst.points)), locale.String("Rival", mark.Rival.Name))
}

// What is worth telling of: so many collisions in each round, and hits below this share of the opponent's.
const (
	wallsInARound = 3
	weakShare     = 0.75
)

func perHit(s contest.Performance) float64 {
	return s.Score.BulletDamage / float64(max(1, s.Tally.Hits))
}

// verdict says what cost a robot its marks, or is empty if it lost none.
func verdict(tr *locale.Translator, exam arena.Exam, mark contest.Mark) string {
	own, other, rival := mark.Own.Tally, mark.Rival.Tally, locale.String("Rival", mark.Rival.Name)
	var sentences []string
	say := func(id locale.ID, args ...locale.Arg) { sentences = append(sentences, tr.T(id, args...)) }
	if gap := largestGap(tr, mark); gap != "" {
		sentences = append(sentences, gap)
	} else if mark.Marks > 0 {
		return ""
	}
	if own.Shots == 0 {
		say("verdict.no-shots")
	} else {
		say("verdict.aim", rival, locale.Int("Hits", own.Hits), locale.Int("RivalHits", other.Hits),
			locale.Int("Shots", own.Shots), locale.Int("RivalShots", other.Shots),
			locale.Int("Share", 100*own.Hits/own.Shots), locale.Int("RivalShare", 100*other.Hits/max(1, other.Shots)))
	}
	if weak, strong := perHit(mark.Own), perHit(mark.Rival); weak > 0 && weak < strong*weakShare {
		say("verdict.weak", locale.String("Own", fmt.Sprintf("%.1f", weak)), rival,
			locale.String("Other", fmt.Sprintf("%.1f", strong)))
	}
	if own.Struck > other.Struck {
		say("verdict.struck", locale.Int("Own", own.Struck), rival, locale.Int("Other", other.Struck))
	}
	if own.Walls >= wallsInARound*cmp.Or(mark.Rounds, exam.Setup.Rounds) {
		say("verdict.walls", locale.Int("Walls", own.Walls))
	}
	return strings.Join(sentences, " ")
}

func fullMarks(exam arena.Exam) locale.Arg {
	return locale.String("Full", strconv.FormatFloat(exam.Marks, 'f', -1, 64))
}
