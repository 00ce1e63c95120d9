package arenapane

import (
	"context"
	"math"
	"reflect"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// settings is the page on which a teacher sets an exam, sees how hard it is, and hands it out.
type settings struct {
	env  *pane.Env
	exam *content.Exam
	// job gauges the exam, and handing prepares the class's copy.
	job, handing *job
	// gauged is what the difficulty on show is for.
	gauged attempt

	fields     *form.Form
	roster     *roster
	rules      *rulesForm
	difficulty *widget.Label
	root       *container.Scroll
}

func newSettings(env *pane.Env) *settings {
	tr := env.Tr
	s := &settings{
		env: env, job: newJob(env), fields: form.New(env, examsPath.Join(""), form.Options{Without: []string{"rules"}}),
		roster: newRoster(env, "field.Exam.opponents", 1, content.MaxRobots-1), rules: newRulesForm(env, examsPath), difficulty: paragraph(""),
	}
	give := &widget.Button{
		Text: tr.T("exam.hand-out"), Icon: theme.UploadIcon(), Importance: widget.HighImportance, OnTapped: s.handOut,
	}
	s.handing, s.roster.hides = newJob(env), true
	hiding := paragraph(tr.T("field.Opponent.hidden.help"))
	hiding.SizeName = theme.SizeNameCaptionText
	s.roster.root.Add(hiding)
	s.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		container.NewBorder(nil, nil, nil, container.NewCenter(give), s.difficulty), s.handing.root,
		container.NewGridWithColumns(2, s.fields, s.roster.root), s.rules.root)))
	return s
}

func (s *settings) show(entry content.Path, exam *content.Exam) {
	s.exam = exam
	s.fields.SetPath(entry)
	s.roster.show(entry.Join("opponents"), len(exam.Opponents))
	s.rules.show(entry, exam.Rules)
	s.gauge()
	s.root.Refresh()
}

func (s *settings) focus(path content.Path) {
	if !s.rules.focus(path) {
		s.fields.Focus(path)
	}
}

// gauge has the starter, a fair robot and a very good one sit the exam, so that its marks are known to spread.
func (s *settings) gauge() {
	tr := s.env.Tr
	exam, err := examOf(s.env, s.exam)
	if err != nil {
		s.job.stop()
		s.gauged = attempt{}
		s.difficulty.SetText(tr.Cause(err))
		return
	}
	now := attempt{exam, arena.EntrantOf(s.env.Doc.Project().StarterOf(s.exam), tr.Language())}
	if reflect.DeepEqual(now, s.gauged) {
		return
	}
	s.gauged = now
	say := func(marks [3]string) {
		s.difficulty.SetText(tr.T("exam.difficulty", locale.String("Starter", marks[0]), locale.String("Fair", marks[1]), locale.String("Best", marks[2])))
	}
	marks, samples := [3]string{"…", "…", "…"}, new(content.Project).SampleRobots()
	robots := []arena.Entrant{now.student, arena.EntrantOf(samples.Find("tracker"), tr.Language()), arena.EntrantOf(samples.Find("ace"), tr.Language())}
	say(marks)
	s.job.start(func(ctx context.Context, _ contest.Options) error {
		for i, robot := range robots {
			mark, err := roughMarks(ctx, exam, robot)
			if err != nil {
				return err
			}
			marks[i] = strconv.FormatFloat(mark, 'f', -1, 64)
		}
		return nil
	}, func(err error) {
		if err != nil {
			s.difficulty.SetText(tr.Cause(err))
		} else {
			say(marks)
		}
	})
}

// roughRounds is played in about a second, and tells a mark to within a few of 100.
const roughRounds = 200

// roughMarks is about what a robot earns, rounded to match.
func roughMarks(ctx context.Context, exam arena.Exam, robot arena.Entrant) (float64, error) {
	if exam.PlayOn {
		exam.PlayOn, exam.Setup.Rounds = false, roughRounds
	}
	mark, err := contest.Sit(ctx, exam, robot, contest.Options{Jobs: 1}) // The viewport needs the rest.
	scale := math.Pow(10, max(0, 2-math.Round(math.Log10(exam.Marks))))
	return math.Round(mark.Marks*scale) / scale, err
}
