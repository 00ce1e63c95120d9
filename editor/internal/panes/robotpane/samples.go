package robotpane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
)

// Samples offers the sample robots that the project lacks. [content.Change.IncludeRobot] adds the one chosen.
func Samples(env *pane.Env) []form.Option {
	var options []form.Option
	shelf, _ := (&content.Project{Robots: env.Doc.Project().SampleRobots()}).At(robotsPath)
	for sample := range shelf.Children() {
		option := form.EntryOption(env, sample)
		option.Note = env.Tr.T("robot.sample")
		options = append(options, option)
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
