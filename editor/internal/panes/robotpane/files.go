package robotpane

import (
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
)

// fileMenu is the menu that opens at a place in the window.
func fileMenu(env *pane.Env, robot robotID, at fyne.Position) *fyne.Menu {
	linkTo := func(file string) { link(env, robot, file) }
	menu := fyne.NewMenu("",
		fyne.NewMenuItem(env.Tr.T("robot.sample.add"), func() { addSample(env, at) }),
		fyne.NewMenuItem(env.Tr.T("robot.file.import"), func() { importRobot(env) }),
		fyne.NewMenuItem(env.Tr.T("robot.file.export"), func() { Export(env, robot, "robot.file.export", func(string) {}) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(env.Tr.T("robot.file.link"), func() { pickScript(env, "robot.file.link", linkTo) }),
		fyne.NewMenuItem(env.Tr.T("robot.file.export-link"), func() { Export(env, robot, "robot.file.export", linkTo) }))
	menu.Items[0].Disabled = len(env.Doc.Project().SampleRobots()) == 0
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

func pickScript(env *pane.Env, title locale.ID, picked func(file string)) {
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: title, Extensions: []string{robotfile.Extension}}, picked)
}

// PickToSave asks where to save a file, and offers a name for it.
func PickToSave(env *pane.Env, title locale.ID, name, extension string, picked func(file string)) {
	name = strings.ReplaceAll(name, "/", "-") + extension
	env.Pick(pane.FileRequest{Purpose: pane.SaveFile, Title: title, Extensions: []string{extension}, Name: name}, picked)
}

func importRobot(env *pane.Env) {
	pickScript(env, "robot.file.import", func(file string) { importing.File(env, file) })
}

// Adopt adds a robot from outside to the project, and opens it.
func Adopt(env *pane.Env, entrant arena.Entrant) {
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
	PickToSave(env, title, name, robotfile.Extension, func(file string) {
		if err := exporter.Script().Write(file, []byte(robot.Code())); err != nil {
			env.Report(err)
			return
		}
		env.Log(pane.Line{Message: locale.M("robot.file.exported", locale.String("File", file))})
		written(file)
	})
}
