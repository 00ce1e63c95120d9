package arenapane

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"playbench/internal/widgets/update"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
)

// scorecard shows where a mark was lost: a robot's score beside the best opponent's, item by item.
type scorecard struct {
	tr         *locale.Translator
	own, rival *fyne.Container
	root       *fyne.Container
}

func newScorecard(tr *locale.Translator) *scorecard {
	items := columns{
		{"arena.column.robot", 0.32, false}, {"arena.column.rounds-won", 0.1, true}, {"arena.column.survival", 0.14, true},
		{"arena.column.bullets", 0.14, true}, {"arena.column.ramming", 0.15, true}, {"arena.column.total", 0.15, true},
	}
	s := &scorecard{tr: tr, own: items.newRow(), rival: items.newRow()}
	titles := tableRow{alarming: true}
	for _, item := range items {
		titles.cells = append(titles.cells, tr.T(item.title))
	}
	top := items.newRow()
	titles.fill(top)
	s.root = container.New(layout.NewCustomPaddedVBoxLayout(0), top, s.own, s.rival)
	s.root.Hide()
	return s
}

// show hides the card unless the mark is of a robot that played.
func (s *scorecard) show(mark *contest.Mark) {
	played := mark != nil && mark.Status != contest.Unreadable && mark.Status != contest.Disqualified
	if update.Visible(s.root, played); played {
		scoreRow(mark.Name, mark.Own).fill(s.own)
		scoreRow(s.tr.T("exam.rival", locale.String("Name", mark.RivalName)), mark.Rival).fill(s.rival)
	}
}

// scoreRow counts each bonus with its item.
func scoreRow(name string, s arena.Score) tableRow {
	return tableRow{cells: []string{
		name, strconv.Itoa(s.RoundsWon), contest.Points(s.Survival + s.SurvivalBonus), contest.Points(s.BulletDamage + s.BulletBonus),
		contest.Points(s.RamDamage + s.RamBonus), contest.Points(s.Total()),
	}}
}

// working is the sum that gave a mark, without its answer.
func working(tr *locale.Translator, exam arena.Exam, mark contest.Mark) string {
	return tr.T("exam.working", fullMarks(exam), locale.String("Own", contest.Points(mark.Total)), locale.String("Best", contest.Points(mark.Best)),
		locale.Int("Won", mark.RoundsWon), locale.Int("Rounds", exam.Setup.Rounds))
}

func fullMarks(exam arena.Exam) locale.Arg {
	return locale.String("Full", strconv.FormatFloat(exam.Marks, 'f', -1, 64))
}
