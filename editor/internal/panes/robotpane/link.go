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

// link ties a robot to a file, and takes its code from there.
func link(env *pane.Env, robot robotID, file string) {
	env.Do("robot.undo.link", func(c *content.Change) {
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
	reload := widget.NewButtonWithIcon(env.Tr.T("link.reload"), theme.ViewRefreshIcon(), func() {
		env.Report(importing.Reload(env, robotPath(b.robot.ID)))
	})
	unlink := widget.NewButton(env.Tr.T("robot.link.unlink"), func() {
		env.Do("robot.undo.unlink", func(c *content.Change) { c.Set(robotPath(b.robot.ID).Join("link"), "") })
	})
	b.root = container.NewBorder(nil, nil, nil, container.NewHBox(reload, unlink), b.label)
	return b
}

// show reports whether the bar came or went.
func (b *linkBar) show(robot *content.Robot) bool {
	b.robot = robot
	if robot.Link != "" {
		b.say("robot.link.linked", widget.MediumImportance)
	}
	return controls.SetVisible(b.root, robot.Link != "")
}

func (b *linkBar) say(id locale.ID, importance widget.Importance) {
	controls.SetMessage(b.label, b.env.Tr.T(id, locale.String("File", filepath.Base(b.robot.Link))), importance)
}
