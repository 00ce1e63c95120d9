package robotpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/blockpane"
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/widgets/controls"
)

// programView is a robot's code and, if it has them, the blocks that write it.
// The debugger goes by the code's lines, and the blocks follow.
type programView struct {
	*codeView
	blocks *blockpane.View
	// ofBlocks is set while the robot has blocks, and codeShut while their code is put away.
	ofBlocks, codeShut bool

	codeTools fyne.CanvasObject
	toggle    *widget.Button
	tools     *fyne.Container
	root      *container.Split
}

var _ listing = (*programView)(nil)

func newProgramView(env *pane.Env, code *codeView) *programView {
	v := &programView{codeView: code, blocks: blockpane.New(env), codeTools: code.tools()}
	v.blocks.OnBreakpoint = v.toggleBreakpoint
	refused := code.editor.OnRefused
	code.editor.OnRefused = func(tooLong bool) {
		if v.ofBlocks {
			v.blocks.Explain("blocks.hint.read-only")
		} else {
			refused(tooLong)
		}
	}
	v.toggle = &widget.Button{Text: env.Tr.T("blocks.code"), Importance: widget.LowImportance, OnTapped: func() {
		v.codeShut = !v.codeShut
		v.arrange()
	}}
	menu := &widget.Button{Text: env.Tr.T("blocks.menu"), Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText, Importance: widget.LowImportance}
	menu.OnTapped = func() {
		widget.ShowPopUpMenuAtRelativePosition(v.menu(), env.Window.Canvas(), fyne.NewPos(0, menu.Size().Height), menu)
	}
	v.tools = container.NewHBox(menu, v.toggle, v.codeTools)
	v.root = container.NewHSplit(v.blocks.Content(), code.root)
	v.root.Offset = 0.6
	v.arrange()
	return v
}

func (v *programView) menu() *fyne.Menu {
	tr := v.env.Tr
	convert := fyne.NewMenuItem(tr.T("blocks.convert.to-blocks"), func() { blockpane.ToBlocks(v.env, v.robot) })
	if v.ofBlocks {
		convert = fyne.NewMenuItem(tr.T("blocks.convert.to-script"), func() { blockpane.ToScript(v.env, v.robot) })
	}
	return fyne.NewMenu("", fyne.NewMenuItem(tr.T("blocks.new"), func() { addRobot(v.env, blockpane.Add) }), convert)
}

func (v *programView) show(robot *content.Robot) {
	if ofBlocks := robot.Blocks != nil; ofBlocks != v.ofBlocks {
		v.ofBlocks = ofBlocks
		v.arrange()
	}
	if v.ofBlocks {
		v.blocks.Show(robot)
	}
	v.codeView.show(robot)
}

func (v *programView) arrange() {
	controls.SetVisible(v.blocks.Content(), v.ofBlocks)
	controls.SetVisible(v.codeView.root, !v.ofBlocks || !v.codeShut)
	controls.SetVisible(v.toggle, v.ofBlocks)
	controls.SetVisible(v.codeTools, !v.ofBlocks)
	if v.ofBlocks {
		controls.SetVisible(v.reference.root, false)
	}
	v.toggle.SetIcon(controls.TickIcon(!v.codeShut))
	v.editor.SetSmall(v.ofBlocks)
	v.tools.Refresh()
	v.root.Refresh()
}

func (v *programView) toggleBreakpoint(line int) {
	lines := v.breakpoints()
	if i := slices.Index(lines, line); i >= 0 {
		lines = slices.Delete(lines, i, i+1)
	} else {
		lines = append(lines, line)
	}
	v.editor.SetBreakpoints(lines)
	v.changed()
}

func (v *programView) showRun(state arena.ScriptState, fault *arena.Note) {
	v.codeView.showRun(state, fault)
	if !v.ofBlocks {
		return
	}
	run := blockpane.Run{Line: state.Line, Suspended: state.IdleLine, Breakpoints: v.breakpoints()}
	if fault != nil {
		run.ErrorLine, run.Error = fault.Line, fault.Message
	}
	v.blocks.ShowRun(run)
}

func (v *programView) reveal(line int) {
	if v.codeView.reveal(line); v.ofBlocks {
		v.blocks.RevealLine(line)
	}
}

func (v *programView) goTo(line int) {
	if !v.ofBlocks {
		v.codeView.goTo(line)
		return
	}
	v.codeView.reveal(line)
	v.blocks.GoToLine(line)
}
