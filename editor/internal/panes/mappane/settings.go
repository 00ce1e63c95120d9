package mappane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/widgets/controls"
)

// settings is a map's own fields, each under its label, since a form needs more width than the sidebar has.
type settings struct {
	env    *pane.Env
	object *container.Scroll
	rows   []setting
}

type setting struct {
	name   string
	editor *form.Form
	object fyne.CanvasObject
}

func newSettings(env *pane.Env) *settings {
	column := container.New(layout.NewCustomPaddedVBoxLayout(0))
	s := &settings{env: env, object: container.NewVScroll(column)}
	fields := content.TypeOf[content.Map]().Fields
	// The name comes before the id, as in a form.
	for _, field := range slices.Concat(fields[1:2], fields[:1], fields[2:]) {
		if field.Hidden {
			continue
		}
		row := setting{name: field.Name, editor: form.NewField(env, content.MapPath("").Join(field.Name))}
		var label fyne.CanvasObject = &widget.Label{Text: env.Tr.T(field.Label), SizeName: theme.SizeNameCaptionText}
		if field.Type.Kind.IsNumber() {
			draggable := controls.NewNumberLabel(env.Tr.T(field.Label), row.editor)
			draggable.SizeName, label = theme.SizeNameCaptionText, draggable
		}
		row.object = container.New(layout.NewCustomPaddedVBoxLayout(-theme.Padding()), label, row.editor)
		s.rows = append(s.rows, row)
		column.Add(row.object)
	}
	return s
}

func (s *settings) show(id content.ID[content.Map]) {
	for _, row := range s.rows {
		path := content.MapPath(id).Join(row.name)
		field, ok := s.env.Doc.Project().At(path)
		controls.SetVisible(row.object, ok && field.Applies())
		row.editor.SetPath(path)
	}
	s.object.Refresh()
}

func (s *settings) has(path content.Path) bool {
	return slices.ContainsFunc(s.rows, func(row setting) bool { return row.editor.Path() == path })
}

// focus gives the keyboard to the field at a path, if it is one of these.
func (s *settings) focus(path content.Path) {
	for _, row := range s.rows {
		if row.editor.Path() == path {
			row.editor.Focus(path)
		}
	}
}
