package monsterpane

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// newSkillLink names a unit's skills, and leads to the pane that edits them.
func newSkillLink(env *pane.Env, form fyne.CanvasObject) details {
	tr, label := env.Tr, &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	button := widget.NewButton(tr.T("monsters.edit-skills"), nil)
	show := func(unit content.Path) {
		skills, _ := env.Doc.Project().At(unit.Join("skills"))
		var names []string
		for skill := range skills.Children() {
			names = append(names, skill.Title(tr))
		}
		label.SetText(tr.T("monsters.skills", locale.String("Names", cmp.Or(strings.Join(names, ", "), tr.T("form.none")))))
		button.OnTapped = func() { env.Reveal(unit) }
	}
	return details{formpane.Part{Content: form, Show: show}, container.NewBorder(nil, nil, button, nil, label)}
}
