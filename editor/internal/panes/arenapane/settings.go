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
	"playbench/widgets/controls"
)

// settings is the page on which a teacher sets an exam, sees how hard it is, and hands it out.
type settings struct {
	env  *pane.Env
	exam *content.Exam
	// job estimates the difficulty, and handingOut prepares the class's copy.
	job, handingOut *job
	// estimated is what the difficulty on show is for.
	estimated attempt

	fields     *form.Form
	roster     *roster
	rules      *rulesForm
	difficulty *widget.Label
	root       *container.Scroll
}

func newSettings(env *pane.Env) *settings {
	tr := env.Tr
	s := &settings{
		env: env, job: newJob(env), handingOut: newJob(env),
		difficulty: controls.Paragraph(""), rules: newRulesForm(env, examsPath),
		fields: form.New(env, examsPath.Join(""), form.Options{Without: []string{"rules"}}),
		roster: newRoster(env, "field.Exam.opponents", 1, content.MaxRobots-1),
	}
	give := controls.NewPrimaryButton(tr.T("exam.hand-out"), theme.UploadIcon(), s.handOut)
	s.roster.hides = true
	s.roster.root.Add(controls.Note(tr.T("field.Opponent.hidden.help")))
	s.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		container.NewBorder(nil, nil, nil, container.NewCenter(give), s.difficulty), s.handingOut.root,
		container.NewGridWithColumns(2, s.fields, s.roster.root), s.rules.root)))
	return s
}

func (s *settings) show(entry content.Path, exam *content.Exam) {
	s.exam = exam
	s.fields.SetPath(entry)
	s.roster.show(entry.Join("opponents"), len(exam.Opponents))
	s.rules.show(entry, exam.Rules)
	s.estimateDifficulty()
	s.root.Refresh()
}

func (s *settings) focus(path content.Path) {
	if !s.rules.focus(path) {
		s.fields.Focus(path)
	}
}

// estimateDifficulty has the starter, a fair robot and a very good one sit the exam, so that its marks are known to spread.
func (s *settings) estimateDifficulty() {
	tr := s.env.Tr
	exam, err := examOf(s.env, s.exam)
	if err != nil {
		s.job.stop()
		s.estimated = attempt{}
		s.difficulty.SetText(tr.Cause(err))
		return
	}
	now := attempt{exam, arena.EntrantOf(s.env.Doc.Project().StarterOf(s.exam), tr.Language())}
	if reflect.DeepEqual(now, s.estimated) {
		return
	}
	s.estimated = now
	say := func(marks [3]string) {
		s.difficulty.SetText(tr.T("exam.difficulty",
			locale.String("Starter", marks[0]), locale.String("Fair", marks[1]), locale.String("Best", marks[2])))
	}
	marks, samples := [3]string{"…", "…", "…"}, new(content.Project).SampleRobots()
	sources := []content.Script{content.Script(now.student.Source), samples.Find("tracker").Code(), samples.Find("ace").Code()}
	say(marks)
	s.job.start(func(ctx context.Context, _ contest.Options) error {
		for i, source := range sources {
			mark, err := roughMarks(ctx, exam, source)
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
func roughMarks(ctx context.Context, exam arena.Exam, source content.Script) (float64, error) {
	if exam.PlayOn {
		exam.PlayOn, exam.Setup.Rounds = false, roughRounds
	}
	robot := arena.Entrant{Source: string(source)}
	mark, err := contest.Sit(ctx, exam, robot, contest.Options{Jobs: 1}) // The viewport needs the rest.
	scale := math.Pow(10, max(0, 2-math.Round(math.Log10(exam.Marks))))
	return math.Round(mark.Marks*scale) / scale, err
}
