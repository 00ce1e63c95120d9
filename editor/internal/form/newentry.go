package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// NewValue is the value of an option that makes an entry. No id can be the same.
const NewValue = "+"

// quickToAdd reports whether a list's entries are of use as soon as they have a name.
func quickToAdd(list *content.Node) bool {
	lists := []content.Path{"/flags", "/variables", "/items", "/sharedEvents", "/shops", "/companions", "/states", "/troops"}
	return list != nil && slices.Contains(lists, list.Path())
}

// ChooseEntry is [Choose] among a list's entries, to which it may add an option
// that makes a new one. That and what set changes are one undo step.
func ChooseEntry(
	env *pane.Env, at fyne.Position, list *content.Node, options []Option, current string,
	label locale.Message, set func(c *content.Change, id string),
) {
	if quickToAdd(list) {
		options = append(options, Option{Value: NewValue, Label: env.Tr.Message(pane.ActionOn("form.new", list.Type.Element))})
	}
	Choose(env, at, options, current, func(id string) {
		if id != NewValue {
			env.Report(env.Doc.Do(label, func(c *content.Change) { set(c, id) }))
			return
		}
		const width = 300
		name := controls.NewTextField()
		name.PlaceHolder = env.Tr.T("form.new.name")
		body := container.NewGridWrap(fyne.NewSize(width, name.MinSize().Height), name)
		env.AskWithField(env.Tr.Message(pane.ActionOn("tree.add", list.Type.Element)), body, name, "shell.ok", func() {
			env.Report(env.Doc.Do(label, func(c *content.Change) { set(c, AddNamed(c, list.Path(), name.Text).Last()) }))
		})
	})
}

// AddNamed adds an entry with a name and an id to match, and returns its path. A blank name leaves the usual one.
func AddNamed(c *content.Change, list content.Path, name string) content.Path {
	before, _ := c.Project().At(list)
	entry := c.Add(list)
	name = strings.TrimSpace(name)
	if name == "" {
		return entry
	}
	c.Set(entry.Join("name"), locale.Plain(name))
	return c.Rename(entry, content.IDFrom(name, func(id string) bool { return before.Child(id) != nil }))
}
