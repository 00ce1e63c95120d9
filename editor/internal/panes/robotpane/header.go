package robotpane

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// header is what every robot has, however its program is shown.
type header struct {
	env    *pane.Env
	robot  *content.Robot
	name   *controls.TextField
	patch  *canvas.Rectangle
	swatch *fyne.Container
	root   *fyne.Container
}

func newHeader(env *pane.Env, tools fyne.CanvasObject) *header {
	tr := env.Tr
	h := &header{env: env, name: controls.NewTextField(), patch: canvas.NewRectangle(color.Transparent)}
	h.name.PlaceHolder, h.name.OnChanged = tr.T("robot.name"), h.rename
	h.name.OnFocus = func(bool) { h.show(h.robot) }
	h.swatch = newSwatch(h.patch, h.chooseColor)
	start := controls.NewPrimaryButton(tr.T("robot.fight"), theme.MediaPlayIcon(), func() { fight(env, h.robot.ID) })
	buttons := container.NewHBox(start)
	if forStudent(env) {
		start.Text = tr.T("student.run")
		buttons.Add(newMenuButton(env, "type.Robot", func(fyne.Position) []*fyne.MenuItem { return answerMenu(env, h.robot.ID) }))
	} else {
		buttons.Add(widget.NewButton(tr.T("robot.opponents"), func() { chooseOpponents(env, h.robot.ID) }))
		files := func(at fyne.Position) []*fyne.MenuItem { return fileMenu(env, h.robot.ID, at) }
		buttons.Add(newMenuButton(env, "robot.file", files))
	}
	buttons.Add(tools)
	h.root = container.NewBorder(nil, nil, h.swatch, buttons, h.name)
	return h
}

// newMenuButton opens a menu below itself.
func newMenuButton(env *pane.Env, label locale.ID, menu func(at fyne.Position) []*fyne.MenuItem) *widget.Button {
	b := form.NewMenuButton(env.Tr.T(label), theme.MenuDropDownIcon(), func(at fyne.Position) { env.ShowMenu(at, menu(at)...) })
	b.Importance = widget.LowImportance
	return b
}

func (h *header) show(robot *content.Robot) {
	h.robot = robot
	h.name.Display(h.env.Tr.Text(robot.Name))
	h.patch.FillColor, _ = robot.Color.NRGBA()
	h.patch.Refresh()
}

// rename keeps the last name while the entry is blank.
func (h *header) rename(typed string) {
	if strings.TrimSpace(typed) == "" {
		return
	}
	// A name is the robot's own, not a phrase to translate, so it becomes the same in every language.
	path := robotPath(h.robot.ID).Join("name")
	name := locale.Plain(typed)
	h.env.Report(h.env.Doc.DoTyped(path, locale.M("robot.undo.name"), func(c *content.Change) { c.Set(path, name) }))
}

// tankColors stand apart from each other and from the field.
func tankColors() []content.Color {
	return []content.Color{
		"#e5484d", "#f2833a", "#f2c94c", "#a3d94a", "#3fb56b", "#36c9b8",
		"#4f9dde", "#5c6cf0", "#a26be8", "#ee7fc0", "#a9795a", "#d9dde3",
	}
}

func (h *header) chooseColor() {
	grid := container.NewGridWithColumns(6)
	popUp := widget.NewPopUp(grid, h.env.Window.Canvas())
	for _, choice := range tankColors() {
		fill, _ := choice.NRGBA()
		grid.Add(newSwatch(canvas.NewRectangle(fill), func() {
			popUp.Hide()
			h.env.Do("robot.undo.colour", func(c *content.Change) { c.Set(robotPath(h.robot.ID).Join("color"), choice) })
		}))
	}
	popUp.ShowAtRelativePosition(fyne.NewPos(0, h.swatch.Size().Height), h.swatch)
}

// newSwatch returns a button that shows a patch of colour.
func newSwatch(patch *canvas.Rectangle, tapped func()) *fyne.Container {
	patch.CornerRadius = 3
	patch.SetMinSize(fyne.NewSquareSize(22))
	return container.NewStack(widget.NewButton("", tapped), container.NewPadded(patch))
}
