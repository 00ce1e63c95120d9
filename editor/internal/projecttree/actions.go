package projecttree

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// edit makes an undoable change to a list or an entry, and goes to the path that it returns.
func (t *Tree) edit(label locale.ID, kind *content.Type, build func(*content.Change) content.Path) {
	var path content.Path
	t.env.Doc.Commit()
	err := t.env.Doc.Do(locale.M(label, locale.Nested("Kind", locale.M(kind.Label()))), func(c *content.Change) { path = build(c) })
	if t.env.Report(err); err == nil {
		t.chosen(path)
	}
}

// create is edit for a new entry, after which typing names it and never goes on in another's field.
func (t *Tree) create(label locale.ID, kind *content.Type, build func(*content.Change) content.Path) {
	t.env.Window.Canvas().Unfocus()
	t.edit(label, kind, func(c *content.Change) content.Path {
		added := build(c)
		if kind == content.TypeOf[content.Boss]() { // It opens on its phases, and its name is on another tab.
			return added
		}
		return form.NameOf(c.Project(), added)
	})
}

func (t *Tree) add(section *Section) {
	if list, ok := t.env.Doc.Project().At(section.Path); ok {
		section.Open = true
		t.create("tree.add", list.Type.Element, func(c *content.Change) content.Path {
			if section.Add != nil {
				return section.Add(c)
			}
			return c.Add(section.Path)
		})
	}
}

func (t *Tree) addVariant(section *Section) {
	section.Open = true
	t.add(&Section{Path: section.Path, Add: section.Variant.Add})
}

// selectedEntry returns the entry that holds the selected path, or nil.
// A map's open event fills the pane, so it is meant and not its map.
func (t *Tree) selectedEntry() *content.Node {
	if event, ok := t.env.Doc.Project().At(t.selected.Head(content.EventDepth)); ok && event.Type == content.TypeOf[content.Event]() {
		return event
	}
	if entry, ok := t.env.Doc.Project().At(t.selected.Head(2)); ok && entry.Type.IsEntry() {
		return entry
	}
	return nil
}

// Duplicate copies the selected entry, if there is one.
func (t *Tree) Duplicate() {
	if entry := t.selectedEntry(); entry != nil {
		t.create("tree.duplicate", entry.Type, func(c *content.Change) content.Path { return c.Duplicate(entry.Path()) })
	}
}

// Delete deletes the selected entry, if there is one.
func (t *Tree) Delete() {
	if entry := t.selectedEntry(); entry != nil {
		t.env.Delete(entry.Path())
	}
}

// AddItems offers a new entry for each list of the project.
func (t *Tree) AddItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for i := range t.sections {
		section := &t.sections[i]
		if list, ok := t.env.Doc.Project().At(section.Path); ok && list.Type.Kind == content.KindList {
			items = append(items, fyne.NewMenuItem(t.env.Tr.T(list.Type.Element.Label()), func() { t.add(section) }))
		}
		if section.Variant.Add != nil {
			items = append(items, fyne.NewMenuItem(t.env.Tr.T(section.Variant.Label), func() { t.addVariant(section) }))
		}
	}
	return items
}

func (t *Tree) showMenu(i int, at fyne.Position) {
	r := t.rows[i]
	if r.list == nil {
		return
	}
	tr, kind := t.env.Tr, locale.Nested("Kind", locale.M(r.list.Type.Element.Label()))
	items := []*fyne.MenuItem{fyne.NewMenuItem(tr.T("tree.add", kind), func() { t.add(r.section) })}
	if variant := r.section.Variant; variant.Add != nil {
		items = append(items, fyne.NewMenuItem(tr.T("tree.add", locale.Nested("Kind", locale.M(variant.Label))), func() { t.addVariant(r.section) }))
	}
	if r.entry >= 0 {
		path := r.path()
		t.chosen(path)
		move := func(label locale.ID, to int) *fyne.MenuItem {
			item := fyne.NewMenuItem(tr.T(label), func() {
				t.edit("tree.move", r.list.Type.Element, func(c *content.Change) content.Path { return c.Move(path, to) })
			})
			item.Disabled = to < 0 || to >= r.list.Len()
			return item
		}
		items = append(items, fyne.NewMenuItem(tr.T("tree.duplicate", kind), t.Duplicate),
			move("tree.up", r.entry-1), move("tree.down", r.entry+1),
			fyne.NewMenuItemSeparator(), fyne.NewMenuItem(tr.T("tree.delete", kind), t.Delete))
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), t.env.Window.Canvas(), at)
}
