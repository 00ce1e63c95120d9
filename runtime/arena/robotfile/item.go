package robotfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const (
	// maxArchiveBytes bounds a .zip file, which is read whole.
	maxArchiveBytes = 256 << 20
	// deepestArchive is a student's archive in the course site's. It also ends one that holds itself.
	deepestArchive = 2
)

type (
	// reader returns a file's bytes, and refuses more than limit.
	reader func(limit int64) ([]byte, error)
	lister func() ([]item, error)
)

// item is a file, or a folder or archive, on disk or in an archive. One that can be neither read nor listed is special.
type item struct {
	name string
	read reader
	list lister
	// modified is zero if it is not known.
	modified time.Time
	// handIn is nil unless a course site has put its student into its name.
	handIn *handIn
}

func (it item) isFolder() bool { return it.list != nil && !isSystem(it.name) }

func isArchive(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// fileItem is a file that lies within so many archives.
func fileItem(name string, read reader, modified time.Time, depth int) item {
	if isArchive(name) && depth < deepestArchive {
		return item{name: name, list: inArchive(read, depth+1)}
	}
	return item{name: name, read: read, modified: modified}
}

func fileOnDisk(path string) reader {
	return func(limit int64) ([]byte, error) { return disk.Read(path, limit) }
}

func onDisk(folder string) lister {
	return func() ([]item, error) {
		entries, err := os.ReadDir(folder)
		var items []item
		for _, entry := range entries {
			path, name := filepath.Join(folder, entry.Name()), displayed(entry.Name())
			// A link that leads nowhere stays a file, which fails with its reason.
			switch target, err := os.Stat(path); {
			case entry.IsDir():
				items = append(items, item{name: name, list: onDisk(path)})
			case err == nil && !target.Mode().IsRegular():
				items = append(items, item{name: name})
			case err == nil:
				items = append(items, fileItem(name, fileOnDisk(path), target.ModTime(), 0))
			default:
				items = append(items, fileItem(name, fileOnDisk(path), time.Time{}, 0))
			}
		}
		return items, err
	}
}

// member is a file of an archive, with what is left of its path.
type member struct {
	path string
	file *zip.File
}

func inArchive(read reader, depth int) lister {
	return func() ([]item, error) {
		data, err := read(maxArchiveBytes)
		if err != nil {
			return nil, err
		}
		// Nothing is unpacked to disk, so no path in it can do harm.
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return nil, locale.M("arena.grade.bad-archive")
		}
		members := make([]member, len(archive.File))
		for i, name := range namesIn(archive.File) {
			members[i] = member{name, archive.File[i]}
		}
		return itemsOf(members, depth), nil
	}
}

func itemsOf(members []member, depth int) []item {
	var items []item
	folders := map[string][]member{}
	for _, m := range members {
		switch name, rest, nested := strings.Cut(strings.TrimLeft(m.path, "/"), "/"); {
		case nested:
			if folders[name] == nil {
				list := func() ([]item, error) { return itemsOf(folders[name], depth), nil }
				items = append(items, item{name: name, list: list})
			}
			folders[name] = append(folders[name], member{rest, m.file})
		case name != "":
			items = append(items, fileItem(name, m.read, m.modified(), depth))
		}
	}
	return items
}

// modified takes a time without a zone, which the zip package gives as UTC, to be local.
func (m member) modified() time.Time {
	t := m.file.Modified
	if t.Location() != time.UTC {
		return t
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.Local)
}

// read relies on the zip package to refuse more bytes than a file declares.
func (m member) read(limit int64) ([]byte, error) {
	if m.file.UncompressedSize64 > uint64(limit) { //nolint:gosec // A limit is positive.
		return nil, locale.M("disk.too-large", locale.Int("Limit", limit>>20))
	}
	var data []byte
	file, err := m.file.Open()
	if err == nil {
		data, err = io.ReadAll(file)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return nil, locale.M("arena.grade.bad-archive")
	}
	return data, nil
}
