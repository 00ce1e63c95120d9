package document

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"playbench/editor/internal/background"
	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// ErrChangedOnDisk refuses to save over what another program has written.
var ErrChangedOnDisk = errors.New("the file was changed by another program")

// saveTimeout is how long a save, and so the window, waits for a command that is writing.
const saveTimeout = 10 * time.Second

// FileObserver hears, on the UI thread, what happens to a [File].
type FileObserver interface {
	// FileChanged follows a change of the path, or of whether edits are unsaved.
	FileChanged()
	// Reloaded follows the undoable reloading of a file that another program changed.
	Reloaded()
	// Merged follows the undoable merging of such a file with unsaved edits.
	Merged(clashes int)
	// Failed reports a failure that no action of the author's is waiting on.
	Failed(err error)
}

// File ties a document to the file that it is saved in, if it has one yet.
type File struct {
	doc      *Document
	observer FileObserver
	post     func(func())
	recovery *Recovery

	path         string
	onDisk       []byte // the file as last read or written
	saved        revision
	stopWatching func() // ends the watch on path
}

// unsaved is a revision that no document has.
const unsaved revision = -1

// NewFile starts with an untitled document. Post runs a function on the UI thread.
func NewFile(doc *Document, recovery *Recovery, observer FileObserver, post func(func())) *File {
	f := &File{doc: doc, observer: observer, post: post, recovery: recovery, stopWatching: func() {}}
	f.saved = doc.history.revision()
	doc.Subscribe(func(event Event) {
		if event.Opened {
			f.saved = doc.history.revision()
		}
		f.markSaved(f.saved)
	})
	doc.onOutside.Add(func() { f.observer.FileChanged() })
	return f
}

// Path is where the document is saved, or empty if it is untitled.
func (f *File) Path() string { return f.path }

// Unsaved reports whether the document differs from its file.
func (f *File) Unsaved() bool { return f.doc.history.revision() != f.saved }

// New replaces the document with an untitled project.
func (f *File) New(p *content.Project) {
	f.useFile("", nil)
	f.doc.Open(p)
}

// Open replaces the document with a file's project. On an error nothing changes.
func (f *File) Open(path string) error {
	p, data, err := disk.ReadProject(path)
	if err != nil {
		return err
	}
	f.useFile(path, data)
	f.doc.Open(p)
	return nil
}

// Save writes the document to its file. It returns [ErrChangedOnDisk] rather
// than overwrite a version that the author has not seen; [File.SaveAs] does overwrite.
func (f *File) Save() error {
	return f.write(f.path, func(present []byte) error {
		if present != nil && !bytes.Equal(present, f.onDisk) {
			return ErrChangedOnDisk
		}
		return nil
	})
}

// SaveAs writes the document to a path, which becomes its file. It replaces only
// a project. On an error the old file and the edits both stay.
func (f *File) SaveAs(path string) error {
	return f.write(path, func([]byte) error {
		if path == f.path {
			return nil // The document's own file is saved over even if it has been ruined.
		}
		return disk.Project().Check(path)
	})
}

// write saves the document, unless refuse objects to what is in the file at that moment.
func (f *File) write(path string, refuse func(present []byte) error) (err error) {
	f.doc.Commit()
	data := f.onDisk // An unedited file keeps its every byte, however it was laid out.
	if f.Unsaved() || data == nil {
		data, err = f.doc.Project().Encode()
		if err != nil {
			return locale.At(path, err)
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), saveTimeout)
	defer cancel()
	if err := disk.Update(ctx, path, func(present []byte) ([]byte, error) { return data, refuse(present) }); err != nil {
		return err
	}
	f.useFile(path, data)
	f.doc.setSaved(f.doc.Project())
	f.markSaved(f.doc.history.revision())
	return nil
}

// Reload takes what is in the file now, as one undoable step. Unsaved edits are merged with it.
func (f *File) Reload() error {
	p, data, err := disk.ReadProject(f.path)
	if err != nil {
		return err
	}
	f.doc.Commit()
	merged := merge.Result{Project: p}
	if f.Unsaved() {
		merged, err = f.doc.Merge(locale.M("file.undo.merge"), f.doc.Saved(), p)
	} else {
		err = f.replace(locale.M("file.undo.reload"), p)
	}
	if err != nil {
		return err
	}
	f.onDisk = data
	if merged.Project != p {
		f.doc.setSaved(p)
		f.markSaved(unsaved)
		f.observer.Merged(len(merged.Clashes))
		return nil
	}
	f.doc.setSaved(f.doc.Project()) // It is the same as p, and shares its memory with the history.
	f.markSaved(f.doc.history.revision())
	f.observer.Reloaded()
	return nil
}

// Recover opens what an editor left behind as unsaved edits to its file, merged with any later changes
// to that, so that undoing them shows the file. If the file does not open, they are untitled.
func (f *File) Recover(left Leftover) error {
	p, _, err := disk.ReadProject(left.bundle())
	if err != nil {
		return err
	}
	if left.File == "" || f.Open(left.File) != nil {
		f.New(p)
		f.markSaved(unsaved)
	} else if err := f.recoverOver(left, p); err != nil {
		return err
	}
	if err := f.recovery.Flush(); err != nil {
		return err
	}
	return left.Discard()
}

// recoverOver lays recovered edits over the file that has just been opened.
func (f *File) recoverOver(left Leftover, recovered *content.Project) error {
	merged := merge.Result{Project: recovered}
	base, _, err := disk.ReadProject(left.base())
	if err != nil && left.Outdated() {
		base, err = nil, nil // An earlier release kept none. Whatever differs is then a clash.
	}
	if err == nil {
		merged, err = merge.Merge(base, recovered, f.doc.Project())
		if err != nil {
			merged.Project = recovered // The two are too large together. Undoing still shows the file.
		}
	}
	if err := f.replace(locale.M("file.undo.recover"), merged.Project); err != nil {
		return err
	}
	if merged.Project != recovered && f.Unsaved() {
		f.observer.Merged(len(merged.Clashes))
	}
	return nil
}

// Close stops watching the file, and drops the recovery copy: the author has saved or chosen not to.
func (f *File) Close() error {
	f.stopWatching()
	return f.recovery.close()
}

func (f *File) replace(label locale.Message, p *content.Project) error {
	f.doc.Commit()
	return f.doc.Do(label, func(c *content.Change) { c.Become(p) })
}

// markSaved records which revision the file holds, and keeps a recovery copy while the document is at another.
func (f *File) markSaved(saved revision) {
	f.saved = saved
	if f.Unsaved() {
		f.recovery.keep(snapshot{f.doc.Project(), f.doc.Saved(), f.path}, func(err error) {
			f.observer.Failed(locale.M("file.no-recovery", locale.Cause("Cause", err)))
		})
	} else {
		f.recovery.drop()
	}
	f.observer.FileChanged()
}

// useFile makes path the document's file.
func (f *File) useFile(path string, data []byte) {
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		path = absolute
	}
	f.onDisk = data
	if path == f.path {
		return
	}
	f.stopWatching()
	f.path, f.stopWatching = path, func() {}
	if path == "" {
		return
	}
	var failures map[string]error
	f.stopWatching, failures = background.WatchFiles([]string{path}, func(string) { f.post(f.follow) })
	if err := failures[path]; err != nil {
		f.observer.Failed(locale.M("file.not-watched", locale.Cause("Cause", err)))
	}
}

// follow reacts to a change in the file, which may be our own saving.
func (f *File) follow() {
	if f.path == "" {
		return
	}
	if _, err := os.Stat(f.path); err != nil {
		f.markSaved(unsaved) // The document is the only copy now.
		f.observer.Failed(disk.Error(f.path, err))
		return
	}
	if data, err := disk.Read(f.path, content.MaxBundleBytes); err == nil && bytes.Equal(data, f.onDisk) {
		return
	}
	if err := f.Reload(); err != nil {
		f.markSaved(unsaved)
		f.observer.Failed(locale.M("file.not-reloaded", locale.Cause("Cause", err)))
	}
}
