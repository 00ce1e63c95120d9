package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"playbench/runtime/locale"
)

// File is a file to be written.
type File struct {
	Path string
	Data []byte
	// Program has the file made executable.
	Program bool
	// like, if it is set, is the file whose permissions this one gets.
	like string
}

// Write replaces a file all at once, or leaves it as it was. It writes through
// a symbolic link, and refuses a file that is marked read-only. A file keeps
// its permissions, and a new one gets what the umask allows.
//
// It replaces whatever is there, so a path that the user chose goes through [Kind.Write].
func Write(path string, data []byte) error { return WriteAll(File{Path: path, Data: data}) }

// WriteAll is [Write] for files that belong together: it replaces all of them or none.
func WriteAll(files ...File) error {
	var ready []*staged
	defer func() {
		for _, s := range ready {
			_ = os.Remove(s.temporary) // It is gone if it was put in place.
		}
	}()
	for i, file := range files {
		s, err := stage(file)
		if err != nil {
			return err
		}
		ready = append(ready, s)
		if s.existed && i < len(files)-1 {
			s.before, err = os.ReadFile(s.target)
			if err != nil {
				return Error(file.Path, err)
			}
		}
	}
	for i, s := range ready {
		// On Windows this tries again for a moment, while a virus scanner or a sync client holds the file.
		if err := robustio.Rename(s.temporary, s.target); err != nil {
			for _, done := range slices.Backward(ready[:i]) {
				err = errors.Join(err, done.undo())
			}
			return errNotWritten(files[i].Path, err)
		}
	}
	return nil
}

// staged is a file that is whole on the disk, under a temporary name beside its target.
type staged struct {
	temporary, target string
	existed           bool
	before            []byte
}

func (s *staged) undo() error {
	if s.existed {
		return Write(s.target, s.before)
	}
	return os.Remove(s.target)
}

func stage(file File) (*staged, error) {
	target := resolve(file.Path)
	old, err := replaceable(file.Path)
	if err != nil {
		return nil, err
	}
	s := &staged{temporary: filepath.Join(filepath.Dir(target), ".playbench-"+rand.Text()), target: target, existed: old != nil}
	if file.like != "" {
		old, err = os.Stat(file.like)
		if err != nil {
			return nil, Error(file.like, err)
		}
	}
	if err := create(s.temporary, file, old); err != nil {
		_ = os.Remove(s.temporary) // It may never have been made.
		return nil, errNotWritten(file.Path, err)
	}
	return s, nil
}

// resolve follows symbolic links, unless the file is new.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// replaceable describes the file at a path, or says why none can be written there. Both are nil for a new file.
func replaceable(path string) (fs.FileInfo, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, Error(filepath.Dir(path), err)
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, Error(path, err)
	case !old.Mode().IsRegular():
		return nil, locale.At(path, locale.M("disk.not-a-file"))
	case old.Mode().Perm()&0o200 == 0:
		return nil, locale.At(path, locale.M("disk.read-only"))
	}
	return old, nil
}

// create makes a file with the permissions of another, or with the usual ones if like is nil.
func create(path string, from File, like fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if from.Program {
		mode, like = 0o777, nil
	} else if like != nil {
		mode = like.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if like != nil {
		_ = file.Chmod(mode) // This gives back what the umask took. Some drives have no modes.
	}
	_, err = file.Write(from.Data)
	return errors.Join(err, file.Sync(), file.Close())
}

func errNotWritten(path string, cause error) error {
	if failure, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failure.Err // The temporary name would only confuse.
	} else if failure, ok := errors.AsType[*os.LinkError](cause); ok {
		cause = failure.Err
	}
	return locale.At(path, locale.M("disk.not-written", locale.Cause("Cause", cause)))
}
