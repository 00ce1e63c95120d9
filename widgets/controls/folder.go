package controls

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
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
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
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

func hasExtension(name string, extensions []string) bool {
	ends := func(extension string) bool { return strings.HasSuffix(strings.ToLower(name), extension) }
	return len(extensions) == 0 || slices.ContainsFunc(extensions, ends)
}
