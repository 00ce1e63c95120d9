// Package document is the open project: its edits and their one undo history,
// the file that it is saved in, and its recovery after a crash.
//
// A Document and a File belong to the UI thread. The projects that they hand
// out are immutable, and may be read anywhere.
package document

import (
	"slices"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
)

// typingPause ends a burst of typing.
const typingPause = 2 * time.Second

// Event says that the document's project has changed.
type Event struct {
	// Edits lead from the previous project to the present one, unless Opened.
	Edits []content.Edit
	// Opened means that another project took the place of the previous one.
	Opened bool
	// FromHistory marks an undo or a redo.
	FromHistory bool
}

// Touches reports whether the event can have changed anything at or under a path.
func (e Event) Touches(path content.Path) bool {
	return e.Opened || slices.ContainsFunc(e.Edits, func(edit content.Edit) bool { return edit.Touches(path) })
}

// Follow returns where a path leads after the event: elsewhere if an entry on it was renamed.
func (e Event) Follow(path content.Path) content.Path { return content.Renames(e.Edits).Follow(path) }

// Document is a project that is being edited.
type Document struct {
	project   *content.Project
	saved     *content.Project
	onSaved   Signal
	onOutside Signal
	history   history
	size      sizeGuard
	lastTyped time.Time
	listeners Listeners[Event]
	pending   Signal
}

// New returns a document with no history.
func New(p *content.Project) *Document {
	d := &Document{}
	d.Open(p)
	return d
}

// Project is the project as it stands.
func (d *Document) Project() *content.Project { return d.project }

// Saved is the project as its file last had it or, with no file, as it was opened.
func (d *Document) Saved() *content.Project { return d.saved }

// OnSaved calls changed when the file has been written or read again, until cancel is called.
func (d *Document) OnSaved(changed func()) (cancel func()) { return d.onSaved.Add(changed) }

func (d *Document) setSaved(p *content.Project) {
	d.saved = p
	d.onSaved.Tell()
}

// Open replaces the project and forgets the history.
func (d *Document) Open(p *content.Project) {
	d.project, d.saved, d.size = p, p, sizeGuard{}
	d.history.clear()
	d.listeners.Tell(Event{Opened: true})
}

// Subscribe calls changed after every change, until cancel is called.
func (d *Document) Subscribe(changed func(Event)) (cancel func()) { return d.listeners.Add(changed) }

// OnCommit registers an editor that holds input back, such as an entry with
// focus, so that [Document.Commit] can have it make its edit.
func (d *Document) OnCommit(commit func()) (cancel func()) { return d.pending.Add(commit) }

// Scope returns a function that cancels every Subscribe, OnSaved and OnCommit made
// since, for when a whole set of widgets is thrown away.
func (d *Document) Scope() (end func()) {
	listeners, onSaved, pending := d.listeners, d.onSaved, d.pending
	return func() { d.listeners, d.onSaved, d.pending = listeners, onSaved, pending }
}

// Commit turns all held-back input into edits. Saving, playing and undoing start with it.
func (d *Document) Commit() {
	d.pending.Tell()
	d.Seal()
}

// Do makes one undo step out of all that build changes. On an error nothing
// changes. The label completes "Undo …".
func (d *Document) Do(label locale.Message, build func(*content.Change)) error {
	return d.DoMerged("", label, build)
}

// DoMerged is Do for a drag: it joins the step before if that has the same
// gesture, any name for what is being dragged, until [Document.Seal].
func (d *Document) DoMerged(gesture string, label locale.Message, build func(*content.Change)) error {
	change := d.project.Change()
	build(change)
	edited, edits, err := change.Result()
	if err != nil || len(edits) == 0 {
		return err
	}
	if err := d.size.check(edited, edits); err != nil {
		return err
	}
	d.project = edited
	d.history.record(gesture, label, edits)
	d.listeners.Tell(Event{Edits: edits})
	return nil
}

// Merge takes in, as one undo step, what another version has changed since a base, which may be nil.
func (d *Document) Merge(label locale.Message, base, theirs *content.Project) (merge.Result, error) {
	d.Commit()
	merged, err := merge.Merge(base, d.project, theirs)
	if err != nil {
		return merged, err
	}
	return merged, d.Do(label, func(c *content.Change) { c.Become(merged.Project) })
}

// DoTyped is DoMerged for typing into the field at a path: a pause also ends the step.
func (d *Document) DoTyped(field content.Path, label locale.Message, build func(*content.Change)) error {
	if time.Since(d.lastTyped) > typingPause {
		d.Seal()
	}
	d.lastTyped = time.Now()
	return d.DoMerged("typing "+string(field), label, build)
}

// Seal ends the present drag or burst of typing.
func (d *Document) Seal() { d.history.gesture = "" }

// Abandon takes back the step of a gesture that is still going on, and leaves nothing of it to redo.
func (d *Document) Abandon(gesture string) error {
	if d.history.gesture != gesture {
		return nil
	}
	d.Seal()
	return d.moveStep(&d.history.done, new([]step), backwards)
}

// UndoLabel names the step that Undo would take back, if there is one.
func (d *Document) UndoLabel() (locale.Message, bool) { return topLabel(d.history.done) }

// RedoLabel names the step that Redo would make again, if there is one.
func (d *Document) RedoLabel() (locale.Message, bool) { return topLabel(d.history.undone) }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() error {
	d.Commit()
	return d.moveStep(&d.history.done, &d.history.undone, backwards)
}

// Redo makes the last undone step again, if there is one.
func (d *Document) Redo() error {
	d.Commit()
	return d.moveStep(&d.history.undone, &d.history.done, forwards)
}

// The ways in which a step is taken.
const backwards, forwards = true, false

func (d *Document) moveStep(from, to *[]step, back bool) error {
	if len(*from) == 0 {
		return nil
	}
	top := (*from)[len(*from)-1]
	if top.outside != nil {
		*from, *to = (*from)[:len(*from)-1], append(*to, top)
		if back {
			top.outside.Undo()
		} else {
			top.outside.Redo()
		}
		d.onOutside.Tell()
		return nil
	}
	edits := slices.Clone(top.edits)
	if back {
		edits = content.Inverse(top.edits)
	}
	edited, err := d.project.Apply(edits...)
	if err != nil {
		return err
	}
	d.project, *from, *to = edited, (*from)[:len(*from)-1], append(*to, top)
	d.size.grow(edits)
	d.listeners.Tell(Event{Edits: edits, FromHistory: true})
	return nil
}
