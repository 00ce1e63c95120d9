package robotpane

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// AddWithBlocks makes a robot that has blocks, and returns its path.
func AddWithBlocks(c *content.Change) content.Path {
	robot := c.Add(robotsPath)
	c.SetProgram(robot, "", &content.Blocks{Program: *blocks.Starter()})
	return robot
}

// conversion turns a robot's code into blocks, or its blocks into code.
func conversion(env *pane.Env, id robotID) *fyne.MenuItem {
	if env.Doc.Project().Robots.Find(id).Blocks != nil {
		return fyne.NewMenuItem(env.Tr.T("blocks.convert.to-script"), func() { toScript(env, id) })
	}
	return fyne.NewMenuItem(env.Tr.T("blocks.convert.to-blocks"), func() { toBlocks(env, id) })
}

// toBlocks turns a robot's JavaScript into blocks, or else says which line has no block, and goes there.
func toBlocks(env *pane.Env, id content.ID[content.Robot]) {
	env.Doc.Commit()
	robot, path := env.Doc.Project().Robots.Find(id), robotPath(id)
	program, warnings, err := fromscript.Read(string(robot.Source))
	if err != nil {
		goToLine := func() {
			if line := fromscript.LineOf(err); line > 0 {
				env.Reveal(path.Join("source").Index(line))
			}
		}
		why := controls.DialogText(env.Tr.T("blocks.convert.refused", locale.Cause("Cause", err)))
		controls.Ask(env.Window, env.Tr.T("blocks.convert.to-blocks"), why,
			controls.Choice{Label: env.Tr.T("shell.ok"), Main: true, Run: goToLine})
		return
	}
	converted := &content.Blocks{Program: *program}
	done := env.Do("blocks.undo.to-blocks", func(c *content.Change) { c.SetProgram(path, "", converted) })
	if !done {
		return
	}
	env.Log(pane.Line{Message: locale.M("blocks.convert.done", locale.Wording("Name", robot.Name)), Path: path})
	for _, warning := range warnings {
		env.Log(pane.Line{Message: warning, Alert: true, Path: path})
	}
}

// toScript turns a robot's blocks into JavaScript. It asks first if some of them would be lost.
func toScript(env *pane.Env, id content.ID[content.Robot]) {
	env.Doc.Commit()
	robot := env.Doc.Project().Robots.Find(id)
	code := robot.Blocks.Compile()
	source := content.Script(code.Source)
	convert := func() {
		env.Do("blocks.undo.to-script", func(c *content.Change) { c.SetProgram(robotPath(id), source, nil) })
	}
	lost := len(code.Problems) > 0
	for _, stack := range robot.Blocks.Stacks {
		lost = lost || len(stack.Blocks) > 0 && code.LineOf(stack.Blocks[0]) == 0
	}
	if !lost {
		convert()
		return
	}
	confirm(env, "blocks.convert.to-script", locale.M("blocks.convert.loses"), "blocks.convert.anyway", convert)
}

// confirm asks before something is lost.
func confirm(env *pane.Env, title locale.ID, question locale.Message, answer locale.ID, run func()) {
	controls.Ask(env.Window, env.Tr.T(title), controls.DialogText(env.Tr.Message(question)),
		controls.Choice{Label: env.Tr.T("shell.cancel"), Main: true},
		controls.Choice{Label: env.Tr.T(answer), Danger: true, Run: run})
}
