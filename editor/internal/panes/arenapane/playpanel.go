package arenapane

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/editor/internal/playpanel"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// PlayPanel is the arena's part of the play panel.
func PlayPanel() playpanel.Part {
	return playpanel.Part{
		Mode: arenamode.Mode(), Caption: "arena.values.caption", NewValues: newArenaValues,
		FromBeginning: func(setup mode.Setup) mode.Setup {
			return mode.Changed(setup, func(s *arenamode.Setup) { s.Exam, s.Task, s.Given = "", "", nil })
		},
		Seeded: func(project *content.Project, setup mode.Setup) bool {
			s := arenamode.SetupIn(setup)
			return s.Given != nil || s.ExamIn(project) != nil || s.TaskIn(project) != nil
		},
		Fills:        func(setup mode.Setup) bool { return arenamode.SetupIn(setup).Projects() },
		ReplayTitle:  "arena.replay.title",
		Abridged:     locale.M("timeline.saved-abridged", locale.Int("Rounds", arenamode.RecordedRounds)),
		BeforeReplay: showReplaysCode,
	}
}

// showReplaysCode opens the one robot of a student's replay in the debugger, and then the replay.
// It asks before it adds code to the project.
func showReplaysCode(env *pane.Env, setup mode.Setup, open func()) {
	coded := arenamode.Coded(setup)
	if len(coded) != 1 {
		open()
		return
	}
	entrant := coded[0]
	env.Doc.Commit()
	if robot := arenamode.RobotWithCode(env.Doc.Project(), entrant); robot != nil {
		env.Reveal(content.Root.Join("robots", string(robot.ID)))
		open()
		return
	}
	tr := env.Tr
	add := func() {
		robotpane.AddCopy(env, entrant)
		open()
	}
	body := controls.DialogText(tr.T("timeline.add-code", locale.String("Name", entrant.Name)))
	controls.Ask(env.Window, tr.T("timeline.open-replay.title"), body,
		controls.Choice{Label: tr.T("timeline.add-code.no"), Run: open},
		controls.Choice{Label: tr.T("timeline.add-code.yes"), Main: true, Run: add})
}

// arenaValues lists each robot's health and score.
type arenaValues struct {
	env     *pane.Env
	root    *fyne.Container
	heading *widget.Label
	skip    *fyne.Container
	goals   *goalList
	list    *fyne.Container
	rows    []*seatValues
}

type seatValues struct {
	swatch        *canvas.Rectangle
	name, numbers *widget.Label
}

func newArenaValues(env *pane.Env) playpanel.Values {
	v := &arenaValues{env: env, heading: controls.Heading(""), goals: newGoalList()}
	v.list = container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()))
	skip := func(label locale.ID, icon fyne.Resource, command arenamode.Command) *widget.Button {
		send := func() { env.Play.Command(command) }
		return &widget.Button{Text: env.Tr.T(label), Icon: icon, Importance: widget.LowImportance, OnTapped: send}
	}
	v.skip = container.New(layout.NewCustomPaddedHBoxLayout(0),
		skip("arena.values.skip", theme.MediaFastForwardIcon(), arenamode.Command{SkipRound: true}),
		skip("arena.values.finish", theme.MediaSkipNextIcon(), arenamode.Command{SkipMatch: true}))
	v.root = container.NewVBox(container.NewBorder(nil, nil, nil, v.skip, v.heading), v.goals, v.list)
	return v
}

func (v *arenaValues) Object() fyne.CanvasObject { return v.root }

func (v *arenaValues) Show(payload mode.Payload) {
	status := arenamode.StatusIn(payload)
	var seats []arenamode.Seat
	heading := ""
	if status != nil && len(status.Seats) > 0 {
		seats, heading = status.Seats, v.headline(status)
	}
	task := arenamode.SetupIn(v.env.Play.Setup()).TaskIn(v.env.Doc.Project())
	var goals []arena.GoalState
	if task != nil && len(seats) > 0 {
		seats, goals = nil, status.Goals
		heading = v.env.Tr.T("task.values.try", locale.Int("Try", status.Round), locale.Int("Tries", status.Rounds))
	}
	if v.goals.show(v.env.Tr, task, goals) {
		v.root.Refresh()
	}
	controls.SetText(v.heading, heading)
	controls.SetVisible(v.skip, status != nil && !status.Over)
	if len(seats) != len(v.rows) {
		v.makeRows(len(seats))
	}
	for i, seat := range seats {
		row := v.rows[i]
		if color, _ := seat.Color.NRGBA(); row.swatch.FillColor != color {
			row.swatch.FillColor = color
			row.swatch.Refresh()
		}
		controls.SetText(row.name, v.env.Tr.Text(seat.Name))
		controls.SetText(row.numbers, v.numbers(seat))
	}
}

// headline names the round, and the mark that the scores would give if these rounds decide an exam.
func (v *arenaValues) headline(status *arenamode.Status) string {
	tr, setup := v.env.Tr, arenamode.SetupIn(v.env.Play.Setup())
	round := tr.T("arena.values.round", locale.Int("Round", status.Round), locale.Int("Rounds", status.Rounds))
	exam := setup.ExamIn(v.env.Doc.Project())
	decisive := exam != nil && !exam.PlayOn && exam.Handout == nil && !status.Sample
	if !decisive || len(status.Seats) == 0 {
		return round
	}
	best := 0.0
	for _, opponent := range status.Seats[1:] {
		best = max(best, opponent.Score.Total())
	}
	mark := contest.Points(arena.Grade(exam.Marks.Float(), status.Seats[0].Score.Total(), best))
	return round + " · " + tr.T("arena.values.mark", locale.String("Marks", mark))
}

func (v *arenaValues) makeRows(count int) {
	v.rows, v.list.Objects = nil, nil
	for range count {
		row := &seatValues{canvas.NewRectangle(color.Transparent), widget.NewLabel(""), widget.NewLabel("")}
		row.swatch.SetMinSize(fyne.NewSquareSize(12))
		row.swatch.CornerRadius = 6
		row.name.Truncation = fyne.TextTruncateEllipsis
		row.numbers.Alignment = fyne.TextAlignTrailing
		v.rows = append(v.rows, row)
		swatch := container.NewCenter(container.NewPadded(row.swatch))
		v.list.Objects = append(v.list.Objects, container.NewBorder(nil, nil, swatch, row.numbers, row.name))
	}
	v.root.Refresh()
}

func (v *arenaValues) numbers(seat arenamode.Seat) string {
	won, score := locale.Int("Won", seat.Score.RoundsWon), locale.String("Score", fmt.Sprintf("%.0f", seat.Score.Total()))
	switch {
	case seat.Error.Disqualifies():
		return v.env.Tr.T("arena.status.disqualified")
	case !seat.Tank.Alive:
		return v.env.Tr.T("arena.values.destroyed", won, score)
	default:
		return v.env.Tr.T("arena.values.alive", locale.String("Health", fmt.Sprintf("%.1f", seat.Tank.Health)), won, score)
	}
}
