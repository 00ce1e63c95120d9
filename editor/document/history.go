package document

import (
	"bytes"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// revision tells the states of a document apart. Undoing returns to an earlier one.
type revision int

type step struct {
	label    locale.Message
	edits    []content.Edit
	outside  *Outside // in place of edits
	revision revision
}

type history struct {
	done, undone []step
	gesture      string // what may still join the last step
	base, latest revision
}

func (h *history) clear() { *h = history{base: h.latest + 1, latest: h.latest + 1} }

func (h *history) revision() revision {
	if len(h.done) == 0 {
		return h.base
	}
	return h.done[len(h.done)-1].revision
}

func (h *history) record(gesture string, label locale.Message, edits []content.Edit) {
	if gesture == "" || gesture != h.gesture {
		h.done = append(h.done, step{label: label})
	}
	h.gesture, h.undone = gesture, nil
	h.latest++
	top := &h.done[len(h.done)-1]
	top.revision = h.latest
	for _, e := range edits {
		top.edits = appendMerged(top.edits, e)
	}
	if len(top.edits) == 0 {
		h.done, h.gesture = h.done[:len(h.done)-1], ""
	}
}

// appendMerged folds an edit into the one before if both set the same value,
// and drops the pair if it nets to nothing.
func appendMerged(edits []content.Edit, e content.Edit) []content.Edit {
	last := len(edits) - 1
	follows := last >= 0 && edits[last].Path == e.Path && bytes.Equal(edits[last].New, e.Old)
	if !follows || !sets(edits[last]) || !sets(e) {
		return append(edits, e)
	}
	e.Old = edits[last].Old
	if bytes.Equal(e.Old, e.New) {
		return slices.Delete(edits, last, last+1)
	}
	return append(edits[:last], e)
}

func sets(e content.Edit) bool { return len(e.Old) > 0 && len(e.New) > 0 }

func topLabel(steps []step) (locale.Message, bool) {
	if len(steps) == 0 {
		return locale.Message{}, false
	}
	return steps[len(steps)-1].label, true
}
