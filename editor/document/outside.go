package document

import (
	"slices"

	"playbench/runtime/locale"
)

// Outside is a change to something that is kept apart from the project, such as a class's marks.
type Outside struct{ Undo, Redo func() }

// Record makes an undo step of a change that has just been made outside the project, which does not become unsaved by it.
// A gesture joins steps as in [Document.DoMerged].
func (d *Document) Record(gesture string, label locale.Message, change Outside) {
	h := &d.history
	if gesture != "" && gesture == h.gesture {
		h.done[len(h.done)-1].outside.Redo = change.Redo
	} else {
		h.done = append(h.done, step{label: label, outside: &change, revision: h.revision()})
	}
	h.gesture, h.undone = gesture, nil
	d.onOutside.Tell()
}

// ForgetOutside drops the recorded steps, for when what they change is gone.
func (d *Document) ForgetOutside() {
	isOutside := func(s step) bool { return s.outside != nil }
	d.Seal()
	d.history.done = slices.DeleteFunc(d.history.done, isOutside)
	d.history.undone = slices.DeleteFunc(d.history.undone, isOutside)
}
