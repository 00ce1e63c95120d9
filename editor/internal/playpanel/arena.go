package playpanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
)

func arenaMode() gameMode {
	return gameMode{
		mode: wire.Arena, label: "play.mode.arena", caption: "arena.values.caption", values: newArenaValues,
		rewind: func(setup *wire.Setup) { setup.Arena.Exam, setup.Arena.Given = "", nil },
		seeded: func(project *content.Project, setup wire.Setup) bool {
			return setup.Arena.Given != nil || setup.Arena.ExamIn(project) != nil
		},
	}
}

// arenaValues lists each robot's health and score.
type arenaValues struct {
	env     *pane.Env
	root    *fyne.Container
	heading *widget.Label
	skip    *fyne.Container
	list    *fyne.Container
	rows    []*robotRow
}

type robotRow struct {
	swatch        *canvas.Rectangle
	name, numbers *widget.Label
}

func newArenaValues(env *pane.Env) liveValues {
	v := &arenaValues{env: env, heading: widget.NewLabel(""), list: container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()))}
	v.heading.TextStyle.Bold, v.heading.Truncation = true, fyne.TextTruncateEllipsis
	skip := func(label locale.ID, icon fyne.Resource, command wire.ArenaCommand) *widget.Button {
		return &widget.Button{Text: env.Tr.T(label), Icon: icon, Importance: widget.LowImportance, OnTapped: func() { env.Play.Command(wire.Command{Arena: &command}) }}
	}
	v.skip = container.New(layout.NewCustomPaddedHBoxLayout(0),
		skip("arena.values.skip", theme.MediaFastForwardIcon(), wire.ArenaCommand{SkipRound: true}),
		skip("arena.values.finish", theme.MediaSkipNextIcon(), wire.ArenaCommand{SkipMatch: true}))
	v.root = container.NewVBox(container.NewBorder(nil, nil, nil, v.skip, v.heading), v.list)
	return v
}

func (v *arenaValues) Object() fyne.CanvasObject { return v.root }

func (v *arenaValues) Show(status wire.Status) {
	var seats []wire.ArenaSeat
	heading := ""
	if s := status.Arena; s != nil {
		seats, heading = s.Seats, v.headline(s)
	}
	relabel(v.heading, heading)
	controls.SetVisible(v.skip, status.Arena != nil && !status.Arena.Over)
	if len(seats) != len(v.rows) {
		v.makeRows(len(seats))
	}
	for i, seat := range seats {
		row := v.rows[i]
		if color, _ := seat.Color.NRGBA(); row.swatch.FillColor != color {
			row.swatch.FillColor = color
			row.swatch.Refresh()
		}
		relabel(row.name, v.env.Tr.Text(seat.Name))
		relabel(row.numbers, v.numbers(seat))
	}
}

// headline names the round, and the mark that the scores would give if these rounds decide an exam.
func (v *arenaValues) headline(status *wire.ArenaStatus) string {
	tr, setup := v.env.Tr, v.env.Play.Setup().Arena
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
		row := &robotRow{canvas.NewRectangle(nil), widget.NewLabel(""), widget.NewLabel("")}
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

func (v *arenaValues) numbers(seat wire.ArenaSeat) string {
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

func relabel(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}
