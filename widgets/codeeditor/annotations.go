package codeeditor

import (
	"slices"

	"playbench/widgets/controls"
)

// Mark is an error, shown on its line.
type Mark struct {
	// Column counts characters, and is 0 if the whole line is meant.
	Line, Column int
	Message      string
}

// Waiting is where a running program stands. A line of 0 is none.
type Waiting struct {
	// Line is the one that the program waits on.
	Line int
	// Suspended is a line that waits for the code at Line to finish.
	Suspended int
}

// annotations is what is attached to lines.
type annotations struct {
	marks       []Mark
	breakpoints []int
	waiting     Waiting
}

// SetMarks replaces the error marks. They follow their lines through edits.
func (e *Editor) SetMarks(marks []Mark) {
	if !slices.Equal(marks, e.marks) {
		e.marks = slices.Clone(marks)
		e.view.measure()
	}
}

// Marks is the error marks, on the lines where they are now.
func (e *Editor) Marks() []Mark { return slices.Clone(e.marks) }

// SetWaiting highlights the lines on which a program waits. It does not scroll.
func (e *Editor) SetWaiting(waiting Waiting) { controls.Change(&e.waiting, waiting, e.view.redraw) }

// Waiting is the lines that are highlighted.
func (e *Editor) Waiting() Waiting { return e.waiting }

// Breakpoints is the lines that have a breakpoint, in order.
func (e *Editor) Breakpoints() []int { return slices.Clone(e.breakpoints) }

// SetBreakpoints replaces the breakpoints, without calling OnBreakpoints.
func (e *Editor) SetBreakpoints(lines []int) {
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	e.breakpoints = slices.DeleteFunc(lines, func(line int) bool { return line < 1 || line > len(e.buffer.lines) })
	e.view.redraw()
}

func (e *Editor) toggleBreakpoint(line int) {
	if e.OnBreakpoints == nil || line > len(e.buffer.lines) {
		return
	}
	if i := slices.Index(e.breakpoints, line); i >= 0 {
		e.SetBreakpoints(slices.Delete(e.breakpoints, i, i+1))
	} else {
		e.SetBreakpoints(append(e.breakpoints, line))
	}
	e.OnBreakpoints()
}

// follow keeps marks and breakpoints with their lines.
func (a *annotations) follow(change change) {
	var marks []Mark
	for _, mark := range a.marks {
		if now, kept := change.Follow(mark.Line - 1); kept {
			mark.Line = now + 1
			marks = append(marks, mark)
		}
	}
	var lines []int
	for _, line := range a.breakpoints {
		if now, kept := change.Follow(line - 1); kept {
			lines = append(lines, now+1)
		}
	}
	slices.Sort(lines)
	a.marks, a.breakpoints = marks, slices.Compact(lines)
}

func (a *annotations) markOn(line int) (Mark, bool) {
	if i := slices.IndexFunc(a.marks, func(m Mark) bool { return m.Line == line }); i >= 0 {
		return a.marks[i], true
	}
	return Mark{}, false
}
