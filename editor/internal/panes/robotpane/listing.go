package robotpane

import (
	"slices"
	"strings"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/arena/script"
	"playbench/widgets/codeeditor"
)

// listing is what the debugger needs of a view of the program. Lines are those
// of the robot's JavaScript, counted from 1.
type listing interface {
	// notify has changed called whenever an answer below may have changed.
	notify(changed func())
	// editing reports that the view holds changes which the fight has not got.
	editing() bool
	// syntaxError is what keeps the program from running, or nil.
	syntaxError() *script.SyntaxError
	breakpoints() []int
	clearBreakpoints()
	// canBreak reports whether a line calls something at which a run can pause.
	canBreak(line int) bool

	// showRun marks where the robot waits, and its latest error, which may be nil.
	showRun(state arena.ScriptState, fault *arena.Note)
	// reveal brings a line into view, and goTo also starts editing there.
	reveal(line int)
	goTo(line int)
}

var _ listing = (*codeView)(nil)

func (v *codeView) notify(changed func())            { v.changed = changed }
func (v *codeView) editing() bool                    { return v.held != nil }
func (v *codeView) syntaxError() *script.SyntaxError { return v.mistake }
func (v *codeView) breakpoints() []int               { return v.editor.Breakpoints() }
func (v *codeView) reveal(line int)                  { v.editor.Reveal(line) }
func (v *codeView) goTo(line int)                    { v.editor.GoTo(line) }

func (v *codeView) clearBreakpoints() {
	v.editor.SetBreakpoints(nil)
	v.changed()
}

// canBreak goes by the text alone, so it serves only for a hint.
func (v *codeView) canBreak(line int) bool {
	code, _, _ := strings.Cut(v.editor.Line(line), "//")
	return slices.ContainsFunc(robotapi.OnThis(), func(m robotapi.Method) bool {
		return m.Kind != robotapi.Reading && strings.Contains(code, m.Name)
	})
}

func (v *codeView) showRun(state arena.ScriptState, fault *arena.Note) {
	v.editor.SetWaiting(codeeditor.Waiting{Line: state.Line, Suspended: state.IdleLine})
	if v.mistake != nil {
		return
	}
	var marks []codeeditor.Mark
	if fault != nil && fault.Line > 0 {
		marks = append(marks, codeeditor.Mark{Line: fault.Line, Message: v.env.Tr.Message(fault.Message)})
	}
	v.editor.SetMarks(marks)
}
