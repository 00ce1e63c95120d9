// Package disk reads and writes an author's files so that none is left half written.
// Its errors name the file.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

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
