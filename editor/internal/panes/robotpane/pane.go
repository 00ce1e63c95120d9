// Package robotpane is where a robot is written and debugged.
//
// The pane has three parts that know little of each other: the header (name,
// colour, fight, files), the view of the robot's program, as code or as blocks, and the debugger.
package robotpane

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const robotsPath content.Path = "/robots"

type robotID = content.ID[content.Robot]

func robotPath(id robotID) content.Path  { return robotsPath.Join(string(id)) }
func sourcePath(id robotID) content.Path { return robotPath(id).Join("source") }

// Pane edits one robot at a time.
type Pane struct {
	env *pane.Env
	// robot is empty while the project has none.
	robot    robotID
	header   *header
	code     *codeView
	program  *programView
	debugger *debugger

	root, work, empty *fyne.Container
}

var _ pane.Pane = (*Pane)(nil)

// New returns the pane.
func New(env *pane.Env) pane.Pane {
	p := &Pane{env: env, code: newCodeView(env)}
	p.program = newProgramView(env, p.code)
	p.header = newHeader(env, p.program.tools)
	p.debugger = newDebugger(env, p.program)

	split := container.NewVSplit(p.program.root, p.debugger.root)
	split.Offset = 1
	p.work = container.NewBorder(p.header.root, nil, nil, nil, split)
	sample := widget.NewButtonWithIcon(env.Tr.T("robot.sample.add"), theme.ContentAddIcon(), nil)
	sample.OnTapped = func() { addSample(env, form.Below(sample)) }
	p.empty = container.NewCenter(container.NewVBox(
		&widget.Label{Text: env.Tr.T("robot.none"), Alignment: fyne.TextAlignCenter},
		controls.NewPrimaryButton(env.Tr.T("robot.new"), theme.ContentAddIcon(), func() {
			addRobot(env, func(c *content.Change) content.Path { return c.Add(robotsPath) })
		}),
		widget.NewButtonWithIcon(env.Tr.T("blocks.new"), theme.ContentAddIcon(), func() { addRobot(env, AddWithBlocks) }),
		sample,
		widget.NewButtonWithIcon(env.Tr.T("robot.file.import"), theme.FolderOpenIcon(), func() { importRobot(env) })))
	p.root = container.NewStack(p.work, p.empty)
	// Changed is called only while the pane is in view.
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			p.code.forget()
			p.open(p.pick(p.robot))
		}
	})
	return p
}

// Content implements [pane.Pane].
func (p *Pane) Content() fyne.CanvasObject { return p.root }

// Below implements [pane.TwoPart]. It is the code that a robot's blocks write.
func (p *Pane) Below() fyne.CanvasObject { return p.program.below }

// Show implements [pane.Pane]. A path may end in a line of the robot's code, or in the number of a block.
func (p *Pane) Show(path content.Path) {
	p.code.commit()
	p.program.blocks.canvas.Commit()
	p.open(p.pick(robotID(path.Head(2).Last())))
	if p.robot == "" {
		return
	}
	line, err := strconv.Atoi(path.Last())
	toLine := err == nil && path.Parent() == sourcePath(p.robot)
	watchFight(p.env, p.robot, toLine)
	p.env.Play.Select(robotPath(p.robot))
	switch {
	case path == robotPath(p.robot).Join("name"):
		p.env.Window.Canvas().Focus(p.header.name)
		p.header.name.SelectAll()
	case toLine:
		p.program.goTo(line)
	case err == nil && p.program.hasBlocks && path.Parent() == robotPath(p.robot).Join("blocks"):
		p.program.blocks.goToBlock(line)
	}
}

// Changed implements [pane.Pane].
func (p *Pane) Changed(event document.Event) {
	if event.Touches(robotsPath) {
		p.open(p.pick(robotID(event.Follow(robotPath(p.robot)).Last())))
	}
}

// pick is the robot wanted, or else the one that is open, or else the first.
func (p *Pane) pick(wanted robotID) *content.Robot {
	robots := p.env.Doc.Project().Robots
	if len(robots) == 0 {
		return nil
	}
	return cmp.Or(robots.Find(wanted), robots.Find(p.robot), robots[0])
}

func (p *Pane) open(robot *content.Robot) {
	controls.SetVisible(p.work, robot != nil)
	controls.SetVisible(p.program.below, robot != nil)
	controls.SetVisible(p.empty, robot == nil)
	if robot == nil {
		p.robot = ""
		p.code.forget()
		p.debugger.show("")
		return
	}
	p.robot = robot.ID
	p.header.show(robot)
	p.debugger.show(robot.ID)
	p.program.show(robot)
}

// Close hands over any typing, and ends the process that checks it.
func (p *Pane) Close() {
	p.code.commit()
	p.code.checking.StopAndWait()
	p.code.checker.Close()
}

// addRobot adds one as an undo step, and opens it.
func addRobot(env *pane.Env, add func(*content.Change) content.Path) {
	env.EditAndShow(locale.M("robot.undo.add"), env.Reveal, add)
}
