// Package blockpane edits a robot that is made of blocks. It is the part of the
// robot pane that ties the block canvas to the document and to the fight.
package blockpane

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
)

// Run is what the fight says of the robot, in lines of its JavaScript. A line of 0 is none.
type Run struct {
	Line, Suspended int
	ErrorLine       int
	Error           locale.Message
	Breakpoints     []int
}

// View shows one robot's blocks at a time.
type View struct {
	// OnBreakpoint is asked to set or clear the breakpoint on a line.
	OnBreakpoint func(line int)

	env    *pane.Env
	canvas *blockcanvas.Canvas
	frame  *frame

	robot content.Path
	// shown is nil until a robot is, and code and figures are made from it.
	shown   *content.Blocks
	code    blocks.Code
	figures *figures
	run     Run
	// chosen is the block that was last gone to.
	chosen *blocks.Block
}

// New returns a view with no robot.
func New(env *pane.Env) *View {
	v := &View{env: env, canvas: blockcanvas.New()}
	v.canvas.DiscardHint = env.Tr.T("blocks.discard")
	v.canvas.OnChanged, v.canvas.Accept, v.canvas.OnHover = v.store, v.accept, v.hover
	v.canvas.OnMenu, v.canvas.OnChoose = v.showMenu, v.chooseVariable
	v.canvas.OnAbandoned = v.redraw
	v.frame = newFrame(env.Tr, v.canvas)
	env.Doc.OnCommit(v.canvas.Commit)
	return v
}

// Content is the view's widgets.
func (v *View) Content() fyne.CanvasObject { return v.frame.root }

// Commit hands over what is being typed.
func (v *View) Commit() { v.canvas.Commit() }

// Show follows a robot, which must have blocks.
func (v *View) Show(robot *content.Robot) {
	path := robotPath(robot.ID)
	if path == v.robot && robot.Blocks == v.shown {
		return
	}
	other := path != v.robot
	v.robot, v.shown, v.code = path, robot.Blocks, robot.Blocks.Compile()
	v.redraw()
	if other {
		v.canvas.Home()
	}
}

func robotPath(id content.ID[content.Robot]) content.Path {
	return content.Root.Join("robots", string(id))
}

func (v *View) redraw() {
	v.figures, v.chosen = newFigures(v.env.Tr, &v.shown.Program), nil
	v.canvas.SetStacks(v.figures.stacks())
	v.canvas.SetPalette(v.palette())
	v.mark()
	v.explain(0)
}

// store puts what is on the canvas into the document.
func (v *View) store(edit blockcanvas.Edit, stacks []*blockcanvas.Stack) {
	labels := map[blockcanvas.Edit]locale.ID{
		blockcanvas.Added: "blocks.undo.add", blockcanvas.Moved: "blocks.undo.move", blockcanvas.Deleted: "blocks.undo.delete",
		blockcanvas.Typed: "blocks.undo.type", blockcanvas.Tidied: "blocks.undo.tidy",
	}
	v.set(labels[edit], v.figures.read(stacks))
}

// set makes one undo step. If that is refused or changes nothing, the canvas goes back to what the document has.
func (v *View) set(label locale.ID, program *blocks.Program) {
	before := v.shown
	v.env.Report(v.env.Doc.Do(locale.M(label), func(c *content.Change) { c.Set(v.robot.Join("blocks"), program) }))
	if v.shown == before {
		v.redraw()
	}
}

func (v *View) accept(kind blockcanvas.PartKind, typed string) (string, bool) {
	if kind != blockcanvas.NumberSlot || typed == "" {
		return typed, true
	}
	number, ok := blocks.Number(typed)
	if !ok {
		v.frame.say(v.env.Tr.T("blocks.not-a-number", locale.String("Got", typed)), true)
	}
	return number, ok
}

// ShowRun marks the blocks that are running, have failed, or pause the fight.
func (v *View) ShowRun(run Run) {
	if v.run = run; v.shown != nil {
		v.mark()
	}
}

func (v *View) mark() {
	marks := map[int]blockcanvas.Mark{}
	add := func(b *blocks.Block, mark blockcanvas.Mark) {
		if b != nil {
			marks[v.figures.ids[b]] |= mark
		}
	}
	add(v.code.BlockAt(v.run.Line), blockcanvas.Running)
	add(v.code.BlockAt(v.run.Suspended), blockcanvas.Suspended)
	add(v.code.BlockAt(v.run.ErrorLine), blockcanvas.Faulty)
	add(v.chosen, blockcanvas.Chosen)
	for _, line := range v.run.Breakpoints {
		add(v.code.BlockAt(line), blockcanvas.Breakpoint)
	}
	for _, problem := range v.code.Problems {
		add(problem.Block, blockcanvas.Faulty)
	}
	v.canvas.SetMarks(marks)
}

// RevealLine scrolls to the block that wrote a line.
func (v *View) RevealLine(line int) { v.canvas.Reveal(v.figures.ids[v.code.BlockAt(line)]) }

// GoToLine also rings that block, and says what is wrong with it.
func (v *View) GoToLine(line int) { v.goTo(v.code.BlockAt(line)) }

// GoToBlock does so for the block with a number, as the path of a problem gives it.
func (v *View) GoToBlock(number int) {
	if all := v.shown.All(); number >= 1 && number <= len(all) {
		v.goTo(all[number-1])
	}
}

func (v *View) goTo(b *blocks.Block) {
	v.chosen = b
	v.canvas.Reveal(v.figures.ids[b])
	v.mark()
	v.explain(v.figures.ids[b])
}

// Explain says something over the canvas until the pointer comes to another block.
func (v *View) Explain(id locale.ID) { v.frame.say(v.env.Tr.T(id), false) }

// hover takes the ring off a block that was gone to, once the author has turned to the blocks.
func (v *View) hover(id int) {
	if id != 0 && v.chosen != nil {
		v.chosen = nil
		v.mark()
	}
	v.explain(id)
}

// explain says what is wrong with a block, or what one in the palette does.
func (v *View) explain(id int) {
	tr, b := v.env.Tr, v.figures.block(id)
	problem := slices.IndexFunc(v.code.Problems, func(p blocks.Problem) bool { return p.Block == b })
	switch {
	case problem >= 0:
		v.frame.say(tr.Message(v.code.Problems[problem].Message), true)
	case b != nil && b == v.code.BlockAt(v.run.ErrorLine):
		v.frame.say(tr.Message(v.run.Error), true)
	case v.figures.loose[b]:
		v.Explain("blocks.hint.loose")
	case b != nil && !v.figures.onSheet(id):
		v.Explain(blocks.Find(b.Op).Help)
	case !slices.ContainsFunc(v.shown.Stacks, func(s blocks.Stack) bool { return len(s.Blocks) > 1 }):
		v.Explain("blocks.hint.start")
	default:
		v.frame.say("", false)
	}
}
