package robotpane

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
)

// blockView edits a robot that is made of blocks. It ties the block canvas to the document and to the fight.
type blockView struct {
	// onBreakpoint is asked to set or clear the breakpoint on a line.
	onBreakpoint func(line int)

	env     *pane.Env
	canvas  *blockcanvas.Canvas
	overlay *overlay

	robot content.Path
	// task says which blocks are on offer.
	task *content.Task
	// shown is nil until a robot is, and code and drawing are made from it.
	shown   *content.Blocks
	code    blocks.Code
	drawing *drawing
	// state, fault and breakpoints are what the fight says of the robot, in lines of its JavaScript.
	state       arena.ScriptState
	fault       arena.Note
	breakpoints []int
	// chosen is the block that was last gone to.
	chosen *blocks.Block
}

func newBlockView(env *pane.Env) *blockView {
	v := &blockView{env: env, canvas: blockcanvas.New()}
	v.canvas.DiscardHint = env.Tr.T("blocks.discard")
	v.canvas.OnChanged, v.canvas.Accept, v.canvas.OnHover = v.store, v.accept, v.hover
	v.canvas.OnMenu, v.canvas.OnChoose = v.showMenu, v.chooseVariable
	v.canvas.OnAbandoned = v.redraw
	v.overlay = newOverlay(env.Tr, v.canvas)
	env.Doc.OnCommit(v.canvas.Commit)
	return v
}

// show follows a robot, which must have blocks.
func (v *blockView) show(robot *content.Robot) {
	path := robotPath(robot.ID)
	task := cmp.Or(taskOf(v.env.Doc.Project(), robot.ID), &content.Task{})
	if path == v.robot && robot.Blocks == v.shown && slices.Equal(task.Blocks, v.task.Blocks) {
		return
	}
	v.task = task
	other := path != v.robot
	v.robot, v.shown, v.code = path, robot.Blocks, robot.Blocks.Compile()
	v.redraw()
	if other {
		v.canvas.Home()
	}
}

func (v *blockView) redraw() {
	v.drawing, v.chosen = newDrawing(v.env.Tr, &v.shown.Program), nil
	v.canvas.SetStacks(v.drawing.stacks())
	v.canvas.SetPalette(v.palette())
	v.mark()
	v.explain(0)
}

// store puts what is on the canvas into the document.
func (v *blockView) store(edit blockcanvas.Edit, stacks []*blockcanvas.Stack) {
	labels := map[blockcanvas.Edit]locale.ID{
		blockcanvas.Added: "blocks.undo.add", blockcanvas.Moved: "blocks.undo.move", blockcanvas.Deleted: "blocks.undo.delete",
		blockcanvas.Typed: "blocks.undo.type", blockcanvas.Tidied: "blocks.undo.tidy",
	}
	v.set(labels[edit], v.drawing.read(stacks))
}

// set makes one undo step. If that is refused or changes nothing, the canvas goes back to what the document has.
func (v *blockView) set(label locale.ID, program *blocks.Program) {
	before := v.shown
	v.env.Report(v.env.Doc.Do(locale.M(label), func(c *content.Change) { c.Set(v.robot.Join("blocks"), program) }))
	if v.shown == before {
		v.redraw()
	}
}

func (v *blockView) accept(kind blockcanvas.PartKind, typed string) (string, bool) {
	if kind != blockcanvas.NumberSlot || typed == "" {
		return typed, true
	}
	number, ok := blocks.Number(typed)
	if !ok {
		v.overlay.say(v.env.Tr.T("blocks.not-a-number", locale.String("Got", typed)), widget.DangerImportance)
	}
	return number, ok
}

// showRun marks the blocks that are running, have failed, or pause the fight.
func (v *blockView) showRun(state arena.ScriptState, fault *arena.Note, breakpoints []int) {
	v.state, v.fault, v.breakpoints = state, *cmp.Or(fault, &arena.Note{}), breakpoints
	if v.shown != nil {
		v.mark()
	}
}

func (v *blockView) mark() {
	marks := map[int]blockcanvas.Mark{}
	add := func(b *blocks.Block, mark blockcanvas.Mark) {
		if b != nil {
			marks[v.drawing.ids[b]] |= mark
		}
	}
	add(v.code.BlockAt(v.state.Line), blockcanvas.Running)
	add(v.code.BlockAt(v.state.IdleLine), blockcanvas.Suspended)
	add(v.code.BlockAt(v.fault.Line), blockcanvas.Faulty)
	add(v.chosen, blockcanvas.Chosen)
	for _, line := range v.breakpoints {
		add(v.code.BlockAt(line), blockcanvas.Breakpoint)
	}
	for _, problem := range v.code.Problems {
		add(problem.Block, blockcanvas.Faulty)
	}
	v.canvas.SetMarks(marks)
}

// goToBlock takes the number that the path of a problem gives.
func (v *blockView) goToBlock(number int) {
	if all := v.shown.All(); number >= 1 && number <= len(all) {
		v.goTo(all[number-1])
	}
}

// goTo scrolls to a block, outlines it, and says what is wrong with it.
func (v *blockView) goTo(b *blocks.Block) {
	v.chosen = b
	v.canvas.Reveal(v.drawing.ids[b])
	v.mark()
	v.explain(v.drawing.ids[b])
}

// hint says something over the canvas until the pointer comes to another block.
func (v *blockView) hint(id locale.ID) { v.overlay.say(v.env.Tr.T(id), widget.MediumImportance) }

// hover takes the outline off a block that was gone to, once the author has turned to the blocks.
func (v *blockView) hover(id int) {
	if id != 0 && v.chosen != nil {
		v.chosen = nil
		v.mark()
	}
	v.explain(id)
}

// explain says what is wrong with a block, or what one in the palette does.
func (v *blockView) explain(id int) {
	tr, b := v.env.Tr, v.drawing.block(id)
	problem := slices.IndexFunc(v.code.Problems, func(p blocks.Problem) bool { return p.Block == b })
	switch {
	case problem >= 0:
		v.overlay.say(tr.Message(v.code.Problems[problem].Message), widget.DangerImportance)
	case b != nil && b == v.code.BlockAt(v.fault.Line):
		v.overlay.say(tr.Message(blocks.Reworded(v.fault.Message)), widget.DangerImportance)
	case v.drawing.loose[b]:
		v.hint("blocks.hint.loose")
	case b != nil && !v.drawing.inProgram(id):
		v.hint(blocks.Find(b.Op).Help)
	case !slices.ContainsFunc(v.shown.Stacks, func(s blocks.Stack) bool { return len(s.Blocks) > 1 }):
		v.hint("blocks.hint.start")
	default:
		v.overlay.say("", widget.MediumImportance)
	}
}
