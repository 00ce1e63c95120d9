package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/widgets/controls"
)

const cardWidth, cardHeight = 150, 104

// showGallery offers the templates, each drawn as this caster would cast it.
func (e *skillEditor) showGallery() {
	if len(e.tabPaths())-2 >= content.MaxSkills {
		e.env.Report(listFull(content.MaxSkills))
		return
	}
	tr := e.env.Tr
	help, cards := widget.NewLabel(tr.T("skill.gallery.help")), container.NewGridWithColumns(5)
	help.Truncation = fyne.TextTruncateEllipsis
	var hide func()
	for _, template := range skillTemplates() {
		add := func(c *content.Change) content.Path { return template.addTo(c, e.owner) }
		trial := e.env.Doc.Project().Change()
		path := add(trial)
		skill, _ := content.Get[content.Skill](trial.Project(), path)
		diagram := boss.SkillDiagram(trial.Project(), e.boss(), e.owner, &skill, -1)
		picture := canvas.NewImageFromImage(fit(trial.Project(), diagram, cardWidth, cardHeight).paint(2).Image())
		picture.SetMinSize(fyne.NewSize(cardWidth, cardHeight))
		cards.Add(newCard(picture, tr.T(template.Name()), func() { help.SetText(tr.T(template.Help())) }, func() {
			hide()
			e.edit(labelFor[content.Skill]("tree.add"), add)
			previewPhase(e.env, e.owner)
		}))
	}
	cancel := controls.Choice{Label: tr.T("shell.cancel")}
	hide = controls.Ask(e.env.Window, tr.T("skill.gallery"), container.NewVBox(cards, help), cancel)
}

var (
	_ fyne.Tappable     = (*card)(nil)
	_ desktop.Hoverable = (*card)(nil)
)

// card is a picture with a name, which is clicked.
type card struct {
	widget.BaseWidget
	plate           *canvas.Rectangle
	face            fyne.CanvasObject
	hovered, tapped func()
}

func newCard(picture fyne.CanvasObject, name string, hovered, tapped func()) *card {
	title := canvas.NewText(name, theme.Color(theme.ColorNameForeground))
	title.Alignment = fyne.TextAlignCenter
	c := &card{plate: &canvas.Rectangle{CornerRadius: 4}, hovered: hovered, tapped: tapped}
	c.face = container.NewStack(c.plate, container.NewPadded(container.NewVBox(picture, title)))
	c.MouseOut()
	c.ExtendBaseWidget(c)
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.face) }
func (c *card) Tapped(*fyne.PointEvent)             { c.tapped() }
func (c *card) MouseMoved(*desktop.MouseEvent)      {}
func (c *card) MouseOut()                           { c.tint(theme.ColorNameButton) }

func (c *card) MouseIn(*desktop.MouseEvent) {
	c.tint(theme.ColorNameSelection)
	c.hovered()
}

func (c *card) tint(name fyne.ThemeColorName) {
	c.plate.FillColor = theme.Color(name)
	c.plate.Refresh()
}
