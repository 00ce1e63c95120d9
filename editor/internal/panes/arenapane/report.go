package arenapane

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/widgets/codeeditor"
	"playbench/widgets/controls"
)

// report shows one student why they got their mark: the sums, and their code while the viewport plays its match.
type report struct {
	env  *pane.Env
	task gradebook.TaskID
	// match has the student in its first seat, and is nil if they have no robot.
	match *arena.Match
	// troubled is set if their code made a mistake.
	troubled bool
	job      *job

	name, mark, notes *widget.Label
	card              *scorecard
	code              *codeeditor.Editor
	actions, root     *fyne.Container
}

// newReport is given what goes to the student before or after, and back to the table.
func newReport(env *pane.Env, step func(by int), back func()) *report {
	tr := env.Tr
	r := &report{env: env, job: newJob(env), name: controls.Heading(""), mark: widget.NewLabel(""), card: newScorecard(tr)}
	r.code = robotpane.NewEditor(tr)
	r.code.SetReadOnly(true)
	r.mark.TextStyle.Bold, r.notes = true, controls.Paragraph("")
	previous := widget.NewButton(tr.T("grade.previous"), func() { step(-1) })
	next := widget.NewButton(tr.T("grade.next"), func() { step(1) })
	all := widget.NewButtonWithIcon(tr.T("grade.back"), theme.NavigateBackIcon(), back)
	top := container.NewBorder(nil, nil, all, container.NewHBox(r.mark, previous, next), r.name)
	r.actions = container.NewHBox(
		widget.NewButtonWithIcon(tr.T("grade.watch"), theme.MediaReplayIcon(), r.watch),
		widget.NewButtonWithIcon(tr.T("grade.replay"), theme.DocumentSaveIcon(), r.saveReplay),
		widget.NewButtonWithIcon(tr.T("grade.adopt"), theme.DocumentCreateIcon(), r.debugCopy))
	r.root = container.NewBorder(container.NewVBox(top, r.notes, r.card.root), container.NewVBox(r.job.root, r.actions), nil,
		nil, r.code)
	r.root.Hide()
	env.Play.OnStatus(r.follow)
	return r
}

func (r *report) show(row gradebook.Row, column gradebook.Column, cell gradebook.Cell) {
	tr := r.env.Tr
	r.task, r.match = column.ID, nil
	r.name.SetText(row.Student.String() + " · " + column.Name)
	r.mark.SetText(tr.T("grade.mark", locale.String("Marks", gradebook.Figure(cell.Marks)), fullMarksOf(column)))
	notes := []string{cell.Adjustment(tr), cell.Note.Comment}
	if cell.Answer != nil && column.Terms.Exam != nil {
		mark := cell.Mark
		mark.Own.Name = row.Student.String()
		r.card.show(*column.Terms.Exam, mark)
	} else {
		r.card.clear(cell.Problem(tr))
		notes = append(notes, cell.Reasons(tr, column)...)
	}
	r.notes.SetText(strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "\n"))
	controls.SetVisible(r.notes, r.notes.Text != "")
	controls.SetVisible(r.code, cell.HasRobot())
	controls.SetVisible(r.actions, cell.HasRobot())
	r.root.Refresh()
	if !cell.HasRobot() {
		// The last student's match must not pass for this one's.
		follow(r.env, r.sitting())
		r.env.Play.SetPaused(true)
		return
	}
	r.match = new(column.Terms.Match(cell.Work))
	r.match.Entrants[0].Name = row.Student.String()
	r.troubled = cell.Mark.Trouble != nil
	r.code.Load(cell.Source())
	if trouble := cell.Mark.Trouble; trouble != nil && trouble.Line > 0 {
		r.code.SetMarks(robotpane.Marks(tr, trouble))
		r.code.Reveal(trouble.Line)
	}
	r.watch()
}

// sitting is the task as the robot that is being worked on plays it.
func (r *report) sitting() arenamode.Setup {
	setup := arenamode.Setup{Robot: arenamode.SetupIn(r.env.Play.Setup()).Robot}
	if task := r.env.Doc.Project().Course().Find(r.task); task != nil && task.Kind == content.TaskExam {
		setup.Exam = task.Exam
	} else if task != nil {
		setup.Task = task.ID
	}
	return setup
}

func (r *report) watch() { watch(r.env, arenamode.Setup{Given: r.match}) }

// follow marks the line on which the robot waits, and scrolls to it while the match is stepped through.
func (r *report) follow(payload mode.Payload) {
	var waiting codeeditor.Waiting
	watched := r.match != nil && arenamode.SetupIn(r.env.Play.Setup()).Given == r.match
	status := arenamode.StatusIn(payload)
	if watched && status != nil && len(status.Seats) > 0 {
		script := status.Seats[0].Script
		waiting = codeeditor.Waiting{Line: script.Line, Suspended: script.IdleLine}
	}
	if waiting != r.code.Waiting() && waiting.Line > 0 && r.env.Play.Transport().Paused {
		r.code.Reveal(waiting.Line)
	}
	r.code.SetWaiting(waiting)
}

// saveReplay records a few rounds for the student, with nothing in them that is secret.
func (r *report) saveReplay() {
	match, troubled := *r.match, r.troubled
	r.env.PickToSave("timeline.save-replay.title", match.Entrants[0].Name, replay.Extension, func(file string) {
		r.job.start(func(ctx context.Context, _ contest.Options) error {
			recording, err := arenamode.ForStudent(ctx, match, troubled)
			if err != nil {
				return err
			}
			return recording.Write(file)
		}, func(err error) {
			r.root.Refresh()
			r.env.Report(err)
			if err == nil {
				rounds := locale.Int("Rounds", arenamode.RecordedRounds)
				tell(r.env, "grade.replay.done", locale.M("grade.replay.saved", locale.String("File", file), rounds))
			}
		})
		r.root.Refresh()
	})
}

// debugCopy opens a copy of the robot in the debugger, playing the task.
func (r *report) debugCopy() {
	r.env.Play.Remember(setupFor(r.env, r.sitting()))
	robotpane.AddCopy(r.env, r.match.Entrants[0])
}

func namesOf(entrants []arena.Entrant) string {
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		names[i] = entrant.Name
	}
	return strings.Join(names, ", ")
}
