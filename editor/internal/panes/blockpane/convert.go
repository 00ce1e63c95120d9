package blockpane

import (
	"playbench/editor/internal/pane"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Add makes a robot that has blocks, and returns its path.
func Add(c *content.Change) content.Path {
	robot := c.Add(content.Root.Join("robots"))
	c.SetProgram(robot, "", &content.Blocks{Program: *blocks.Starter()})
	return robot
}

// ToBlocks turns a robot's JavaScript into blocks, or else says which line has no block, and goes there.
func ToBlocks(env *pane.Env, id content.ID[content.Robot]) {
	env.Doc.Commit()
	robot, path := env.Doc.Project().Robots.Find(id), robotPath(id)
	program, warnings, err := fromscript.Read(string(robot.Source))
	if err != nil {
		goToLine := func() {
			if line := fromscript.LineOf(err); line > 0 {
				env.Reveal(path.Join("source").Index(line))
			}
		}
		controls.Ask(env.Window, env.Tr.T("blocks.convert.to-blocks"), controls.DialogText(env.Tr.T("blocks.convert.refused", locale.Cause("Cause", err))),
			controls.Choice{Label: env.Tr.T("shell.ok"), Main: true, Run: goToLine})
		return
	}
	err = env.Doc.Do(locale.M("blocks.undo.to-blocks"), func(c *content.Change) { c.SetProgram(path, "", &content.Blocks{Program: *program}) })
	if env.Report(err); err != nil {
		return
	}
	env.Log(pane.Line{Message: locale.M("blocks.convert.done", locale.Wording("Name", robot.Name)), Path: path})
	for _, warning := range warnings {
		env.Log(pane.Line{Message: warning, Alert: true, Path: path})
	}
}

// ToScript turns a robot's blocks into JavaScript. It asks first if some of them would be lost.
func ToScript(env *pane.Env, id content.ID[content.Robot]) {
	env.Doc.Commit()
	robot := env.Doc.Project().Robots.Find(id)
	code := robot.Blocks.Compile()
	convert := func() {
		env.Report(env.Doc.Do(locale.M("blocks.undo.to-script"), func(c *content.Change) { c.SetProgram(robotPath(id), content.Script(code.Source), nil) }))
	}
	lost := len(code.Problems) > 0
	for _, stack := range robot.Blocks.Stacks {
		lost = lost || len(stack.Blocks) > 0 && code.LineOf(stack.Blocks[0]) == 0
	}
	if !lost {
		convert()
		return
	}
	controls.Ask(env.Window, env.Tr.T("blocks.convert.to-script"), controls.DialogText(env.Tr.T("blocks.convert.loses")),
		controls.Choice{Label: env.Tr.T("shell.cancel"), Main: true}, controls.Choice{Label: env.Tr.T("blocks.convert.anyway"), Danger: true, Run: convert})
}
