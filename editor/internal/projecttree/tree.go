// Package projecttree lists all that a project holds, and adds, duplicates and deletes entries.
package projecttree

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
	"playbench/widgets/controls"
)

// Section is a row that opens a pane. If its path is a list, its entries follow it.
type Section struct {
	// Group is the heading that it stands under, or empty for none.
	Group locale.ID
	Path  content.Path
	// Label may be empty if Path is a field of the project.
	Label locale.ID
	Icon  content.SpriteID
	// Open lists the entries from the start.
	Open bool
	// Add, unless nil, makes a new entry in place of the default one.
	Add func(*content.Change) content.Path
	// Variant, unless it has no Add, is a second kind of new entry, which menus offer after the first.
	Variant Variant
}

// Variant is a kind of entry.
type Variant struct {
	// Label names it in the singular.
	Label locale.ID
	Add   func(*content.Change) content.Path
}

// Title is the section's name.
func (s Section) Title(project *content.Project, tr *locale.Translator) string {
	if s.Label != "" {
		return tr.T(s.Label)
	}
	return project.Place(s.Path, tr)
}

// row is a group's heading, a section, or the entry at a position in a section's list.
type row struct {
	heading locale.ID
	section *Section
	list    *content.Node
	entry   int // -1 for the section itself
}

func (r row) path() content.Path {
	if r.entry >= 0 {
		return r.list.Element(r.entry).Path()
	}
	return r.section.Path
}

// Tree is the project tree.
type Tree struct {
	// last is the edits since the last Select.
	last     []content.Edit
	env      *pane.Env
	sections []Section
	folded   map[locale.ID]bool
	chosen   func(content.Path)
	rows     []row
	selected content.Path
	list     *controls.RowList
	icons    map[*image.NRGBA]image.Image
}

// New returns a tree that follows the document, and calls chosen for the row that the author picks.
func New(env *pane.Env, sections []Section, chosen func(content.Path)) *Tree {
	t := &Tree{env: env, sections: sections, chosen: chosen, folded: map[locale.ID]bool{}, icons: map[*image.NRGBA]image.Image{}}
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
	return len(segments) < 3 || segments[2] == "name" || e.Path.Last() == "sprite" || e.Path.Last() == "phases" || content.PicturesPath.Contains(e.Path)
}

// Object is the tree's widget.
func (t *Tree) Object() fyne.CanvasObject { return t.list }

// SetFolded hides or shows the sections under a heading, from the next Select.
func (t *Tree) SetFolded(group locale.ID, folded bool) { t.folded[group] = folded }

// Select marks the row that holds a path, and brings it into view.
func (t *Tree) Select(path content.Path) {
	t.selected = path
	if section := t.sectionOf(path); section != nil {
		delete(t.folded, section.Group)
		// An entry that has just been added shows itself, whichever pane added it.
		added := func(e content.Edit) bool {
			return e.Old == nil && e.Path.Parent() == section.Path && e.Follow(e.Path).Contains(path)
		}
		section.Open = section.Open || slices.ContainsFunc(t.last, added)
		t.last = nil
	}
	t.rebuild()
	if i := slices.IndexFunc(t.rows, t.isSelected); i >= 0 && t.list.Size().Height > 0 {
		t.list.ScrollTo(i)
	}
}

// sectionOf returns the section with the longest path that holds another.
func (t *Tree) sectionOf(path content.Path) (found *Section) {
	for i, s := range t.sections {
		if s.Path.Contains(path) && (found == nil || len(s.Path) > len(found.Path)) {
			found = &t.sections[i]
		}
	}
	return found
}

func (t *Tree) isSelected(r row) bool {
	if r.section == nil || r.section != t.sectionOf(t.selected) {
		return false
	}
	if r.entry >= 0 {
		return r.path().Contains(t.selected)
	}
	return r.list == nil || !r.section.Open || t.selected == r.section.Path
}

func (t *Tree) rebuild() {
	t.rows = t.rows[:0]
	var group locale.ID
	for i := range t.sections {
		section := &t.sections[i]
		if section.Group != group {
			group = section.Group
			t.rows = append(t.rows, row{heading: group, entry: -1})
		}
		if t.folded[group] {
			continue
		}
		list, ok := t.env.Doc.Project().At(section.Path)
		if !ok || list.Type.Kind != content.KindList {
			list = nil
		}
		t.rows = append(t.rows, row{section: section, list: list, entry: -1})
		for entry := 0; list != nil && section.Open && entry < list.Len(); entry++ {
			t.rows = append(t.rows, row{section: section, list: list, entry: entry})
		}
	}
	t.list.Refresh()
}

func (t *Tree) describe(i int) controls.Row {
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
		shown.Text = r.section.Title(t.env.Doc.Project(), tr)
	}
	if r.entry < 0 && r.list != nil {
		shown.Toggle, shown.Button = arrow(r.section.Open), theme.ContentAddIcon()
	}
	shown.Picture = t.Picture(*r.section, entry)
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

// Picture is the icon of something in a section or, for nil, of the section.
func (t *Tree) Picture(section Section, entry *content.Node) image.Image {
	id := section.Icon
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

func (t *Tree) tap(i int, part controls.RowPart) {
	switch r := t.rows[i]; {
	case r.section == nil:
		t.folded[r.heading] = !t.folded[r.heading]
		t.rebuild()
	case part == controls.RowButton:
		t.add(r.section)
	case part == controls.RowToggle && r.list != nil:
		r.section.Open = !r.section.Open
		t.rebuild()
	default:
		r.section.Open = true
		t.chosen(r.path())
	}
}
