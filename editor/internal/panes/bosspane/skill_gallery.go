package bosspane

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/widgets/controls"
)

// showGallery offers the templates, each played as this caster would cast it. Then goes on with
// the edit that adds the chosen one, and returns where to go.
func (e *skillEditor) showGallery(then func(c *content.Change, skill content.Path) content.Path) {
	if len(e.skillTabs()) >= content.MaxSkills {
		e.env.Report(listFull(content.MaxSkills))
		return
	}
	tr, templates, sheet := e.env.Tr, skillTemplates(), newCardSheet()
	for _, template := range templates {
		trial := e.env.Doc.Project().Change()
		path := template.addTo(trial, e.owner)
		sheet.add(tr.T(template.Name()), trial.Project(), boss.Rehearse(trial.Project(), e.boss(), path))
	}
	help := &widget.Label{Text: tr.T("skill.gallery.help"), Truncation: fyne.TextTruncateEllipsis}
	cancel := controls.Choice{Label: tr.T("shell.cancel")}
	hide := controls.Ask(e.env.Window, tr.T("skill.gallery"), container.NewVBox(sheet, help), cancel)
	sheet.onHovered = func(i int) { help.SetText(tr.T(templates[i].Help())) }
	sheet.onTapped = func(i int) {
		hide()
		e.edit(labelFor[content.Skill]("tree.add"), func(c *content.Change) content.Path {
			return then(c, templates[i].addTo(c, e.owner))
		})
		previewPhase(e.env, e.owner)
	}
	animateWhileOpen(e.env.Window.Canvas().Overlays(), sheet)
}

// animateWhileOpen plays the cards until the dialog that is now on top has closed.
func animateWhileOpen(overlays fyne.OverlayStack, sheet *cardSheet) {
	const ticksPerFrame = 3
	const frame = ticksPerFrame * time.Second / time.Duration(content.Second)
	dialog, last := overlays.Top(), time.Now()
	animation := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
	animation.Tick = func(float32) {
		if overlays.Top() != dialog {
			animation.Stop()
		} else if time.Since(last) >= frame*9/10 {
			last = time.Now()
			sheet.advance(ticksPerFrame)
		}
	}
	animation.Start()
}
