package arenapane

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// practice is the student's page: the mark that a robot would earn, and handing it in.
type practice struct {
	env   *pane.Env
	exam  *content.Exam
	robot content.ID[content.Robot]
	job   *job
	// marked is what the mark on show is for.
	marked attempt

	title, terms, mark *widget.Label
	card               *scorecard
	chooser            *form.Chooser
	actions            *fyne.Container
	root               *container.Scroll
}

type attempt struct {
	exam    arena.Exam
	student arena.Entrant
}

func newPractice(env *pane.Env) *practice {
	tr := env.Tr
	p := &practice{
		env: env, job: newJob(env), chooser: form.NewChooser(), card: newScorecard(tr),
		title: controls.Heading(""), terms: controls.Paragraph(""), mark: controls.Heading(""),
	}
	p.title.SizeName, p.mark.SizeName = theme.SizeNameSubHeadingText, theme.SizeNameHeadingText
	p.actions = container.NewVBox(container.NewHBox(
		controls.NewPrimaryButton(tr.T("exam.hand-in"), theme.UploadIcon(), p.handIn),
		widget.NewButtonWithIcon(tr.T("contest.watch"), theme.MediaPlayIcon(), func() { watch(env, p.sitting(p.exam)) }),
		widget.NewButtonWithIcon(tr.T("exam.edit"), theme.DocumentCreateIcon(), func() { env.Reveal(p.robotPath()) }),
	), controls.Paragraph(tr.T("exam.hand-in.hint")))
	p.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		p.title, p.terms, container.NewBorder(nil, nil, widget.NewLabel(tr.T("exam.robot")), nil, p.chooser),
		widget.NewSeparator(), p.mark, p.card.root, p.actions, p.job.root)))
	return p
}

// sitting is the exam as the student's robot sits it. That is the robot last
// worked on, unless the exam has it as an opponent.
func (p *practice) sitting(exam *content.Exam) arenamode.Setup {
	robots := p.env.Doc.Project().Robots
	eligible := func(robot *content.Robot) bool {
		return robot != nil && !exam.Opposes(robot.ID)
	}
	if last := arenamode.SetupIn(p.env.Play.Setup()).Robot; eligible(robots.Find(last)) {
		p.robot = last
	} else if robots.Find(p.robot) == nil && robots.Find(exam.Starter) != nil {
		p.robot = exam.Starter
	} else if robots.Find(p.robot) == nil && len(robots) > 0 {
		p.robot = robots[max(0, slices.IndexFunc(robots, eligible))].ID
	}
	return arenamode.Setup{Exam: exam.ID, Robot: p.robot}
}

func (p *practice) show(chosen *content.Exam) {
	env, tr := p.env, p.env.Tr
	defer p.root.Refresh()
	p.exam = chosen
	follow(env, p.sitting(chosen))
	p.title.SetText(tr.Text(chosen.Name))
	robot, found := env.Doc.Project().At(p.robotPath())
	option := form.Option{Label: tr.T("robot.none")}
	controls.SetVisible(p.actions, found)
	if found {
		option = form.EntryOption(env, robot)
	}
	robots := func() []form.Option { return robotpane.Options(env, env.Doc.Project().Robots) }
	p.chooser.Offer(env, option, robots, p.choose)

	exam, err := examOf(env, chosen)
	controls.SetVisible(p.terms, err == nil)
	if err != nil || !found {
		p.job.stop()
		p.clear(err)
		return
	}
	p.terms.SetText(termsOf(tr, exam, chosen.Handout))
	now := attempt{exam, arena.EntrantOf(env.Doc.Project().Robots.Find(p.robot), tr.Language())}
	if !reflect.DeepEqual(now, p.marked) {
		p.sit(now)
	}
}

func (p *practice) robotPath() content.Path { return content.Root.Join("robots", string(p.robot)) }

// termsOf says whom the robot meets, and what its mark here leaves out.
func termsOf(tr *locale.Translator, exam arena.Exam, handout *content.Handout) string {
	opponents := locale.String("Opponents", namesOf(exam.Opponents))
	if handout == nil || handout.Hidden == 0 {
		return tr.T("exam.terms", opponents)
	}
	var earned []string
	for _, opponent := range handout.Opponents {
		earned = append(earned, tr.Text(opponent.Name)+" "+strconv.FormatFloat(opponent.Earns.Float(), 'f', -1, 64))
	}
	return strings.Join([]string{
		tr.T("exam.terms.practice", opponents),
		tr.T("exam.hidden", locale.Int("Hidden", handout.Hidden)),
		tr.T("exam.hidden.earned", locale.String("Earned", strings.Join(earned, ", ")), fullMarks(exam)),
	}, " ")
}

func (p *practice) choose(id string) {
	p.robot = content.ID[content.Robot](id)
	follow(p.env, arenamode.Setup{Exam: p.exam.ID, Robot: p.robot})
	p.show(p.exam)
}

// sit plays the whole exam unseen, as grading will, and shows the mark as it sharpens.
func (p *practice) sit(now attempt) {
	p.clear(nil)
	p.marked = now
	var mark contest.Mark
	p.job.start(func(ctx context.Context, options contest.Options) (err error) {
		var shown time.Time
		options.Jobs = max(1, runtime.NumCPU()-1) // The viewport needs one.
		options.Estimate = func(sofar contest.Mark) {
			if time.Since(shown) >= estimateEvery {
				shown = time.Now()
				p.job.work.Post(ctx, func() { p.showMark(now.exam, sofar) })
			}
		}
		mark, err = contest.Sit(ctx, now.exam, now.student, options)
		return err
	}, func(err error) {
		if err != nil {
			p.clear(err)
			return
		}
		p.showMark(now.exam, mark)
	})
}

// estimateEvery leaves the time to read a mark before it changes.
const estimateEvery = 500 * time.Millisecond

func (p *practice) showMark(exam arena.Exam, mark contest.Mark) {
	wording := locale.ID("exam.mark")
	p.card.practice = p.exam.Handout != nil && p.exam.Handout.Hidden > 0
	if p.card.practice {
		wording = "exam.mark.practice"
	} else if p.job.running() {
		wording = "exam.mark.so-far"
	}
	p.card.show(exam, mark)
	p.mark.SetText(p.env.Tr.T(wording, locale.String("Marks", contest.Points(mark.Marks)), fullMarks(exam)))
	p.root.Refresh()
}

// clear shows no mark, and why if there is a reason.
func (p *practice) clear(err error) {
	p.marked = attempt{}
	reason := ""
	if err != nil {
		reason = p.env.Tr.Cause(err)
	}
	p.card.clear(reason)
	p.mark.SetText("")
	p.root.Refresh()
}

func (p *practice) handIn() {
	robotpane.Export(p.env, p.robot, "exam.hand-in.title", func(file string) {
		tell(p.env, "exam.hand-in.done", locale.M("exam.handed-in", locale.String("File", file)))
	})
}
