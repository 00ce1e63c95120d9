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
		diagram := boss.SkillDiagram(trial.Project(), e.boss(), path, "")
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

// card is the button behind a template's picture and name.
type card struct {
	widget.Button
	hovered func()
}

func newCard(picture fyne.CanvasObject, name string, hovered, tapped func()) fyne.CanvasObject {
	title := canvas.NewText(name, theme.Color(theme.ColorNameForeground))
	title.Alignment = fyne.TextAlignCenter
	c := &card{widget.Button{OnTapped: tapped}, hovered}
	c.ExtendBaseWidget(c)
	return container.NewStack(c, container.NewPadded(container.NewVBox(picture, title)))
}

func (c *card) MouseIn(event *desktop.MouseEvent) {
	c.Button.MouseIn(event)
	c.hovered()
}
