package editor

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// palette gathers all that an author can search for, and what choosing each does.
type palette struct {
	*Workbench
	// languages name the content, which is found by its name in any of them.
	languages []*locale.Translator
	options   []form.Option
	actions   []func()
}

// ShowPalette searches the panes, the menus' actions and the content by name.
func (w *Workbench) ShowPalette() {
	w.env.Doc.Commit()
	p := &palette{Workbench: w}
	for _, language := range locale.Languages() {
		p.languages = append(p.languages, locale.New(language))
	}
	project, tr := w.env.Doc.Project(), w.env.Tr
	for _, s := range w.sections {
		option := form.Option{Label: s.title(project, tr), Picture: w.tree.picture(&s, nil)}
		option.Aliases = p.inEachLanguage(func(tr *locale.Translator) string { return s.title(project, tr) })
		if s.group != "" {
			option.Note = tr.T(s.group)
		} else if len(s.kinds) == 1 {
			option.Note = tr.Message(s.kinds[0].Label())
		}
		p.add(option, func() { w.Reveal(s.path) })
	}
	for _, menu := range w.env.Window.MainMenu().Items {
		p.addMenu(menu.Label, "", menu.Items)
	}
	for _, s := range w.sections {
		if n, ok := project.At(s.path); ok && s.path != content.Root {
			p.addContent(s, n, s.title(project, tr), n.Type.Kind == content.KindStruct)
		}
	}
	form.Search(w.env, tr.T("palette.hint"), p.options, func(value string) {
		i, _ := strconv.Atoi(value) // It was written by add.
		p.actions[i]()
	})
}

func (p *palette) add(option form.Option, action func()) {
	option.Value = strconv.Itoa(len(p.actions))
	p.options, p.actions = append(p.options, option), append(p.actions, action)
}

func (p *palette) inEachLanguage(name func(*locale.Translator) string) string {
	names := make([]string, len(p.languages))
	for i, tr := range p.languages {
		names[i] = name(tr)
	}
	return strings.Join(names, " ")
}

// addMenu puts a prefix before the items of a sub-menu, which say little by themselves.
func (p *palette) addMenu(menu, prefix string, items []*fyne.MenuItem) {
	for _, item := range items {
		if item.ChildMenu != nil {
			p.addMenu(menu, prefix+item.Label+" › ", item.ChildMenu.Items)
		} else if item.Action != nil && !item.Disabled {
			label := prefix + strings.TrimSuffix(item.Label, "…")
			p.add(form.Option{Label: label, Note: menu, Keys: controls.ShortcutKeys(item.Shortcut)}, item.Action)
		}
	}
}

// addContent adds the entries under a node at any depth, and if asked its own fields.
func (p *palette) addContent(s section, n *content.Node, place string, fields bool) {
	for child := range n.Children() {
		switch {
		case child.Type.IsEntry() || fields && !child.Field.Hidden:
			title := child.Title(p.env.Tr)
			option := form.Option{Label: title, Note: place, Picture: p.tree.picture(&s, child)}
			option.Aliases = child.Key() + " " + p.inEachLanguage(child.Title)
			p.add(option, func() { p.Reveal(child.Path()) })
			p.addContent(s, child, place+" › "+title, false)
		case child.Type.Kind == content.KindList && child.Type.Element.IsEntry():
			p.addContent(s, child, place, false)
		}
	}
}
