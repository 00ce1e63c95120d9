package monsterpane

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// skillLink names a unit's skills, and leads to the pane that edits them.
type skillLink struct {
	env    *pane.Env
	root   *fyne.Container
	names  *widget.Label
	button *widget.Button
}

func newSkillLink(env *pane.Env) formpane.Part {
	l := &skillLink{env: env, names: &widget.Label{Wrapping: fyne.TextWrapWord}}
	l.button = widget.NewButton(env.Tr.T("monsters.edit-skills"), nil)
	l.root = container.NewPadded(container.NewVBox(l.names, l.button))
	return l
}

func (l *skillLink) Content() fyne.CanvasObject { return l.root }

func (l *skillLink) Show(unit content.Path) {
	tr := l.env.Tr
	skills, _ := l.env.Doc.Project().At(unit.Join("skills"))
	var names []string
	for skill := range skills.Children() {
		names = append(names, skill.Title(tr))
	}
	if len(names) == 0 {
		names = []string{tr.T("form.none")}
	}
	l.names.SetText(tr.T("monsters.skills", locale.String("Names", strings.Join(names, ", "))))
	l.button.OnTapped = func() { l.env.Reveal(unit) }
}
