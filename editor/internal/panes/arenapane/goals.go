package arenapane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	goalHeight, goalIcon = 22, 18
	goalColumns          = 2
)

// goalList ticks off a task's goals as the round goes on.
type goalList struct {
	widget.BaseWidget
	rows []goalRow
}

type goalRow struct {
	text        string
	met, failed bool
}

func newGoalList() *goalList {
	l := &goalList{}
	l.ExtendBaseWidget(l)
	return l
}

// show takes a task, which may be nil, and reports whether the list's height changed.
func (l *goalList) show(tr *locale.Translator, task *content.Task, states []arena.GoalState) bool {
	var rows []goalRow
	if task != nil && len(task.Goals) == len(states) {
		for i, state := range states {
			row := goalRow{tr.Message(task.Wording(i)), state.Met, state.Failed}
			switch kind := task.Goals[i].Kind; {
			case kind == content.GoalBlocks && state.Count == arena.NoBlocks:
				row.text = tr.T("task.goal.not-blocks")
			case kind == content.GoalBlocks || kind == content.GoalHit:
				row.text = tr.T("task.goal.so-far", locale.String("Goal", row.text), locale.Int("Now", state.Count))
			}
			rows = append(rows, row)
		}
	}
	resized := len(rows) != len(l.rows)
	if !slices.Equal(rows, l.rows) {
		l.rows = rows
		l.Refresh()
	}
	return resized
}

func (l *goalList) lines() int { return (len(l.rows) + goalColumns - 1) / goalColumns }

func (l *goalList) CreateRenderer() fyne.WidgetRenderer {
	return controls.NewScene(l, func() fyne.Size { return fyne.NewSize(0, float32(l.lines())*goalHeight) }, l.draw)
}

func (l *goalList) draw(s *controls.Scene, size fyne.Size) {
	width := size.Width / goalColumns
	for i, row := range l.rows {
		x, y := theme.Padding()+float32(i/l.lines())*width, float32(i%l.lines())*goalHeight
		icon := theme.CheckButtonIcon()
		if row.met {
			icon = theme.NewSuccessThemedResource(theme.CheckButtonCheckedIcon())
		} else if row.failed {
			icon = theme.NewErrorThemedResource(theme.CancelIcon())
		}
		s.Picture(paint.Rect(x, y+(goalHeight-goalIcon)/2, goalIcon, goalIcon), icon, nil)
		s.Text(paint.Rect(x+goalHeight, y, width-goalHeight-theme.Padding(), goalHeight), row.text, controls.TextStyle{})
	}
}
