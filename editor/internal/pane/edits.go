package pane

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Do is [Env.Edit] for a label without arguments.
func (e *Env) Do(label locale.ID, build func(*content.Change)) bool {
	return e.Edit(locale.M(label), build)
}

// EditAndShow is [Env.Edit] for an edit that returns a path, which show is given unless the edit is refused.
func (e *Env) EditAndShow(label locale.Message, show func(content.Path), build func(*content.Change) content.Path) {
	var path content.Path
	done := e.Edit(label, func(c *content.Change) { path = build(c) })
	if done {
		show(path)
	}
}

// FieldEdit completes "Undo …" for an edit to the field with a label.
func FieldEdit(field locale.ID) locale.Message {
	return locale.M("form.edit", locale.Nested("Field", locale.M(field)))
}
