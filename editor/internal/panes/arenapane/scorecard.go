package arenapane

import (
	"cmp"
	"strconv"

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
		reason = tr.T(mark.Status.Label()) + " · " + oneLine(mark.Briefly(tr))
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
	s.verdict.SetText(cmp.Or(mark.Verdict(tr, exam), tr.T(unbeaten)))
	scoreRow(mark.Own.Name, mark.Own.Score).fill(s.own)
	scoreRow(tr.T("exam.rival", locale.String("Name", mark.Rival.Name)), mark.Rival.Score).fill(s.rival)
	own, best := contest.Points(mark.Own.Score.Total()), contest.Points(mark.Rival.Score.Total())
	s.working.SetText(tr.T(working, fullMarks(exam), locale.String("Own", own), locale.String("Best", best)))
	s.scores.Show()
}

func scoreRow(name string, s arena.Score) tableRow {
	cells := []string{name, strconv.Itoa(s.RoundsWon)}
	for _, item := range contest.ItemsOf(s) {
		cells = append(cells, contest.Points(item.Points))
	}
	return tableRow{cells: append(cells, contest.Points(s.Total()))}
}

func fullMarks(exam arena.Exam) locale.Arg {
	return locale.String("Full", strconv.FormatFloat(exam.Marks, 'f', -1, 64))
}
