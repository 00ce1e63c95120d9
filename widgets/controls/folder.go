package controls

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

type entry struct {
	name   string
	folder bool
}

// listFolder lists the folders, then the files with one of the extensions, leaving out hidden ones.
func listFolder(folder string, extensions []string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(found, func(a, b os.DirEntry) int {
		return strings.Compare(strings.ToLower(composed(a.Name())), strings.ToLower(composed(b.Name())))
	})
	var folders, files []entry
	for _, f := range found {
		if strings.HasPrefix(f.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, f.Name())); err == nil && info.IsDir() {
			folders = append(folders, entry{f.Name(), true})
		} else if hasExtension(f.Name(), extensions) {
			files = append(files, entry{f.Name(), false})
		}
	}
	return append(folders, files...), nil
}

// composed joins into syllables the loose Hangul letters of a name that was made on a Mac.
func composed(name string) string { return norm.NFC.String(name) }

// onDisk spells a path as the disk does, which may be with loose letters where the author sees syllables.
func onDisk(path string) string {
	if _, err := os.Lstat(path); err == nil || filepath.Dir(path) == path {
		return path
	}
	folder, name := onDisk(filepath.Dir(path)), filepath.Base(path)
	found, _ := os.ReadDir(folder) // In a folder that cannot be listed, the name stays as it is.
	if i := slices.IndexFunc(found, func(f os.DirEntry) bool { return composed(f.Name()) == composed(name) }); i >= 0 {
		name = found[i].Name()
	}
	return filepath.Join(folder, name)
}

func hasExtension(name string, extensions []string) bool {
	ends := func(extension string) bool { return strings.HasSuffix(strings.ToLower(name), extension) }
	return len(extensions) == 0 || slices.ContainsFunc(extensions, ends)
}
