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
	"playbench/widgets/controls"
)

// fileMenu is the menu that opens at a place in the window.
func fileMenu(env *pane.Env, robot robotID, at fyne.Position) *fyne.Menu {
	linkTo := func(file string) { env.Report(link(env, robot, file)) }
	menu := fyne.NewMenu("",
		&fyne.MenuItem{Label: env.Tr.T("robot.sample.add"), Action: func() { addSample(env, at) }, Disabled: len(env.Doc.Project().SampleRobots()) == 0},
		fyne.NewMenuItem(env.Tr.T("robot.file.import"), func() { importRobot(env) }),
		fyne.NewMenuItem(env.Tr.T("robot.file.export"), func() { Export(env, robot, "robot.file.export", func(string) {}) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(env.Tr.T("robot.file.link"), func() { env.Pick(scriptRequest(pane.OpenFile, "robot.file.link"), linkTo) }),
		fyne.NewMenuItem(env.Tr.T("robot.file.export-link"), func() { Export(env, robot, "robot.file.export", linkTo) }))
	for _, linking := range menu.Items[len(menu.Items)-2:] {
		linking.Disabled = env.Doc.Project().Robots.Find(robot).Blocks != nil
	}
	for i, exam := range env.Doc.Project().Exams {
		if i == 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, fyne.NewMenuItem(env.Tr.T("robot.file.exam", locale.Wording("Exam", exam.Name)), func() {
			env.Play.Remember(setupFor(env, robot))
			env.Reveal(content.Root.Join("exams", string(exam.ID)))
		}))
	}
	return menu
}

func scriptRequest(purpose controls.PathPurpose, title locale.ID) pane.FileRequest {
	return pane.FileRequest{Purpose: purpose, Title: title, Extensions: []string{robotfile.Extension}}
}

func importRobot(env *pane.Env) {
	env.Pick(scriptRequest(pane.OpenFile, "robot.file.import"), func(file string) {
		importing.File(env, file)
	})
}

func freeID(env *pane.Env, name string) robotID {
	return robotID(content.IDFrom(name, func(id string) bool { return env.Doc.Project().Robots.Find(robotID(id)) != nil }))
}

// Adopt adds a robot from outside to the project, and opens it.
func Adopt(env *pane.Env, entrant arena.Entrant) {
	count := len(env.Doc.Project().Robots)
	robot := &content.Robot{Color: arena.SeatColor(count), Source: content.Script(entrant.Source)}
	robot.ID, robot.Name = freeID(env, entrant.Name), locale.Plain(entrant.Name)
	addRobot(env, func(c *content.Change) content.Path { return c.Insert(robotsPath, count, robot) })
}

// Export writes a robot's code to a file that the author picks, and then calls written.
func Export(env *pane.Env, id robotID, title locale.ID, written func(file string)) {
	env.Doc.Commit()
	robot := env.Doc.Project().Robots.Find(id)
	request := scriptRequest(pane.SaveFile, title)
	request.Name = content.IDFrom(env.Tr.Text(robot.Name), func(string) bool { return false }) + robotfile.Extension
	env.Pick(request, func(file string) {
		if err := exporter.Script().Write(file, []byte(robot.Code())); err != nil {
			env.Report(err)
			return
		}
		env.Log(pane.Line{Message: locale.M("robot.file.exported", locale.String("File", file))})
		written(file)
	})
}
