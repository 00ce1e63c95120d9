package robotpane

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// link ties a robot to a file and takes its code from there, or with no file unties it.
func link(env *pane.Env, robot robotID, file string) error {
	env.Doc.Commit()
	if file == "" {
		return env.Doc.Do(locale.M("robot.undo.unlink"), func(c *content.Change) { c.Set(robotPath(robot).Join("link"), "") })
	}
	return env.Doc.Do(locale.M("robot.undo.link"), func(c *content.Change) {
		source, err := importing.ReadScript(file)
		c.Fail(err)
		c.Set(robotPath(robot).Join("link"), file)
		c.Set(sourcePath(robot), source)
	})
}

// linkBar stands above the code of a linked robot, and says why that cannot be typed in.
type linkBar struct {
	env   *pane.Env
	robot *content.Robot
	label *widget.Label
	root  *fyne.Container
}

func newLinkBar(env *pane.Env) *linkBar {
	b := &linkBar{env: env, label: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
	buttons := container.NewHBox(
		widget.NewButtonWithIcon(env.Tr.T("link.reload"), theme.ViewRefreshIcon(), func() { env.Report(importing.Reload(env, robotPath(b.robot.ID))) }),
		widget.NewButton(env.Tr.T("robot.link.unlink"), func() { env.Report(link(env, b.robot.ID, "")) }))
	b.root = container.NewBorder(nil, nil, nil, buttons, b.label)
	return b
}

// show reports whether the bar came or went.
func (b *linkBar) show(robot *content.Robot) bool {
	was := b.root.Visible()
	b.robot = robot
	if controls.SetVisible(b.root, robot.Link != ""); robot.Link != "" {
		b.say("robot.link.linked", widget.MediumImportance)
	}
	return was != b.root.Visible()
}

// insist answers an attempt to type.
func (b *linkBar) insist() { b.say("robot.link.locked", widget.WarningImportance) }

func (b *linkBar) say(id locale.ID, importance widget.Importance) {
	b.label.Importance = importance
	b.label.SetText(b.env.Tr.T(id, locale.String("File", filepath.Base(b.robot.Link))))
}
