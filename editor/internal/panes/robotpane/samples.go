package robotpane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
)

// Options offers some robots, which need not be the project's.
func Options(env *pane.Env, robots content.List[content.Robot]) []form.Option {
	list, _ := (&content.Project{Robots: robots}).At(robotsPath)
	return form.EntryOptions(env, list)
}

// Samples offers the sample robots that the project lacks. [content.Change.IncludeRobot] adds the one chosen.
func Samples(env *pane.Env) []form.Option {
	options := Options(env, env.Doc.Project().SampleRobots())
	for i := range options {
		options[i].Note = env.Tr.T("robot.sample")
	}
	return options
}

// addSample asks which sample robot to add, and opens it.
func addSample(env *pane.Env, at fyne.Position) {
	form.Choose(env, at, Samples(env), "", func(id string) {
		addRobot(env, func(c *content.Change) content.Path {
			c.IncludeRobot(robotID(id))
			return robotPath(robotID(id))
		})
	})
}
