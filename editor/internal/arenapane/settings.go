package arenapane

import (
	"context"
	"reflect"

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
	job  *job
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
	give := &widget.Button{Text: tr.T("exam.hand-out"), Icon: theme.UploadIcon(), Importance: widget.HighImportance, OnTapped: func() { handOut(env, s.exam.ID) }}
	s.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		container.NewBorder(nil, nil, nil, container.NewCenter(give), s.difficulty), container.NewGridWithColumns(2, s.fields, s.roster.root), s.rules.root)))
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
	now := attempt{exam, arena.EntrantOf(starterOf(s.env.Doc.Project(), s.exam), tr.Language())}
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
			mark, err := contest.Sit(ctx, exam, robot, contest.Options{Jobs: 1}) // The viewport needs the rest.
			if err != nil {
				return err
			}
			marks[i] = contest.Points(mark.Marks)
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
