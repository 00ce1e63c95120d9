package arenapane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// practice is the student's page: the mark that a robot would earn, and handing it in.
type practice struct {
	env   *pane.Env
	exam  *content.Exam
	robot content.ID[content.Robot]

	estimate *Estimate
	title    *widget.Label
	chooser  *form.Chooser
	actions  *fyne.Container
	root     *container.Scroll
}

func newPractice(env *pane.Env) *practice {
	tr := env.Tr
	e := NewEstimate(env)
	p := &practice{env: env, estimate: e, chooser: form.NewChooser(), title: controls.Heading("")}
	p.title.SizeName, e.mark.SizeName = theme.SizeNameSubHeadingText, theme.SizeNameHeadingText
	p.actions = container.NewVBox(container.NewHBox(
		controls.NewPrimaryButton(tr.T("exam.hand-in"), theme.UploadIcon(), p.handIn),
		widget.NewButtonWithIcon(tr.T("contest.watch"), theme.MediaPlayIcon(), func() { watch(env, p.sitting(p.exam)) }),
		widget.NewButtonWithIcon(tr.T("exam.edit"), theme.DocumentCreateIcon(), func() { env.Reveal(p.robotPath()) }),
	), controls.Paragraph(tr.T("exam.hand-in.hint")))
	p.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		p.title, e.terms, container.NewBorder(nil, nil, widget.NewLabel(tr.T("exam.robot")), nil, p.chooser),
		widget.NewSeparator(), e.mark, e.card.root, p.actions, e.job.root)))
	e.root = p.root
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

	p.estimate.Show(chosen, p.robot)
}

func (p *practice) robotPath() content.Path { return content.Root.Join("robots", string(p.robot)) }

func (p *practice) choose(id string) {
	p.robot = content.ID[content.Robot](id)
	follow(p.env, arenamode.Setup{Exam: p.exam.ID, Robot: p.robot})
	p.show(p.exam)
}

func (p *practice) handIn() {
	robotpane.Export(p.env, p.robot, "exam.hand-in.title", func(file string) {
		tell(p.env, "exam.hand-in.done", locale.M("exam.handed-in", locale.String("File", file)))
	})
}
