package monsterpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/stattable"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
)

// Open has names and numbers typed, flips a switch, and opens the picker of anything else.
func (t *table) Open(at datagrid.Place) (string, bool) {
	column := t.columns[at.Column]
	switch n := column.Node(t.entry(at.Row)); {
	case n == nil || t.isTurns(at.Column):
	case n.Type.Kind.IsNumber() || n.Type.Kind == content.KindText || n.Type.Kind == content.KindString:
		text, _ := form.Describe(t.env, n)
		return text, true
	case n.Type.Kind == content.KindBool:
		t.env.Report(t.edit(column, func(c *content.Change) { c.Set(n.Path(), n.String() != "true") }))
	case column.Detail != nil:
		t.pickWithDetail(t.below(at), column, n)
	default:
		form.Pick(t.env, t.below(at), n.Path())
	}
	return "", false
}

// pickWithDetail offers a choice's plain options and its detail's together: Random, None, Fire, Water.
func (t *table) pickWithDetail(at fyne.Position, column stattable.Column, choice *content.Node) {
	detail, prefix := choice.Parent().Child(column.Detail.Name), column.DetailOption()+":"
	options := form.OptionsOf(t.env, choice)
	options = slices.DeleteFunc(options, func(o form.Option) bool { return o.Value == column.DetailOption() })
	for _, option := range form.OptionsOf(t.env, detail) {
		option.Value = prefix + option.Value
		options = append(options, option)
	}
	current := choice.String()
	if detail.Applies() {
		current = prefix + detail.String()
	}
	form.Choose(t.env, at, options, current, func(value string) {
		t.env.Report(t.edit(column, func(c *content.Change) {
			option, id, detailed := strings.Cut(value, ":")
			c.Set(choice.Path(), option)
			if detailed {
				c.Set(detail.Path(), id)
			}
		}))
	})
}

func (t *table) Number(at datagrid.Place) (controls.NumberOptions, bool) {
	n := t.columns[at.Column].Node(t.entry(at.Row))
	if n == nil || !n.Type.Kind.IsNumber() {
		return controls.NumberOptions{}, false
	}
	return form.NumberOptions(n.Field, ""), true
}

func (t *table) Finish(keep bool) { form.FinishCell(t.env, keep) }

func (t *table) Explain(at datagrid.Place, err error) string {
	return form.Kept(t.env.Tr, err, t.Cell(at).Text)
}

func (t *table) Enter(at datagrid.Place, typed string) error {
	column := t.columns[at.Column]
	n := column.Node(t.entry(at.Row))
	if n == nil { // Its part was taken away meanwhile.
		return nil
	}
	return form.EditCell(t.env, column.Fields[0].Label, func(c *content.Change) {
		if text, ok := content.As[content.Text](n); ok {
			c.SetName(c.Project(), n.Path(), content.Reworded(text, t.env.Tr.Language(), typed), n.Speakers())
		} else if n.Type.Kind == content.KindString {
			c.Set(n.Path(), typed)
		} else {
			number, err := form.NumberOptions(n.Field, "").Parse(typed)
			c.Fail(err)
			c.SetNumber(n.Path(), form.Decimal(number))
		}
	})
}

func (t *table) edit(column stattable.Column, build func(*content.Change)) error {
	return t.env.Doc.Do(pane.FieldEdit(column.Fields[0].Label), build)
}
