package formpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Selection is the chosen entry of a list, and the bar of buttons that add,
// duplicate, move and delete entries and find their users.
type Selection struct {
	// Reveal goes to another entry. It starts as the shell's, so that the project tree follows.
	Reveal func(entry content.Path)

	env      *pane.Env
	list     content.Path
	path     content.Path
	position int // the last known, for when the entry is gone
	bar      *fyne.Container
	hint     *widget.Label
	onEntry  []fyne.CanvasObject // hidden while the list is empty
}

// NewSelection returns a selection of a list's first entry.
func NewSelection(env *pane.Env, list content.Path) *Selection {
	s := &Selection{Reveal: env.Reveal, env: env, list: list}
	s.hint = &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}
	add := widget.NewButtonWithIcon(env.Tr.Message(s.label("tree.add")), theme.ContentAddIcon(), s.Add)
	users := form.NewMenuButton(env.Tr.T("formpane.used-by"), nil, s.showUsers)
	users.Importance = widget.LowImportance
	s.onEntry = []fyne.CanvasObject{
		s.Button(theme.ContentCopyIcon(), s.label("tree.duplicate"), s.Duplicate),
		s.Button(theme.MoveUpIcon(), locale.M("tree.up"), func() { s.move(-1) }),
		s.Button(theme.MoveDownIcon(), locale.M("tree.down"), func() { s.move(+1) }),
		s.Button(theme.DeleteIcon(), s.label("tree.delete"), s.Delete),
		users,
	}
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(2), append([]fyne.CanvasObject{add}, s.onEntry...)...)
	s.bar = container.NewBorder(nil, nil, buttons, nil, s.hint)
	s.Choose(list)
	return s
}

// Bar is the row of buttons.
func (s *Selection) Bar() fyne.CanvasObject { return s.bar }

// Button returns an icon button whose name the bar shows while the pointer is on it.
func (s *Selection) Button(icon fyne.Resource, name locale.Message, tapped func()) *controls.IconButton {
	b := controls.NewIconButton(icon)
	b.Name, b.OnHover, b.OnTapped = s.env.Tr.Message(name), s.hint.SetText, tapped
	return b
}

// List is the list as it stands.
func (s *Selection) List() *content.Node {
	list, _ := s.env.Doc.Project().At(s.list)
	return list
}

// Path is the chosen entry's. Nothing is there while the list is empty.
func (s *Selection) Path() content.Path { return s.path }

// Entry is the chosen entry, or nil while the list is empty.
func (s *Selection) Entry() *content.Node {
	entry, _ := s.env.Doc.Project().At(s.path)
	return entry
}

// Choose goes to the entry that holds a path. Failing that it keeps its entry, or its position.
func (s *Selection) Choose(path content.Path) {
	list, project := s.List(), s.env.Doc.Project()
	s.position = max(0, min(s.position, list.Len()-1))
	for _, wanted := range []content.Path{s.path, path.Head(len(s.list.Segments()) + 1)} {
		if entry, ok := project.At(wanted); ok && wanted.Parent() == s.list {
			s.position = entry.Position()
		}
	}
	s.path = s.list.Join("")
	if list.Len() > 0 {
		s.path = list.Element(s.position).Path()
	}
	if empty := list.Len() == 0; empty == s.onEntry[0].Visible() {
		for _, button := range s.onEntry {
			controls.SetVisible(button, !empty)
		}
		s.bar.Refresh()
	}
}

// Follow keeps the entry through an edit, even one that gives it another id.
func (s *Selection) Follow(event document.Event) { s.Choose(event.Follow(s.path)) }

// Add appends a new entry, and goes to its name.
func (s *Selection) Add() {
	s.edit("tree.add", func(c *content.Change) content.Path { return c.Add(s.list).Join("name") })
}

// Duplicate copies the chosen entry, and goes to the copy's name.
func (s *Selection) Duplicate() {
	s.edit("tree.duplicate", func(c *content.Change) content.Path { return c.Duplicate(s.path).Join("name") })
}

// Delete deletes the chosen entry, after showing its users if it has any.
func (s *Selection) Delete() {
	s.env.Doc.Commit()
	s.env.Delete(s.path)
}

func (s *Selection) move(by int) {
	if to := s.position + by; to >= 0 && to < s.List().Len() {
		s.edit("tree.move", func(c *content.Change) content.Path { return c.Move(s.path, to) })
	}
}

func (s *Selection) label(action locale.ID) locale.Message {
	return pane.ActionOn(action, s.List().Type.Element)
}

func (s *Selection) edit(action locale.ID, build func(*content.Change) content.Path) {
	s.env.EditAndShow(s.label(action), s.Reveal, build)
}

func (s *Selection) showUsers(at fyne.Position) {
	s.env.Doc.Commit()
	project, tr := s.env.Doc.Project(), s.env.Tr
	var items []*fyne.MenuItem
	users := project.Users(s.path)
	const most = 20
	for _, user := range users[:min(len(users), most)] {
		items = append(items, fyne.NewMenuItem(project.Place(user, tr), func() { s.env.Reveal(user) }))
	}
	if len(users) == 0 {
		items = append(items, &fyne.MenuItem{Label: tr.T("formpane.unused"), Disabled: true})
	} else if len(users) > most {
		more := tr.T("formpane.more-users", locale.Int("More", len(users)-most))
		items = append(items, &fyne.MenuItem{Label: more, Disabled: true})
	}
	s.env.ShowMenu(at, items...)
}
