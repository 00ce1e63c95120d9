package document

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// autosaveDelay is the longest that an edit waits to be copied for recovery.
const autosaveDelay = time.Second

// Each running editor has a folder of its own, and holds its lock. A folder
// whose lock is free was left by an editor that died.
const (
	lockName   = "lock"
	bundleName = "unsaved" + content.Extension
	originName = "origin.txt" // the path of the project's own file
)

// Recovery keeps a copy of unsaved edits, written off the UI thread.
type Recovery struct {
	root string

	mu      sync.Mutex // guards the next three
	wanted  snapshot
	waiting *time.Timer
	closed  bool

	writing sync.Mutex // guards the rest
	written snapshot
	failing bool
	folder  string
	lock    *flock.Flock
}

// snapshot is what the recovery folder should hold: nothing if project is nil.
type snapshot struct {
	project *content.Project
	file    string
}

// NewRecovery keeps its copies in a folder that all editors share.
func NewRecovery(root string) *Recovery { return &Recovery{root: root} }

// keep has a project copied soon. It calls failed, on another goroutine, when copying starts to fail.
func (r *Recovery) keep(p *content.Project, file string, failed func(error)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	if r.wanted = (snapshot{p, file}); r.waiting == nil {
		r.waiting = time.AfterFunc(autosaveDelay, func() {
			err := r.Flush()
			r.writing.Lock()
			first := err != nil && !r.failing
			r.failing = err != nil
			r.writing.Unlock()
			if first {
				failed(err)
			}
		})
	}
}

// drop removes the copy, since nothing is unsaved.
func (r *Recovery) drop() {
	r.mu.Lock()
	r.wanted = snapshot{}
	r.mu.Unlock()
	_ = r.Flush() // A copy that stays is only offered needlessly.
}

// Flush writes the copy now, if it is behind.
func (r *Recovery) Flush() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	wanted := r.wanted
	if r.waiting != nil {
		r.waiting.Stop()
		r.waiting = nil
	}
	r.mu.Unlock()
	if wanted == r.written {
		return nil
	}
	err := r.write(wanted)
	if err == nil {
		r.written = wanted
	}
	return err
}

func (r *Recovery) write(s snapshot) error {
	if s.project == nil {
		return os.Remove(filepath.Join(r.folder, bundleName))
	}
	if err := r.claimFolder(); err != nil {
		return err
	}
	data, err := s.project.Encode()
	if err == nil && (r.written.project == nil || s.file != r.written.file) {
		err = disk.Write(filepath.Join(r.folder, originName), []byte(s.file))
	}
	if err != nil {
		return err
	}
	return disk.Write(filepath.Join(r.folder, bundleName), data)
}

func (r *Recovery) claimFolder() error {
	if r.lock != nil {
		return nil
	}
	if err := os.MkdirAll(r.root, 0o700); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(r.root, "")
	if err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, lockName))
	if err := lock.Lock(); err != nil {
		return err
	}
	r.folder, r.lock = folder, lock
	return nil
}

func (r *Recovery) close() error {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.drop()
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.lock == nil {
		return nil
	}
	return errors.Join(r.lock.Unlock(), os.RemoveAll(r.folder))
}

// Leftover is unsaved work from an editor that died.
type Leftover struct {
	// File is where the project was saved, or empty if it was untitled.
	File string
	// Time is when the last edit was copied.
	Time time.Time

	folder string
}

func (l Leftover) bundle() string { return filepath.Join(l.folder, bundleName) }

// Outdated reports whether the project's file was written after the copy.
func (l Leftover) Outdated() bool {
	info, err := os.Stat(l.File)
	return err == nil && info.ModTime().After(l.Time)
}

// Discard deletes the copy.
func (l Leftover) Discard() error { return os.RemoveAll(l.folder) }

// Leftovers lists the work that can be recovered, the latest first.
func (r *Recovery) Leftovers() []Leftover {
	folders, _ := os.ReadDir(r.root) // There is none before the first autosave.
	var found []Leftover
	for _, folder := range folders {
		left := Leftover{folder: filepath.Join(r.root, folder.Name())}
		lock := flock.New(filepath.Join(left.folder, lockName), flock.SetFlag(os.O_RDWR))
		if free, err := lock.TryLock(); err != nil || !free || lock.Unlock() != nil {
			continue
		}
		info, err := os.Stat(left.bundle())
		if err != nil {
			_ = left.Discard() // It holds no work, and is tried again next time.
			continue
		}
		origin, _ := os.ReadFile(filepath.Join(left.folder, originName)) // Without it the work is untitled.
		left.File, left.Time = string(origin), info.ModTime()
		found = append(found, left)
	}
	slices.SortFunc(found, func(a, b Leftover) int { return b.Time.Compare(a.Time) })
	return found
}
