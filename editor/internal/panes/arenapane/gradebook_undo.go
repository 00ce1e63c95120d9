package arenapane

import (
	"reflect"
	"slices"

	"playbench/editor/document"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
)

// edit changes the class in view as one undo step, and stores and shows it.
func (p *gradebookPane) edit(label locale.ID, change func(*gradebook.Class)) {
	p.editMerged("", label, change)
}

// editMerged joins the step before if that has the same gesture.
func (p *gradebookPane) editMerged(gesture string, label locale.ID, change func(*gradebook.Class)) {
	class := p.class
	var before *gradebook.Class
	if slices.Contains(p.classes, class) {
		before = class.Clone()
	}
	change(class)
	after := class.Clone()
	p.keep(class)
	p.refresh()
	if !reflect.DeepEqual(before, after) {
		p.record(gesture, label, class, before, after)
	}
}

// record takes copies of a class as it was and as it is. Each is nil if the class was not in the file of marks.
func (p *gradebookPane) record(gesture string, label locale.ID, class, before, after *gradebook.Class) {
	p.env.Doc.Record(gesture, locale.M(label), document.Outside{
		Undo: func() { p.restore(class, before) },
		Redo: func() { p.restore(class, after) },
	})
}

// restore brings the gradebook into view, so that no mark changes unseen.
func (p *gradebookPane) restore(class, state *gradebook.Class) {
	if state == nil {
		p.remove(class)
	} else {
		*class = *state.Clone()
		p.keep(class)
		p.choose(class)
	}
	p.env.Reveal(GradebookPath)
}

func (p *gradebookPane) keep(class *gradebook.Class) {
	if !slices.Contains(p.classes, class) {
		p.classes = slices.Insert(p.classes, 0, class)
	}
	p.env.Report(p.marksFile.store(class))
}

func (p *gradebookPane) remove(class *gradebook.Class) {
	p.classes = slices.DeleteFunc(p.classes, func(c *gradebook.Class) bool { return c == class })
	p.choose(p.firstClass())
	p.env.Report(p.marksFile.remove(class))
}
