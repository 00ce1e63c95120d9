package arenamode

import (
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
)

// TaskIn is the task of goals that the set-up plays, if any.
func (s Setup) TaskIn(project *content.Project) *content.Task {
	task := project.Tasks.Find(s.Task)
	if s.Given != nil || task == nil || task.Kind != content.TaskGoals {
		return nil
	}
	return task
}

// ForTask is the set-up in which a robot attempts a task of either kind.
func ForTask(task *content.Task, robot content.ID[content.Robot]) Setup {
	if task.Kind == content.TaskExam {
		return Setup{Exam: task.Exam, Robot: robot}
	}
	return Setup{Task: task.ID, Robot: robot}
}

// OwnTask is the project's task that is being played, or nil.
func (g *Game) OwnTask() *content.Task { return g.asked.TaskIn(g.project) }

// TriesMet counts the finished rounds in which every goal was met.
func (g *Game) TriesMet() (count int) {
	for _, round := range g.Rounds {
		if !slices.ContainsFunc(round.Goals, func(goal arena.GoalState) bool { return !goal.Met }) {
			count++
		}
	}
	return count
}
