package form

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// pageLength is how many elements of a list are shown at a time.
const pageLength = 20

// remarkWidth keeps the columns of a list in line whatever each remark says.
const remarkWidth = 44

func (f *Form) planList(list *content.Node, depth int) {
	tr, path := f.env.Tr, list.Path()
	l := f.add(list, depth, f.label(list, strong))
	l.heading = true
	f.planChip(l, list, "add", tr.T("form.add"), "", false, func() {
		f.addElement(list, func(c *content.Change) content.Path { return c.Add(path) })
	})
	first := min(f.pages[path], max(list.Len()-1, 0)/pageLength) * pageLength
	end := min(first+pageLength, list.Len())
	if list.Len() > pageLength {
		f.planPager(l, list, first, end)
	}
	for i := first; i < end; i++ {
		f.planElement(list.Element(i), depth+1, i == first)
	}
}

// addElement makes an edit that adds to a list, and gives the keyboard to what it added.
func (f *Form) addElement(at *content.Node, add func(*content.Change) content.Path) {
	var added content.Path
	edit(f.env, at, func(c *content.Change) { added = add(c) })
	f.Focus(NameOf(f.env.Doc.Project(), added))
}

func (f *Form) planPager(l *line, list *content.Node, first, end int) {
	pages := (list.Len() + pageLength - 1) / pageLength
	turn := func(by int) func() {
		return func() {
			f.pages[l.path] = (first/pageLength + by + pages) % pages
			f.Refresh()
		}
	}
	f.planIcon(l, list, theme.NavigateBackIcon(), "form.previous", turn(-1))
	f.planIcon(l, list, theme.NavigateNextIcon(), "form.next", turn(+1))
	page := f.env.Tr.T("form.page", locale.Int("First", first+1), locale.Int("Last", end), locale.Int("All", list.Len()))
	f.remark(l, list, page, 0)
}

func (f *Form) planElement(n *content.Node, depth int, first bool) {
	short := isShort(n.Type, shortFields)
	var headings *line
	if short && first {
		headings = f.planHeadings(n, depth)
	}
	l := f.add(n, depth, nil)
	switch {
	case short:
		f.planShort(l, n)
	case isLeaf(n.Type):
		f.planEditor(l, n)
	default:
		title := f.caption(n, "title", f.elementTitle(n), "", strong)
		l.heading, l.cells = true, []cell{{object: title, width: narrowestField, grows: true}}
	}
	if f.options.Remark != nil {
		f.remark(l, n, f.options.Remark(n), remarkWidth)
	}
	f.planElementButtons(l, n)
	if headings != nil {
		for _, c := range l.cells[len(headings.cells):] {
			headings.cells = append(headings.cells, cell{width: c.width})
		}
	}
	if !short && n.Type.Kind == content.KindStruct {
		f.planFields(n, visibleFields(n), depth+1)
	}
}

// elementTitle is an entry's name, or else the element's number with its name or kind, as in "Effect 1: Poison".
func (f *Form) elementTitle(n *content.Node) string {
	title := n.Title(f.env.Tr)
	if n.Type.IsEntry() {
		return title
	}
	title = f.env.Tr.T(n.Type.Label()) + " " + title
	if telling := cmp.Or(n.Child("name"), n.Child("kind")); telling != nil {
		if words, _ := Describe(f.env, telling); words != "" {
			return title + ": " + words
		}
	}
	return title
}

func (f *Form) planElementButtons(l *line, n *content.Node) {
	tr, path, position := f.env.Tr, n.Path(), n.Position()
	item := func(label locale.ID, possible bool, build func(*content.Change)) *fyne.MenuItem {
		return &fyne.MenuItem{Label: tr.T(label), Disabled: !possible, Action: func() { edit(f.env, n, build) }}
	}
	var more *controls.IconButton
	more = f.planIcon(l, n, theme.MoreVerticalIcon(), "form.more", func() {
		f.env.ShowMenu(Below(more),
			item("form.move-up", position > 0, func(c *content.Change) { c.Move(path, position-1) }),
			item("form.move-down", position < n.Parent().Len()-1, func(c *content.Change) { c.Move(path, position+1) }),
			fyne.NewMenuItem(tr.T("form.duplicate"), func() {
				f.addElement(n, func(c *content.Change) content.Path { return c.Duplicate(path) })
			}),
		)
	})
	f.planIcon(l, n, theme.CancelIcon(), "form.remove", func() {
		if n.Type.IsEntry() {
			f.env.Delete(path)
		} else {
			edit(f.env, n, func(c *content.Change) { c.Remove(path) })
		}
	})
}

func (f *Form) planIcon(l *line, n *content.Node, icon fyne.Resource, name locale.ID, tapped func()) *controls.IconButton {
	button := keep(f, n, string(name), func() *controls.IconButton {
		b := controls.NewIconButton(icon)
		b.Name, b.OnHover = f.env.Tr.T(name), func(name string) { f.explain(b, name) }
		return b
	})
	button.OnTapped = func() {
		f.explain(button, "")
		tapped()
	}
	l.cells = append(l.cells, cell{object: button, width: button.MinSize().Width - gap})
	return button
}
