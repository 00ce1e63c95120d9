package robotpane

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// debugger shows what the open robot is doing in the fight, and passes its
// breakpoints on. They live in the play-test's set-up, not in the project.
type debugger struct {
	env     *pane.Env
	program *programView
	robot   robotID

	headline            *headline
	clear, step, resume *widget.Button
	values              *valueGrid
	root                *container.Scroll

	// revealed is the pause whose line has been scrolled to, so that the author can scroll away.
	revealed moment
}

type moment struct{ round, turn, line int }

func newDebugger(env *pane.Env, program *programView) *debugger {
	d := &debugger{env: env, program: program, headline: newHeadline(program.goTo), values: newValueGrid()}
	d.clear = &widget.Button{Text: env.Tr.T("robot.debug.clear"), Importance: widget.LowImportance}
	d.clear.OnTapped = func() { program.setBreakpoints(nil) }
	d.clear.Hide()
	d.resume = widget.NewButtonWithIcon(env.Tr.T("robot.debug.continue"), theme.MediaPlayIcon(), nil)
	d.resume.OnTapped = func() { env.Play.SetPaused(false) }
	d.step = widget.NewButtonWithIcon("", theme.MoveDownIcon(), func() {
		env.Doc.Commit()
		env.Play.Command(arenamode.Command{StepRobot: d.robot})
	})
	// Step comes last, so that it stays under the pointer. The headline scrolls too, so that a long one does not move the code.
	top := container.NewBorder(nil, nil, nil, container.NewVBox(container.NewHBox(d.clear, d.resume, d.step)), d.headline)
	d.root = container.NewVScroll(container.NewBorder(top, nil, nil, nil, d.values))
	d.root.SetMinSize(fyne.NewSize(0, 6*valueHeight))
	program.changed = func() {
		d.sendBreakpoints()
		d.refresh()
	}
	env.Play.OnStatus(func(mode.Payload) { d.refresh() })
	env.Play.OnChange(d.refresh)
	return d
}

// show turns to a robot. The program must follow at once.
func (d *debugger) show(robot robotID) {
	if robot != d.robot {
		d.robot, d.revealed = robot, moment{}
		d.values.show(nil)
	}
}

// sendBreakpoints waits for the typing that moved them, so that lines and code agree.
func (d *debugger) sendBreakpoints() {
	setup, lines := d.env.Play.Setup(), d.program.editor.Breakpoints()
	if slices.Equal(lines, arenamode.SetupIn(setup).Breakpoints[d.robot]) || d.program.editing() {
		return
	}
	all := arenamode.Breakpoints{}
	maps.Copy(all, arenamode.SetupIn(setup).Breakpoints)
	all[d.robot] = lines
	setup = mode.Changed(setup, func(s *arenamode.Setup) { s.Breakpoints = all })
	d.env.Play.Remember(setup)
	d.env.Play.Command(arenamode.Command{Breakpoints: all})
}

// seatOf is a robot's first seat in the fight, or nil.
func seatOf(status *arenamode.Status, robot robotID) *arenamode.Seat {
	if status == nil {
		return nil
	}
	if i := slices.IndexFunc(status.Seats, func(seat arenamode.Seat) bool { return seat.Robot == robot }); i >= 0 {
		return &status.Seats[i]
	}
	return nil
}

func (d *debugger) refresh() {
	if d.robot == "" {
		return
	}
	status := arenamode.StatusIn(d.env.Play.Status())
	seat := seatOf(status, d.robot)
	controls.SetVisibleIn(d.root, d.clear, len(d.program.editor.Breakpoints()) > 0)
	controls.SetVisibleIn(d.root, d.resume, d.env.Play.Transport().Paused)
	controls.SetEnabled(d.step, seat != nil && !seat.Stale && !status.Over)
	step := locale.ID("robot.debug.step")
	if d.program.hasBlocks {
		step = "blocks.debug.step"
	}
	controls.Change(&d.step.Text, d.env.Tr.T(step), d.root.Refresh)
	d.values.show(valuesOf(d.env.Tr, seat, d.program.hasBlocks))
	report := d.report(status, seat)
	d.headline.line = report.line
	controls.SetMessage(&d.headline.Label, d.env.Tr.Message(report.message), report.importance)

	if seat == nil || seat.Stale || d.program.editing() || d.program.mistake != nil {
		d.program.showRun(arena.ScriptState{}, nil)
		return
	}
	script := seat.Script
	if seat.Stop != nil {
		script = arena.ScriptState{Line: seat.Stop.Line}
	}
	d.program.showRun(script, seat.Error)
	if now := (moment{status.Round, status.Turn, script.Line}); !d.env.Play.Transport().Paused {
		d.revealed = moment{}
	} else if now != d.revealed && (now.turn > 0 || seat.Stop != nil) && report.line > 0 {
		d.revealed = now
		d.program.reveal(report.line)
	}
}

// Briefly words a note without its file, for where the robot is already named.
func Briefly(note *arena.Note) locale.Message {
	if note.Line == 0 {
		return note.Message
	}
	return locale.M("robot.debug.error", locale.Int("Line", note.Line), locale.Nested("Cause", note.Message))
}

// report is the one thing most worth saying about the robot.
type report struct {
	message    locale.Message
	line       int
	importance widget.Importance
}

func (d *debugger) report(status *arenamode.Status, seat *arenamode.Seat) report {
	if m := d.program.mistake; m != nil {
		id := locale.ID("robot.debug.error")
		if seat != nil && seat.Stale {
			id = "robot.debug.stale"
		}
		message := locale.M(id, locale.Int("Line", m.Line), locale.Nested("Cause", m.Message))
		return report{message, m.Line, widget.DangerImportance}
	}
	if seat == nil {
		return report{message: locale.M("robot.debug.absent")}
	}
	turn, breakpoints := locale.Int("Turn", status.Turn), d.program.editor.Breakpoints()
	idle := slices.IndexFunc(breakpoints, func(line int) bool { return !d.program.canBreak(line) })
	switch fault := seat.Error; {
	case seat.Stop != nil:
		return report{message: d.program.describeStop(turn, seat.Stop), line: seat.Stop.Line}
	case fault != nil && (fault.Line == 0 || !d.stepping(seat)):
		return report{d.program.describeFault(fault), fault.Line, widget.DangerImportance}
	case idle >= 0 && !d.stepping(seat):
		return report{message: locale.M("robot.debug.no-command", locale.Int("Line", breakpoints[idle])), line: breakpoints[idle]}
	case !seat.Tank.Alive:
		return report{message: locale.M("robot.debug.destroyed")}
	case seat.Script.Line == 0:
		return report{message: locale.M("robot.debug.resting", turn)}
	default:
		return report{message: d.program.describeWait(turn, seat.Script), line: seat.Script.Line}
	}
}

// stepping reports that the author is following the robot turn by turn, and so wants its line above all.
func (d *debugger) stepping(seat *arenamode.Seat) bool {
	return d.env.Play.Transport().Paused && seat.Script.Line > 0
}
