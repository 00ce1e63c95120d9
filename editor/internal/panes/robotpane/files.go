package robotpane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
)

// fileMenu is the items of the menu that opens at a place in the window.
func fileMenu(env *pane.Env, robot robotID, at fyne.Position) []*fyne.MenuItem {
	tr, project := env.Tr, env.Doc.Project()
	linkTo := func(file string) { link(env, robot, file) }
	hasBlocks := project.Robots.Find(robot).Blocks != nil
	items := []*fyne.MenuItem{
		{Label: tr.T("robot.sample.add"), Disabled: len(project.SampleRobots()) == 0, Action: func() { addSample(env, at) }},
		{Label: tr.T("robot.file.import"), Action: func() { importRobot(env) }},
		{Label: tr.T("robot.file.export"), Action: func() { Export(env, robot, "robot.file.export", func(string) {}) }},
		fyne.NewMenuItemSeparator(),
		{Label: tr.T("robot.file.link"), Disabled: hasBlocks, Action: func() { pickScript(env, "robot.file.link", linkTo) }},
		{Label: tr.T("robot.file.export-link"), Disabled: hasBlocks, Action: func() {
			Export(env, robot, "robot.file.export", linkTo)
		}},
	}
	if len(project.Exams) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	for _, exam := range project.Exams {
		items = append(items, fyne.NewMenuItem(tr.T("robot.file.exam", locale.Wording("Exam", exam.Name)), func() {
			env.Play.Remember(setupFor(env, robot))
			env.Reveal(content.Root.Join("exams", string(exam.ID)))
		}))
	}
	return items
}

func pickScript(env *pane.Env, title locale.ID, picked func(file string)) {
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: title, Extensions: []string{robotfile.Extension}}, picked)
}

func importRobot(env *pane.Env) {
	pickScript(env, "robot.file.import", func(file string) { importing.File(env, file) })
}

// AddCopy adds a robot from outside to the project, and opens it.
func AddCopy(env *pane.Env, entrant arena.Entrant) {
	count := len(env.Doc.Project().Robots)
	robot := &content.Robot{Color: arena.SeatColor(count), Source: content.Script(entrant.Source)}
	taken := func(id string) bool { return env.Doc.Project().Robots.Find(robotID(id)) != nil }
	robot.ID, robot.Name = robotID(content.IDFrom(entrant.Name, taken)), locale.Plain(entrant.Name)
	addRobot(env, func(c *content.Change) content.Path { return c.Insert(robotsPath, count, robot) })
}

// Export writes a robot's code to a file that the author picks, and then calls written.
func Export(env *pane.Env, id robotID, title locale.ID, written func(file string)) {
	env.Doc.Commit()
	robot := env.Doc.Project().Robots.Find(id)
	name := content.IDFrom(env.Tr.Text(robot.Name), func(string) bool { return false })
	env.PickToSave(title, name, robotfile.Extension, func(file string) {
		err := exporter.Script().Write(file, []byte(robot.Code()))
		if env.ReportWritten(file, err) {
			written(file)
		}
	})
}
