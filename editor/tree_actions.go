package editor

import (
	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/eventpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// edit makes an undoable change to a list or an entry, and goes to the path that it returns.
func (t *projectTree) edit(label locale.ID, kind *content.Type, build func(*content.Change) content.Path) {
	var path content.Path
	done := t.env.Edit(pane.ActionOn(label, kind), func(c *content.Change) { path = build(c) })
	if done {
		t.chosen(path)
	}
}

// create is edit for a new entry, after which typing names it and never goes on in another's field.
func (t *projectTree) create(label locale.ID, kind *content.Type, build func(*content.Change) content.Path) {
	t.env.Window.Canvas().Unfocus()
	t.edit(label, kind, func(c *content.Change) content.Path {
		added := build(c)
		if kind == content.TypeOf[content.Boss]() { // It opens on its phases, and its name is on another tab.
			return added
		}
		return form.NameOf(c.Project(), added)
	})
}

// addItems offers each kind of new entry for a section, if it is a list. Word makes an item's label from the kind's.
func (t *projectTree) addItems(s *section, word func(kind locale.ID) string) (items []*fyne.MenuItem) {
	list, ok := t.env.Doc.Project().At(s.path)
	if !ok || list.Type.Kind != content.KindList {
		return nil
	}
	items = append(items, fyne.NewMenuItem(word(list.Type.Element.Label()), func() { t.add(s, s.add) }))
	if s.addVariant != nil {
		items = append(items, fyne.NewMenuItem(word(s.variant), func() { t.add(s, s.addVariant) }))
	}
	return items
}

func (t *projectTree) add(s *section, build func(*content.Change) content.Path) {
	list, _ := t.env.Doc.Project().At(s.path)
	s.expanded = true
	t.create("tree.add", list.Type.Element, build)
}

// selectedEntry returns the entry that holds the selected path, or nil.
// An open event fills the pane, so it is meant and not its map or its monster.
func (t *projectTree) selectedEntry() *content.Node {
	if path, open := eventpane.Edits(t.env.Doc.Project(), t.selected); open {
		event, _ := t.env.Doc.Project().At(path)
		return event
	}
	if entry, ok := t.env.Doc.Project().At(t.selected.Head(2)); ok && entry.Type.IsEntry() {
		return entry
	}
	return nil
}

// duplicate copies the selected entry, if there is one.
func (t *projectTree) duplicate() {
	if entry := t.selectedEntry(); entry != nil {
		t.create("tree.duplicate", entry.Type, func(c *content.Change) content.Path { return c.Duplicate(entry.Path()) })
	}
}

// delete deletes the selected entry, if there is one.
func (t *projectTree) delete() {
	if entry := t.selectedEntry(); entry != nil {
		t.env.Delete(entry.Path())
	}
}

func (t *projectTree) showMenu(i int, at fyne.Position) {
	r := t.rows[i]
	if r.list == nil {
		return
	}
	tr, kind := t.env.Tr, locale.Nested("Kind", locale.M(r.list.Type.Element.Label()))
	items := t.addItems(r.section, func(kind locale.ID) string { return tr.T("tree.add", locale.Nested("Kind", locale.M(kind))) })
	if r.entry >= 0 {
		path := r.path()
		t.chosen(path)
		// It goes to the place of the row beside it, past any entries that are for another kind of game.
		move := func(label locale.ID, row int) *fyne.MenuItem {
			if row >= len(t.rows) || t.rows[row].section != r.section || t.rows[row].entry < 0 {
				return &fyne.MenuItem{Label: tr.T(label), Disabled: true}
			}
			to := t.rows[row].entry
			return fyne.NewMenuItem(tr.T(label), func() {
				t.edit("tree.move", r.list.Type.Element, func(c *content.Change) content.Path { return c.Move(path, to) })
			})
		}
		items = append(items, fyne.NewMenuItem(tr.T("tree.duplicate", kind), t.duplicate),
			move("tree.up", i-1), move("tree.down", i+1),
			fyne.NewMenuItemSeparator(), fyne.NewMenuItem(tr.T("tree.delete", kind), t.delete))
	}
	t.env.ShowMenu(at, items...)
}
