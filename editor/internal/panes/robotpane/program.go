package robotpane

import (
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/codeeditor"
	"playbench/widgets/controls"
)

// programView is a robot's code and, if it has them, the blocks that write it.
// The debugger goes by the code's lines, and the blocks follow.
type programView struct {
	*codeView
	blocks *blockView
	// hasBlocks is set while the robot has blocks, and codeHidden while their code is hidden.
	hasBlocks, codeHidden bool

	codeTools fyne.CanvasObject
	toggle    *widget.Button
	// convert turns code into blocks, and takes the place of the menu for a student.
	convert *widget.Button
	tools   *fyne.Container
	// root has the code, or else the blocks, whose code is then in below.
	root, below *fyne.Container
}

func newProgramView(env *pane.Env, code *codeView) *programView {
	v := &programView{codeView: code, blocks: newBlockView(env), codeTools: code.tools()}
	v.blocks.onBreakpoint = v.toggleBreakpoint
	code.editor.OnRefused = func(tooLong bool) {
		switch {
		case v.hasBlocks:
			v.blocks.hint("blocks.hint.read-only")
		case tooLong:
			env.Report(content.ErrScriptTooLarge())
		default:
			code.link.say("robot.link.locked", widget.WarningImportance)
		}
	}
	v.toggle = &widget.Button{Text: env.Tr.T("blocks.code"), Importance: widget.LowImportance, OnTapped: func() {
		v.codeHidden = !v.codeHidden
		v.arrange()
	}}
	v.convert = widget.NewButton(env.Tr.T("blocks.convert.to-blocks"), func() { toBlocks(env, v.robot) })
	first := v.convert
	if v.codeHidden = forStudent(env); !v.codeHidden {
		first = newMenuButton(env, "blocks.menu", v.menu)
	}
	v.tools = container.NewHBox(first, v.toggle, v.codeTools)
	v.root, v.below = container.NewStack(), container.NewStack()
	v.arrange()
	return v
}

func (v *programView) menu(fyne.Position) []*fyne.MenuItem {
	added := fyne.NewMenuItem(v.env.Tr.T("blocks.new"), func() { addRobot(v.env, AddWithBlocks) })
	return []*fyne.MenuItem{added, conversion(v.env, v.robot)}
}

func (v *programView) show(robot *content.Robot) {
	if hasBlocks := robot.Blocks != nil; hasBlocks != v.hasBlocks {
		v.hasBlocks = hasBlocks
		v.arrange()
	}
	if v.hasBlocks {
		v.blocks.show(robot)
	}
	v.codeView.show(robot)
}

func (v *programView) arrange() {
	v.root.Objects, v.below.Objects = []fyne.CanvasObject{v.codeView.root}, nil
	controls.SetVisible(v.codeView.root, !v.hasBlocks || !v.codeHidden)
	controls.SetVisible(v.toggle, v.hasBlocks)
	controls.SetVisible(v.codeTools, !v.hasBlocks)
	if v.hasBlocks {
		v.root.Objects, v.below.Objects = []fyne.CanvasObject{v.blocks.overlay.root}, v.root.Objects
		controls.SetVisible(v.reference.root, false)
	}
	controls.SetVisible(v.convert, !v.hasBlocks)
	v.toggle.SetIcon(controls.TickIcon(!v.codeHidden))
	v.editor.SetSmall(v.hasBlocks)
	v.tools.Refresh()
	v.root.Refresh()
	v.below.Refresh()
}

func (v *programView) toggleBreakpoint(line int) {
	lines := v.editor.Breakpoints()
	if i := slices.Index(lines, line); i >= 0 {
		lines = slices.Delete(lines, i, i+1)
	} else {
		lines = append(lines, line)
	}
	v.setBreakpoints(lines)
}

func (v *programView) setBreakpoints(lines []int) {
	v.editor.SetBreakpoints(lines)
	v.changed()
}

// noStatement matches a line that is empty, only opens or closes braces, or begins a function.
var noStatement = regexp.MustCompile(`^[\s{});]*(else[\s{]*)?$|^\s*([\w.]+\s*=\s*)?function\b[^{]*\{\s*$`)

// canBreak reports whether a statement begins on a line. It goes by the text, and is only a hint.
func (v *programView) canBreak(line int) bool {
	code, _, _ := strings.Cut(v.editor.Line(line), "//")
	return !noStatement.MatchString(code)
}

// showRun marks where the robot waits, and its latest error, which may be nil.
func (v *programView) showRun(state arena.ScriptState, fault *arena.Note) {
	v.editor.SetWaiting(codeeditor.Waiting{Line: state.Line, Suspended: state.IdleLine})
	if v.mistake == nil {
		v.editor.SetMarks(Marks(v.env.Tr, fault))
	}
	if v.hasBlocks {
		v.blocks.showRun(state, fault, v.editor.Breakpoints())
	}
}

// Marks shows a note, which may be nil, on its line of the code.
func Marks(tr *locale.Translator, note *arena.Note) []codeeditor.Mark {
	if note == nil || note.Line == 0 {
		return nil
	}
	return []codeeditor.Mark{{Line: note.Line, Message: tr.Message(note.Message)}}
}

// reveal brings a line into view.
func (v *programView) reveal(line int) {
	v.editor.Reveal(line)
	if v.hasBlocks {
		v.blocks.canvas.Reveal(v.blocks.drawing.ids[v.blocks.code.BlockAt(line)])
	}
}

// goTo also starts editing there.
func (v *programView) goTo(line int) {
	if !v.hasBlocks {
		v.editor.GoTo(line)
		return
	}
	v.editor.Reveal(line)
	v.blocks.goTo(v.blocks.code.BlockAt(line))
}
