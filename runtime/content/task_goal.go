package content

import "playbench/runtime/locale"

// Goal is one thing that a task asks of a robot.
type Goal struct {
	Kind   GoalKind `json:"kind"`
	X      int      `json:"x" field:"max=5000,default=400,unit=pixels,when=kind:reach"`
	Y      int      `json:"y" field:"max=5000,default=200,unit=pixels,when=kind:reach"`
	Radius int      `json:"radius" field:"min=5,max=1000,default=30,unit=pixels,when=kind:reach"`
	Count  int      `json:"count" field:"min=1,max=5000,default=5,when=kind:hit|blocks"`
	Extra
}

// GoalKind says what a goal asks.
type GoalKind string

// The kinds of goal.
const (
	GoalReach   GoalKind = "reach"   // the middle of the tank enters a circle, after those of earlier goals
	GoalHit     GoalKind = "hit"     // Count shots hit
	GoalSurvive GoalKind = "survive" // the tank is alive when the round ends
	GoalNoWall  GoalKind = "no-wall" // it never drives into a wall
	GoalWin     GoalKind = "win"     // it outlives every opponent
	GoalBlocks  GoalKind = "blocks"  // the program has at most Count blocks
)

// Options lists the kinds of goal.
func (GoalKind) Options() []GoalKind {
	return []GoalKind{GoalReach, GoalHit, GoalSurvive, GoalNoWall, GoalWin, GoalBlocks}
}

// IsLimit reports whether a robot that does nothing meets the goal.
func (k GoalKind) IsLimit() bool { return k == GoalNoWall || k == GoalBlocks }

// Wording tells a student what one of the task's goals asks. Places are numbered as the game shows them.
func (t *Task) Wording(goal int) locale.Message {
	place := 0
	for _, earlier := range t.Goals[:goal+1] {
		if earlier.Kind == GoalReach {
			place++
		}
	}
	g := t.Goals[goal]
	id := locale.ID("task.goal." + g.Kind)
	return locale.M(id, locale.Int("Place", place), locale.Int("Number", g.Count), locale.Int("Seconds", t.Seconds))
}

// impossibleIn says why no robot could meet the goal, or is empty.
func (g *Goal) impossibleIn(t *Task) locale.ID {
	beyondX, beyondY := max(0, TankSize/2-min(g.X, t.Rules.Width-g.X)), max(0, TankSize/2-min(g.Y, t.Rules.Height-g.Y))
	switch {
	case (g.Kind == GoalHit || g.Kind == GoalWin) && len(t.Opponents) == 0:
		return "task.problem.no-opponent"
	case g.Kind == GoalReach && beyondX*beyondX+beyondY*beyondY > g.Radius*g.Radius:
		return "task.problem.outside"
	default:
		return ""
	}
}
