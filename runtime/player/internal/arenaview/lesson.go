package arenaview

import (
	"slices"
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

// drawPlaces numbers the places that a task's robot has to reach. Each turns green once it has.
func (r *run) drawPlaces(c *draw.Canvas) {
	lesson := r.game.Match.Setup.Lesson
	if lesson == nil {
		return
	}
	states, number, next := r.game.Frame.Goals, 0, true
	for i, goal := range lesson.Goals {
		if goal.Kind != content.GoalReach {
			continue
		}
		color := draw.Muted
		if states[i].Met {
			color = draw.Green
		} else if next {
			color, next = draw.Gold, false
		}
		number++
		at, radius := draw.Pt(float64(goal.X), float64(goal.Y)), float64(goal.Radius)
		c.Disc(at, radius, color.Fade(0.35))
		c.Label(strconv.Itoa(number), draw.Around(at, 60, 40), draw.Headline(color))
	}
}

// drawTaskHandles offers the places and the starts of the task that is being set.
func (r *run) drawTaskHandles(c *draw.Canvas) {
	task := r.game.OwnTask()
	if task == nil {
		return
	}
	path, setup := content.Root.Join("tasks", string(task.ID)), r.game.Match.Setup
	if !c.Selected().Overlaps(path) {
		return
	}
	for i, goal := range task.Goals {
		if goal.Kind != content.GoalReach {
			continue
		}
		place := path.Join("goals").Index(i)
		move := func(c *content.Change, to draw.Point) bool {
			at := setup.Rules.Inside(arena.Point{X: rounded(to.X, placeStep), Y: rounded(to.Y, placeStep)})
			c.Set(place.Join("x"), int(at.X))
			c.Set(place.Join("y"), int(at.Y))
			return true
		}
		at := draw.Pt(float64(goal.X), float64(goal.Y))
		c.Handle(draw.Handle{Path: place, Label: "choice.GoalKind.reach", At: at, Move: move})
	}
	for seat, start := range setup.Placed(r.game.Round, len(setup.Starts)) {
		h := draw.Handle{Path: path.Join("start")}
		if seat > 0 {
			h.Path = path.Join("opponents").Index(seat - 1).Join("start")
		}
		c.Handle(placeHandle(h, setup, seat, start))
		if setup.Starts[seat] != nil {
			c.Handle(headingHandle(h, start))
		}
	}
}

// drawVerdict says how a try went. It keeps to the foot, so that the student sees where their robot ended.
func (r *run) drawVerdict(c *draw.Canvas) {
	verdict, color := locale.M("task.view.missed"), draw.Orange
	switch {
	case r.game.Over() && len(r.game.Rounds) > 1:
		verdict = r.game.Standing()
		if r.game.TriesMet() == len(r.game.Rounds) {
			color = draw.Green
		}
	case !slices.ContainsFunc(r.game.Frame.Goals, func(g arena.GoalState) bool { return !g.Met }):
		verdict, color = locale.M("task.view.met"), draw.Green
	}
	hint := locale.ID("arena.view.go-on")
	if r.game.Over() {
		hint = "arena.view.again"
	}
	panel := draw.R(6, draw.Height-44, draw.Width-12, 40)
	c.Panel(panel)
	style, line := draw.Headline(color), draw.R(panel.X+14, panel.Y+2, panel.W-28, 36)
	style.Align = draw.Left
	c.Label(c.Tr.Message(verdict), line, style)
	c.Label(c.Tr.T(hint), line, draw.TextStyle{Color: draw.Muted, Align: draw.Right})
}
