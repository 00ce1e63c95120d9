package robotpane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// forStudent reports whether the project is a class's copy, in which a robot is the answer to a task.
func forStudent(env *pane.Env) bool { return env.Doc.Project().Student != nil }

// taskOf is the task that a robot answers, solves or is the starter of, or nil.
func taskOf(project *content.Project, robot robotID) *content.Task {
	for _, task := range project.Tasks {
		if task.Answer == robot || task.Solution == robot || task.Starter == robot {
			return task
		}
	}
	return nil
}

// answerMenu offers what a student may put in the place of their robot's program.
func answerMenu(env *pane.Env, robot robotID) []*fyne.MenuItem {
	tr, project := env.Tr, env.Doc.Project()
	take := func(from *content.Robot) func() {
		return func() {
			env.Do("student.undo.replace", func(c *content.Change) { c.SetProgram(robotPath(robot), from.Source, from.Blocks) })
		}
	}
	var items []*fyne.MenuItem
	if task := taskOf(project, robot); task != nil && task.Kind == content.TaskGoals {
		items = append(items, fyne.NewMenuItem(tr.T("student.start-again"), take(project.StarterFor(task))))
	}
	earlier := fyne.NewMenu("")
	for i, task := range project.Tasks {
		if answer := project.AnswerTo(task.ID); answer != nil && answer.ID != robot {
			label := tr.T("student.task", locale.Int("Number", i+1), locale.Wording("Task", task.ShownName()))
			earlier.Items = append(earlier.Items, fyne.NewMenuItem(label, take(answer)))
		}
	}
	if len(earlier.Items) > 0 {
		items = append(items, &fyne.MenuItem{Label: tr.T("student.copy-from"), ChildMenu: earlier})
	}
	export := func() { Export(env, robot, "robot.file.export", func(string) {}) }
	return append(items, conversion(env, robot), fyne.NewMenuItem(tr.T("robot.file.export"), export))
}
