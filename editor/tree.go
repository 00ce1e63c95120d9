package editor

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// treeRow is a group's heading, a section, or the entry at a position in a section's list.
type treeRow struct {
	heading locale.ID
	section *section
	list    *content.Node
	entry   int // -1 for the section itself
}

func (r treeRow) path() content.Path {
	if r.entry >= 0 {
		return r.list.Element(r.entry).Path()
	}
	return r.section.path
}

// projectTree lists all that a project holds, and adds, duplicates and deletes entries.
type projectTree struct {
	// last is the edits since the last selectPath.
	last     []content.Edit
	env      *pane.Env
	sections []section
	kind     mode.Name // the one kind of game that is listed
	folded   map[locale.ID]bool
	chosen   func(content.Path)
	rows     []treeRow
	selected content.Path
	list     *controls.RowList
	icons    map[*image.NRGBA]image.Image
}

// newProjectTree returns a tree that follows the document, and calls chosen for the row that the author picks.
func newProjectTree(env *pane.Env, sections []section, kind mode.Name, chosen func(content.Path)) *projectTree {
	t := &projectTree{env: env, sections: sections, kind: kind, chosen: chosen}
	t.folded, t.icons = map[locale.ID]bool{mediaGroup: true}, map[*image.NRGBA]image.Image{}
	t.list = controls.NewRowList(func() int { return len(t.rows) }, t.describe)
	t.list.OnTapped, t.list.OnMenu = t.tap, t.showMenu
	t.rebuild()
	env.Doc.Subscribe(func(event document.Event) {
		if event.Touches(content.PicturesPath) {
			clear(t.icons) // Its keys would keep every earlier version of a picture in memory.
		}
		t.last = event.Edits
		if event.Opened || slices.ContainsFunc(event.Edits, changesRows) {
			t.rebuild()
		}
	})
	return t
}

// changesRows is true of an edit to a list, an entry, or an entry's name or picture.
func changesRows(e content.Edit) bool {
	segments := e.Path.Segments()
	return len(segments) < 3 || segments[2] == "name" || e.Path.Last() == "sprite" || e.Path.Last() == "phases" ||
		content.PicturesPath.Contains(e.Path)
}

// selectPath marks the row that holds a path, and brings it into view.
func (t *projectTree) selectPath(path content.Path) {
	t.selected = path
	section := sectionOf(t.sections, path)
	delete(t.folded, section.group)
	// An entry that has just been added shows itself, whichever pane added it.
	added := func(e content.Edit) bool {
		return e.Old == nil && e.Path.Parent() == section.path && e.Follow(e.Path).Contains(path)
	}
	section.expanded = section.expanded || slices.ContainsFunc(t.last, added)
	t.last = nil
	t.rebuild()
	if i := slices.IndexFunc(t.rows, t.isSelected); i >= 0 && t.list.Size().Height > 0 {
		t.list.ScrollTo(i)
	}
}

func (t *projectTree) isSelected(r treeRow) bool {
	if r.section == nil || r.section != sectionOf(t.sections, t.selected) {
		return false
	}
	if r.entry >= 0 {
		return r.path().Contains(t.selected)
	}
	return r.list == nil || !r.section.expanded || t.selected == r.section.path
}

func (t *projectTree) rebuild() {
	t.rows = t.rows[:0]
	var group locale.ID
	for i := range t.sections {
		section := &t.sections[i]
		if !section.belongsTo(t.kind) {
			continue
		}
		if section.group != group {
			group = section.group
			t.rows = append(t.rows, treeRow{heading: group, entry: -1})
		}
		if t.folded[group] {
			continue
		}
		list, ok := t.env.Doc.Project().At(section.path)
		if !ok || list.Type.Kind != content.KindList {
			list = nil
		}
		t.rows = append(t.rows, treeRow{section: section, list: list, entry: -1})
		for entry := 0; list != nil && section.expanded && entry < list.Len(); entry++ {
			if t.lists(section, list, entry) {
				t.rows = append(t.rows, treeRow{section: section, list: list, entry: entry})
			}
		}
	}
	t.list.Refresh()
}

// lists is false of an entry that is for another kind of game, in a section that several share.
func (t *projectTree) lists(s *section, list *content.Node, entry int) bool {
	return len(s.kinds) == 1 || cmp.Or(kindOfEntry(list.Element(entry)), t.kind) == t.kind
}

func (t *projectTree) describe(i int) controls.Row {
	r, tr := t.rows[i], t.env.Tr
	if r.section == nil {
		return controls.Row{Text: tr.T(r.heading), Bold: true, InTree: true, Toggle: arrow(!t.folded[r.heading])}
	}
	shown := controls.Row{Selected: t.isSelected(r), InTree: true}
	var entry *content.Node
	if r.entry >= 0 {
		entry = r.list.Element(r.entry)
		shown.Text, shown.Indent = entry.Title(tr), 1
	} else {
		shown.Text = r.section.title(t.env.Doc.Project(), tr)
	}
	if r.entry < 0 && r.list != nil {
		shown.Toggle, shown.Button = arrow(r.section.expanded), theme.ContentAddIcon()
	}
	shown.Picture = t.picture(r.section, entry)
	return shown
}

// spriteOf is what stands for an entry, or empty if it has no picture.
func spriteOf(entry *content.Node) content.SpriteID {
	if sprite := entry.Child("sprite"); sprite != nil {
		return content.SpriteID(sprite.String())
	} else if picture, ok := content.As[content.Picture](entry); ok && picture.Use != content.PictureTileset {
		return content.SpriteOf(picture.ID)
	} else if boss, ok := content.As[content.Boss](entry); ok && len(boss.Phases) > 0 {
		return boss.Phases[0].Sprite
	}
	return ""
}

// picture is the icon of something in a section or, for nil, of the section.
func (t *projectTree) picture(section *section, entry *content.Node) image.Image {
	id := section.icon
	if entry != nil {
		id = cmp.Or(spriteOf(entry), id)
	}
	frame := mapart.Sprite(t.env.Doc.Project(), id).Frame(0)
	if t.icons[frame] == nil {
		t.icons[frame] = mapart.Fit(frame, 32)
	}
	return t.icons[frame]
}

func arrow(open bool) fyne.Resource {
	if open {
		return theme.MenuDropDownIcon()
	}
	return theme.MenuExpandIcon()
}

func (t *projectTree) tap(i int, part controls.RowPart) {
	switch r := t.rows[i]; {
	case r.section == nil:
		t.folded[r.heading] = !t.folded[r.heading]
		t.rebuild()
	case part == controls.RowButton:
		t.add(r.section, r.section.add)
	case part == controls.RowToggle && r.list != nil:
		r.section.expanded = !r.section.expanded
		t.rebuild()
	default:
		r.section.expanded = true
		t.chosen(r.path())
	}
}
