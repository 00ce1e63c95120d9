package importer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// candidate is what an import needs to know of an entry, to tell whether it came from the same file.
type candidate struct {
	id string
	// sources are the files that the entry is known to be a copy of. Any may be empty.
	sources []string
	// unchanged means that it holds just what the file does, and waiting that it holds nothing until such a file comes.
	unchanged, waiting bool
}

// target picks the entry that the import replaces, or else the id of the one that it adds. It replaces only
// what the options name, what came from the same file, or what loses nothing. A name alone proves nothing.
func target[T any](j *job, entries content.List[T], describe func(*T) candidate) (content.ID[T], *T) {
	if id := content.ID[T](j.options.ID); id != "" {
		return id, entries.Find(id)
	}
	usual := j.usualID()
	var candidates []candidate
	for _, entry := range entries {
		// Of several copies of one file, that with the usual id comes first.
		if c := describe(entry); c.id == usual {
			candidates = slices.Insert(candidates, 0, c)
		} else {
			candidates = append(candidates, c)
		}
	}
	source := j.source()
	i := slices.IndexFunc(candidates, func(c candidate) bool {
		return slices.ContainsFunc(c.sources, func(known string) bool { return samePath(known, source) })
	})
	if i < 0 {
		i = slices.IndexFunc(candidates, func(c candidate) bool { return c.waiting || c.unchanged && j.mayBeSourceOf(c) })
	}
	if i >= 0 {
		id := content.ID[T](candidates[i].id)
		return id, entries.Find(id)
	}
	id := entries.FreeID(j.name())
	if string(id) != usual {
		j.warn("import.added-beside", locale.String("Taken", usual), locale.String("ID", string(id)))
	}
	return id, nil
}

// mayBeSourceOf reports whether an entry's file has moved to ours, or it has none on record and is named after ours.
func (j *job) mayBeSourceOf(c candidate) bool {
	if strings.Join(c.sources, "") == "" {
		return c.id == j.usualID()
	}
	return slices.ContainsFunc(c.sources, func(known string) bool {
		if !j.isNamedLike(known) || onNetwork(known) {
			return false
		}
		_, err := os.Stat(known)
		return errors.Is(err, fs.ErrNotExist)
	})
}

// isNamedLike reports whether a path, from any system, ends in the name of the job's file.
func (j *job) isNamedLike(path string) bool {
	return path[strings.LastIndexAny(path, `/\`)+1:] == filepath.Base(j.path)
}

// onNetwork holds of a path that is not even looked at, since that would tell a share's owner who has the project.
func onNetwork(path string) bool { return strings.HasPrefix(filepath.ToSlash(path), "//") }

// samePath sees through links to folders, and through letter case where the disk ignores it.
func samePath(known, source string) bool {
	if known == source {
		return true
	}
	if !strings.EqualFold(filepath.Base(known), filepath.Base(source)) || onNetwork(known) {
		return false
	}
	first, errFirst := os.Stat(known)
	second, errSecond := os.Stat(source)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// source is the job's file as an entry records it.
func (j *job) source() string {
	path := foreignmap.Absolute(j.path)
	if !utf8.ValidString(path) {
		return strconv.Quote(path) // A project holds only valid text.
	}
	return path
}

// usualID is the id that the file's name gives.
func (j *job) usualID() string { return content.IDFrom(j.name(), func(string) bool { return false }) }
