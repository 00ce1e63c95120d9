package arena

import (
	"math"

	"playbench/runtime/content"
)

// Lesson makes a match a task's: its first seat has goals, and needs no opponent.
type Lesson struct {
	Goals []content.Goal `json:"goals"`
	// Blocks is the size of the first seat's program, or NoBlocks.
	Blocks int `json:"blocks"`
}

// NoBlocks is the size of a script that blocks cannot say.
const NoBlocks = -1

// GoalState is how a goal stands in a round.
type GoalState struct {
	// Met may still be lost by a limit, until the round ends.
	Met bool `json:"met,omitzero"`
	// Failed is final.
	Failed bool `json:"failed,omitzero"`
	// Count is the hits or the blocks, in a goal that counts them.
	Count int `json:"count,omitzero"`
}

// judge brings the goals up to date. It ends the round once nothing is left to achieve.
func (r *Round) judge() {
	student, inOrder := &r.tanks[0], true
	achieved, pending := false, false
	for i, goal := range r.lesson.Goals {
		state := &r.goals[i]
		switch goal.Kind {
		case content.GoalReach:
			within := math.Hypot(student.X-float64(goal.X), student.Y-float64(goal.Y)) <= float64(goal.Radius)
			state.Met = state.Met || inOrder && within
			inOrder = state.Met
		case content.GoalHit:
			state.Count = min(student.tally.Hits, goal.Count)
			state.Met = state.Count == goal.Count
		case content.GoalSurvive:
			state.Met = r.over && student.Alive
		case content.GoalNoWall:
			state.Met = student.tally.Walls == 0
		case content.GoalWin:
			state.Met = student.Alive && len(r.living) == 1 && len(r.tanks) > 1
		case content.GoalBlocks:
			state.Count = r.lesson.Blocks
			state.Met = state.Count != NoBlocks && state.Count <= goal.Count
		}
		if !goal.Kind.IsLimit() {
			achieved, pending = achieved || state.Met, pending || !state.Met
		}
	}
	r.over = r.over || !student.Alive || achieved && !pending
	for i, goal := range r.lesson.Goals {
		r.goals[i].Failed = !r.goals[i].Met && (r.over || goal.Kind.IsLimit())
	}
}
