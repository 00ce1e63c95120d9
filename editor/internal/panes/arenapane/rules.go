package arenapane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// rulesForm edits the field and the rules. Both refunds are in view, one click apart.
type rulesForm struct {
	env          *pane.Env
	path         content.Path
	field, fight *form.Form
	refund       *widget.RadioGroup
	root         *fyne.Container
}

func newRulesForm(env *pane.Env, list content.Path) *rulesForm {
	tr, nowhere := env.Tr, list.Join("", "rules")
	r := &rulesForm{
		env: env, refund: &widget.RadioGroup{Horizontal: true, Required: true},
		field: form.New(env, nowhere, form.Options{Only: []string{"width", "height", "health"}}),
		fight: form.New(env, nowhere, form.Options{Without: []string{"width", "height", "health", "refund"}}),
	}
	for _, refund := range content.RefundPower.Options() {
		r.refund.Options = append(r.refund.Options, tr.T(locale.ID("choice.Refund."+refund)))
	}
	r.refund.OnChanged = r.setRefund
	r.root = container.NewVBox(controls.Heading(tr.T("type.ArenaRules")),
		container.NewHBox(widget.NewLabel(tr.T("field.ArenaRules.refund")), r.refund),
		controls.Note(tr.T("field.ArenaRules.refund.help")), container.NewGridWithColumns(2, r.field, r.fight))
	return r
}

func (r *rulesForm) show(entry content.Path, rules content.ArenaRules) {
	r.path = entry.Join("rules")
	r.field.SetPath(r.path)
	r.fight.SetPath(r.path)
	r.refund.Selected = ""
	if i := slices.Index(rules.Refund.Options(), rules.Refund); i >= 0 {
		r.refund.Selected = r.refund.Options[i]
	}
	r.refund.Refresh()
}

func (r *rulesForm) focus(path content.Path) bool { return r.field.Focus(path) || r.fight.Focus(path) }

func (r *rulesForm) setRefund(label string) {
	refund := content.RefundPower.Options()[slices.Index(r.refund.Options, label)]
	edit(r.env, "field.ArenaRules.refund", func(c *content.Change) { c.Set(r.path.Join("refund"), refund) })
}

// edit makes one undo step, named after a field.
func edit(env *pane.Env, field locale.ID, build func(*content.Change)) {
	env.Edit(pane.FieldEdit(field), build)
}
