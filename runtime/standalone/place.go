package standalone

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// recordName is the file that lists what exports have written in a folder.
const recordName = ".playbench-export.json"

// record holds the SHA-256 of each exported file, by its path.
type record map[string]string

// file is a file of a game. Its path is in the export's folder, with slashes.
type file struct {
	path    string
	data    []byte
	program bool
}

func topLevel(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// place puts all the files in a folder, or none of them.
func place(ctx context.Context, folder string, files []file) error {
	made := missingFolders(folder)
	err := os.MkdirAll(folder, 0o777)
	if err != nil {
		err = disk.Error(folder, err)
	} else {
		// Exports for several systems may run at once, and share the record.
		err = disk.Locked(ctx, folder, func() error { return replaceOwn(folder, files) })
	}
	if err != nil {
		for _, empty := range made {
			_ = os.Remove(empty) // It may never have been made.
		}
	}
	return err
}

// replaceOwn writes the files and their record, unless one would replace a file that no export wrote.
func replaceOwn(folder string, files []file) error {
	written := record{}
	if data, err := os.ReadFile(filepath.Join(folder, recordName)); err == nil && json.Unmarshal(data, &written) != nil {
		return locale.At(filepath.Join(folder, recordName), locale.M("standalone.not-ours"))
	}
	var tops []string
	for _, f := range files {
		if top := topLevel(f.path); !slices.Contains(tops, top) {
			if err := written.owns(folder, top); err != nil {
				return err
			}
			tops = append(tops, top)
		}
	}
	for _, f := range files {
		written[f.path] = checksum(f.data)
	}
	data, err := json.Marshal(written, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	if err := swapIn(folder, append(files, file{path: recordName, data: data}), append(tops, recordName)); err != nil {
		return disk.Error(folder, err)
	}
	return nil
}

// missingFolders lists a folder and those above it that do not exist, the deepest first.
func missingFolders(folder string) []string {
	if _, err := os.Stat(folder); err == nil || filepath.Dir(folder) == folder {
		return nil
	}
	return append([]string{folder}, missingFolders(filepath.Dir(folder))...)
}

// owns refuses a file or folder unless every file in it is as an export wrote it.
func (r record) owns(folder, top string) error {
	if _, err := os.Lstat(filepath.Join(folder, top)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return fs.WalkDir(os.DirFS(folder), top, func(path string, entry fs.DirEntry, err error) error {
		whole := filepath.Join(folder, path)
		if err != nil {
			return disk.Error(whole, err)
		}
		if entry.IsDir() {
			return nil
		}
		if r[path] != "" {
			if data, err := disk.Read(whole, largestPlayer); err != nil || checksum(data) == r[path] {
				return err
			}
		}
		return locale.At(whole, locale.M("standalone.not-ours"))
	})
}

// swapIn writes the files aside, then renames each top-level entry into place, and back on a failure.
func swapIn(folder string, files []file, tops []string) (err error) {
	aside, err := os.MkdirTemp(folder, ".exporting-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(aside)) }()
	for _, f := range files {
		path, mode := filepath.Join(aside, "new", f.path), fs.FileMode(0o666)
		if f.program {
			mode = 0o777
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, f.data, mode)); err != nil {
			return err
		}
	}
	var moves [][2]string
	for i, top := range tops {
		if _, err := os.Lstat(filepath.Join(folder, top)); err == nil {
			moves = append(moves, [2]string{filepath.Join(folder, top), filepath.Join(aside, fmt.Sprint("old", i))})
		}
		moves = append(moves, [2]string{filepath.Join(aside, "new", top), filepath.Join(folder, top)})
	}
	for i, move := range moves {
		if err = os.Rename(move[0], move[1]); err != nil {
			for _, done := range slices.Backward(moves[:i]) {
				err = errors.Join(err, os.Rename(done[1], done[0]))
			}
			return err
		}
	}
	return nil
}
