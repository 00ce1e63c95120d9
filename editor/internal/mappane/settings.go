package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
)

// settings is a map's own fields, each under its label, since a form needs more width than the inspector has.
type settings struct {
	env    *pane.Env
	object *fyne.Container
	rows   []setting
}

type setting struct {
	name   string
	editor *form.Form
	object fyne.CanvasObject
}

func newSettings(env *pane.Env) *settings {
	s := &settings{env: env, object: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	for _, field := range content.TypeOf[content.Map]().Fields {
		if field.Hidden || field.Type.Kind == content.KindID {
			continue
		}
		label := &widget.Label{Text: env.Tr.T(field.Label), SizeName: theme.SizeNameCaptionText}
		row := setting{name: field.Name, editor: form.NewField(env, content.MapPath("").Join(field.Name))}
		row.object = container.New(layout.NewCustomPaddedVBoxLayout(-theme.Padding()), label, row.editor)
		s.rows = append(s.rows, row)
		s.object.Add(row.object)
	}
	return s
}

func (s *settings) show(id content.ID[content.Map]) {
	for _, row := range s.rows {
		path := content.MapPath(id).Join(row.name)
		field, ok := s.env.Doc.Project().At(path)
		setVisible(row.object, ok && field.Applies())
		row.editor.SetPath(path)
	}
}

// focus gives the keyboard to the field at a path, if it is one of these.
func (s *settings) focus(path content.Path) {
	for _, row := range s.rows {
		if row.editor.Path() == path {
			row.editor.Focus(path)
		}
	}
}
