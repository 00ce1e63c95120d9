package editor

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
)

// palette gathers all that an author can search for, and what choosing each does.
type palette struct {
	*Workbench
	options []form.Option
	actions []func()
}

// ShowPalette searches the panes, the menus' actions and the content by name.
func (w *Workbench) ShowPalette() {
	w.env.Doc.Commit()
	p := &palette{Workbench: w}
	project := w.env.Doc.Project()
	for _, s := range w.sections {
		group := ""
		if s.Group != "" {
			group = w.env.Tr.T(s.Group)
		}
		p.add(s.Title(project, w.env.Tr), group, func() { w.choose(s.Path) })
	}
	for _, menu := range w.env.Window.MainMenu().Items {
		p.addMenu(menu.Label, menu.Items)
	}
	for _, s := range w.sections[1:] {
		if n, ok := project.At(s.Path); ok {
			p.addContent(n, s.Title(project, w.env.Tr), n.Type.Kind == content.KindStruct)
		}
	}
	form.Search(w.env, w.env.Tr.T("palette.hint"), p.options, func(value string) {
		i, _ := strconv.Atoi(value) // It was written by add.
		p.actions[i]()
	})
}

func (p *palette) add(label, note string, action func()) {
	p.options = append(p.options, form.Option{Value: strconv.Itoa(len(p.actions)), Label: label, Note: note})
	p.actions = append(p.actions, action)
}

func (p *palette) addMenu(place string, items []*fyne.MenuItem) {
	for _, item := range items {
		if item.ChildMenu != nil {
			p.addMenu(place+" › "+item.Label, item.ChildMenu.Items)
		} else if item.Action != nil && !item.Disabled {
			p.add(strings.TrimSuffix(item.Label, "…"), place, item.Action)
		}
	}
}

// addContent adds the entries under a node at any depth, and if asked its own fields.
func (p *palette) addContent(n *content.Node, place string, fields bool) {
	for child := range n.Children() {
		switch {
		case child.Type.IsEntry() || fields && !child.Field.Hidden:
			title := child.Title(p.env.Tr)
			p.add(title, place, func() { p.choose(child.Path()) })
			p.addContent(child, place+" › "+title, false)
		case child.Type.Kind == content.KindList && child.Type.Element.IsEntry():
			p.addContent(child, place, false)
		}
	}
}
