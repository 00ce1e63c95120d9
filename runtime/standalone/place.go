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

func topLevel(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// OwnFolder is where a game goes when an author picks a folder: that one, or one inside it if it holds other things.
func OwnFolder(picked, title string) string {
	if entries, _ := os.ReadDir(picked); len(entries) == 0 || exists(picked, recordName) {
		return picked
	}
	return filepath.Join(picked, fileName(title))
}

// place puts all the files in a folder, or none of them. Their paths start from the folder, and have slashes.
func place(ctx context.Context, folder string, files []disk.File) error {
	return withFolders([]string{folder}, func() error {
		// Exports for several systems may run at once, and share the record.
		return disk.Locked(ctx, folder, func() error { return replaceOwn(folder, files) })
	})
}

// withFolders makes some folders for a piece of work. If that fails, it takes away those that were not there.
func withFolders(folders []string, work func() error) (err error) {
	var made []string
	for _, folder := range folders {
		made = append(missingFolders(folder), made...)
		if cause := os.MkdirAll(folder, 0o777); cause != nil {
			err = disk.Error(folder, cause)
		}
	}
	if err == nil {
		err = work()
	}
	if err != nil {
		for _, empty := range made {
			_ = os.Remove(empty) // It may never have been made.
		}
	}
	return err
}

// missingFolders lists a folder and those above it that do not exist, the deepest first.
func missingFolders(folder string) []string {
	if _, err := os.Stat(folder); err == nil || filepath.Dir(folder) == folder {
		return nil
	}
	return append([]string{folder}, missingFolders(filepath.Dir(folder))...)
}

// replaceOwn writes the files and their record, unless one would replace a file that no export wrote.
func replaceOwn(folder string, files []disk.File) error {
	written, recordPath := record{}, filepath.Join(folder, recordName)
	if data, err := os.ReadFile(recordPath); err == nil && json.Unmarshal(data, &written) != nil {
		return locale.At(recordPath, locale.M("standalone.not-ours"))
	}
	var tops, folders []string
	for _, f := range files {
		tops = append(tops, topLevel(f.Path))
	}
	for _, top := range slices.Compact(tops) {
		if err := written.owns(folder, top); err != nil {
			return err
		}
	}
	for i, f := range files {
		written[f.Path], files[i].Path = checksum(f.Data), filepath.Join(folder, f.Path)
		folders = append(folders, filepath.Dir(files[i].Path))
	}
	data, err := json.Marshal(written, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return withFolders(folders, func() error { return disk.WriteAll(append(files, disk.File{Path: recordPath, Data: data})...) })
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
