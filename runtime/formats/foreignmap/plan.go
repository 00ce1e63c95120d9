package foreignmap

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// target is a level, and the map that it is to be.
type target struct {
	level *Level
	id    content.ID[content.Map]
	// old is nil for a new map.
	old *content.Map
	// base is the earlier import, if this one follows it.
	base  *content.MapSource
	parts []*part
}

// plan gives each level the map that came from it before. Of the rest the
// first is named after the file, and the others after that and themselves.
// No other map is replaced, unless the options name it or the file is its export.
func plan(p *content.Project, file *File, options Options) []*target {
	first := cmp.Or(content.ID[content.Map](options.ID), content.List[content.Map]{}.FreeID(Stem(file.Path)))
	targets, taken, g := make([]*target, len(file.Levels)), map[content.ID[content.Map]]bool{}, newGuesser(p)
	earlier := mapsFrom(p, file.Path)
	for i, level := range file.Levels {
		targets[i] = &target{level: level, parts: partsOf(level, g)}
		j := slices.IndexFunc(earlier, func(m *content.Map) bool {
			later := len(file.Levels) > 1 && strings.HasPrefix(string(m.ID), string(first)+"-")
			named := options.ID == "" || m.ID == first || later
			return named && !taken[m.ID] && m.Source.Level == level.Key
		})
		if j >= 0 {
			targets[i].id, taken[earlier[j].ID] = earlier[j].ID, true
		}
	}
	inUse := func(id string) bool {
		return taken[content.ID[content.Map](id)] || p.Maps.Find(content.ID[content.Map](id)) != nil
	}
	for i, t := range targets {
		switch {
		case t.id != "":
		case i > 0 || taken[first]:
			t.id = content.ID[content.Map](content.IDFrom(string(first)+"-"+t.level.Name, inUse))
		case options.ID != "" || isExportOf(t.level, string(first)):
			t.id = first
		default:
			t.id = content.ID[content.Map](content.IDFrom(string(first), inUse))
		}
		t.old, taken[t.id] = p.Maps.Find(t.id), true
		// Our own export holds all that the author had done, so it does not follow the import of another file.
		if t.old != nil && t.old.Source != nil && (t.level.Use == "" || t.old.Source.File == file.Path) {
			t.base = t.old.Source
		}
	}
	applyRules(targets, options.Rules)
	return targets
}

// isExportOf takes an export that does not name its map to be of the one that its file is named after.
func isExportOf(level *Level, id string) bool {
	return level.Use != "" && cmp.Or(level.ExportOf, id) == id
}

// mapsFrom lists the maps that were imported from a file where it is now, or else from where it was before.
// A level's key cannot tell alone: projects that are copied from one template share their keys.
func mapsFrom(p *content.Project, path string) []*content.Map {
	path = LDtkProjectOf(path)
	var here, elsewhere []*content.Map
	moved := map[string]bool{}
	for _, m := range p.Maps {
		if m.Source == nil || m.Source.File == "" {
			continue
		}
		was := LDtkProjectOf(Resolve(path, m.Source.File))
		switch {
		case Stem(was) != Stem(path):
		case filepath.Dir(was) == filepath.Dir(path):
			here = append(here, m)
		default:
			if _, known := moved[was]; !known {
				moved[was] = hasMoved(was, path)
			}
			if moved[was] {
				elsewhere = append(elsewhere, m)
			}
		}
	}
	if len(here) > 0 {
		return here
	}
	return elsewhere
}

// hasMoved reports whether a file is gone from where it was, or is there with the very same contents.
func hasMoved(was, now string) bool {
	info, err := os.Stat(was)
	if err != nil || !info.Mode().IsRegular() {
		return errors.Is(err, fs.ErrNotExist)
	}
	old, errOld := disk.Read(was, content.MaxBundleBytes)
	fresh, errFresh := disk.Read(now, content.MaxBundleBytes)
	return errOld == nil && errFresh == nil && bytes.Equal(old, fresh)
}
