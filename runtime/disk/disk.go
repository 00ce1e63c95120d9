// Package disk reads and writes an author's files so that none is left half written.
// Its errors name the file.
package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// BackupSuffix is added to a project's file name for its previous version.
const BackupSuffix = ".bak"

// Read returns a file's bytes, and refuses a file of more than limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Error(path, err)
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, Error(path, err)
	}
	if int64(len(data)) > limit {
		return nil, locale.At(path, locale.M("disk.too-large", locale.String("Limit", content.Decimal(limit*1000>>20).String())))
	}
	return data, nil
}

// Write replaces a file all at once, or leaves it as it was. It writes through
// a symbolic link, and refuses a file that is marked read-only.
func Write(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path // A new file.
	}
	if _, err := os.Stat(filepath.Dir(target)); err != nil {
		return Error(filepath.Dir(target), err)
	}
	old, err := os.Stat(target)
	if err == nil && !old.Mode().IsRegular() {
		return locale.At(path, locale.M("disk.not-a-file"))
	}
	if err == nil && old.Mode().Perm()&0o200 == 0 {
		return locale.At(path, locale.M("disk.read-only"))
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		return locale.At(path, locale.M("disk.not-written", locale.Cause("Cause", err)))
	}
	if old == nil {
		// The temporary file was private. Some drives have no modes, and the data is safe either way.
		_ = os.Chmod(target, 0o644)
	}
	return nil
}

// Error words a failure of the file system at a path.
func Error(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return locale.At(path, locale.M("disk.missing"))
	}
	if errors.Is(err, fs.ErrPermission) {
		return locale.At(path, locale.M("disk.denied"))
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return locale.At(path, err)
}

// ReadProject opens a bundle, and returns its bytes too.
func ReadProject(path string) (*content.Project, []byte, error) {
	data, err := Read(path, content.MaxBundleBytes)
	if err != nil {
		return nil, nil, err
	}
	p, err := content.Decode(data)
	if err != nil {
		return nil, data, locale.At(path, err)
	}
	return p, data, nil
}

// WriteProject saves a bundle, and keeps the version that it replaces beside it.
func WriteProject(path string, p *content.Project) ([]byte, error) {
	data, err := p.Encode()
	if err != nil {
		return nil, locale.At(path, err)
	}
	return data, WriteKeeping(path, data)
}

// WriteKeeping is Write, but keeps the version that it replaces under [BackupSuffix].
func WriteKeeping(path string, data []byte) error {
	previous, readErr := Read(path, content.MaxBundleBytes)
	if readErr == nil && bytes.Equal(previous, data) {
		return nil
	}
	if readErr == nil {
		if err := Write(path+BackupSuffix, previous); err != nil {
			return err
		}
	}
	return Write(path, data)
}
