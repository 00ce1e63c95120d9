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
	swatch *swatch
	root   *fyne.Container
}

func newHeader(env *pane.Env, tools fyne.CanvasObject) *header {
	tr := env.Tr
	h := &header{env: env, name: controls.NewTextField()}
	h.name.PlaceHolder, h.name.OnChanged = tr.T("robot.name"), h.rename
	h.name.OnFocus = func(bool) { h.show(h.robot) }
	h.swatch = newSwatch(color.Transparent, h.chooseColour)
	files := &widget.Button{Text: tr.T("robot.file"), Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText, Importance: widget.LowImportance}
	files.OnTapped = func() {
		at := form.Below(files)
		widget.ShowPopUpMenuAtPosition(fileMenu(env, h.robot.ID, at), env.Window.Canvas(), at)
	}
	buttons := container.NewHBox(
		&widget.Button{Text: tr.T("robot.fight"), Icon: theme.MediaPlayIcon(), Importance: widget.HighImportance, OnTapped: func() { fight(env, h.robot.ID) }},
		widget.NewButton(tr.T("robot.opponents"), func() { chooseOpponents(env, h.robot.ID) }),
		files, tools)
	h.root = container.NewBorder(nil, nil, h.swatch, buttons, h.name)
	return h
}

func (h *header) show(robot *content.Robot) {
	h.robot = robot
	h.name.Display(h.env.Tr.Text(robot.Name))
	colour, _ := robot.Color.NRGBA()
	h.swatch.set(colour)
}

// rename keeps the last name while the entry is blank.
func (h *header) rename(typed string) {
	if strings.TrimSpace(typed) == "" {
		return
	}
	// A name is the robot's own, not a phrase to translate, so it becomes the same in every language.
	path := robotPath(h.robot.ID).Join("name")
	h.env.Report(h.env.Doc.DoTyped(path, locale.M("robot.undo.name"), func(c *content.Change) { c.Set(path, locale.Plain(typed)) }))
}

// tankColours stand apart from each other and from the field.
func tankColours() []content.Color {
	return []content.Color{
		"#e5484d", "#f2833a", "#f2c94c", "#a3d94a", "#3fb56b", "#36c9b8",
		"#4f9dde", "#5c6cf0", "#a26be8", "#ee7fc0", "#a9795a", "#d9dde3",
	}
}

func (h *header) chooseColour() {
	grid := container.NewGridWithColumns(6)
	popUp := widget.NewPopUp(grid, h.env.Window.Canvas())
	for _, choice := range tankColours() {
		colour, _ := choice.NRGBA()
		grid.Add(newSwatch(colour, func() {
			popUp.Hide()
			h.env.Doc.Commit()
			h.env.Report(h.env.Doc.Do(locale.M("robot.undo.colour"), func(c *content.Change) { c.Set(robotPath(h.robot.ID).Join("color"), choice) }))
		}))
	}
	popUp.ShowAtRelativePosition(fyne.NewPos(0, h.swatch.Size().Height), h.swatch)
}

// swatch is a button that shows a colour.
type swatch struct {
	widget.BaseWidget
	patch  *canvas.Rectangle
	button *widget.Button
}

func newSwatch(colour color.Color, tapped func()) *swatch {
	s := &swatch{patch: &canvas.Rectangle{FillColor: colour, CornerRadius: 3}, button: widget.NewButton("", tapped)}
	s.patch.SetMinSize(fyne.NewSquareSize(22))
	s.ExtendBaseWidget(s)
	return s
}

func (s *swatch) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(s.button, container.NewPadded(s.patch)))
}

func (s *swatch) set(colour color.Color) {
	s.patch.FillColor = colour
	s.patch.Refresh()
}
