package document

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"playbench/editor/internal/background"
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
	baseName   = "saved.json" // what that file held, for merging if it changes
)

// Recovery keeps a copy of unsaved edits, written off the UI thread.
type Recovery struct {
	root    string
	job     *background.Job
	wanted  snapshot
	closed  bool
	failing bool

	// The rest belongs to the job while it runs.
	due     time.Time // zero while the copy is up to date
	written snapshot
	folder  string
	lock    *flock.Flock
}

// snapshot is what the recovery folder should hold: nothing if project is nil.
type snapshot struct {
	project, saved *content.Project
	file           string
}

// NewRecovery keeps its copies in a folder that all editors share. Post runs a function on the UI thread.
func NewRecovery(root string, post func(func())) *Recovery {
	return &Recovery{root: root, job: background.NewJob(post)}
}

// keep has a project copied soon. It calls failed when copying starts to fail.
func (r *Recovery) keep(wanted snapshot, failed func(error)) {
	if r.closed {
		return
	}
	r.wanted = wanted
	r.job.Start(func(ctx context.Context) error {
		r.due = cmp.Or(r.due, time.Now().Add(autosaveDelay))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Until(r.due)):
			return r.update(wanted)
		}
	}, func(err error) {
		if err != nil && !r.failing {
			failed(err)
		}
		r.failing = err != nil
	})
}

// drop removes the copy, since nothing is unsaved.
func (r *Recovery) drop() {
	r.wanted = snapshot{}
	_ = r.Flush() // A copy that stays is only offered needlessly.
}

// Flush writes the copy now, if it is behind.
func (r *Recovery) Flush() error {
	r.job.StopAndWait()
	return r.update(r.wanted)
}

func (r *Recovery) update(wanted snapshot) error {
	r.due = time.Time{}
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
	files := []disk.File{{Path: filepath.Join(r.folder, bundleName), Data: data}}
	if s.file != "" && (s.saved != r.written.saved || s.file != r.written.file) {
		base, err := s.saved.Encode()
		if err != nil {
			return err
		}
		files = append(files, disk.File{Path: filepath.Join(r.folder, baseName), Data: base})
	}
	return disk.WriteAll(files...)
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
	r.closed = true
	r.drop()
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

func (l Leftover) base() string { return filepath.Join(l.folder, baseName) }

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
		if free, err := lock.TryLock(); err != nil || !free {
			continue
		}
		if err := lock.Unlock(); err != nil {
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
