package robotfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/internal/runtime/disk"
	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// Submission is one .js file in a folder. Its code is read only when it is
// needed, so that a large class takes no more memory than a small one.
type Submission struct {
	// File is its path within the folder, with slashes, and Name is that without .js.
	File, Name string
	Path       string
}

// Entrant reads the submission.
func (s Submission) Entrant() (arena.Entrant, error) {
	source, err := Read(s.Path)
	return arena.Entrant{Name: s.Name, File: s.File, Source: source}, err
}

// Skipped is something in a folder that is not a submission.
type Skipped struct {
	File   string
	Reason locale.Message
}

// Folder is what a folder of submissions holds, in the order of their paths.
type Folder struct {
	Submissions []Submission
	Skipped     []Skipped
}

// Scan lists everything under a folder.
func Scan(path string) (Folder, error) {
	var folder Folder
	if err := folder.scan(path, ""); err != nil {
		return Folder{}, disk.Error(path, err)
	}
	return folder, nil
}

func (f *Folder) scan(root, within string) error {
	entries, err := os.ReadDir(filepath.Join(root, within))
	// A Mac spells Hangul names letter by letter, which would put them before all the others.
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return strings.Compare(displayed(a.Name()), displayed(b.Name())) })
	for _, entry := range entries {
		relative := filepath.Join(within, entry.Name())
		path, file := filepath.Join(root, relative), displayed(relative)
		skip := func(reason locale.Message) { f.Skipped = append(f.Skipped, Skipped{file, reason}) }
		// A link that leads nowhere stays a submission, which fails with its reason.
		target, statErr := os.Stat(path)
		switch name := entry.Name(); {
		case name == ".git" || name == "__MACOSX" || strings.HasPrefix(name, "._"):
			skip(locale.M("arena.skip.system"))
		case entry.IsDir():
			if err := f.scan(root, relative); err != nil {
				skip(locale.M("arena.skip.unreadable", locale.Cause("Cause", disk.Error(file, err))))
			}
		case statErr == nil && !target.Mode().IsRegular():
			skip(locale.M("arena.skip.special"))
		case !Is(name):
			skip(locale.M("arena.skip.not-js"))
		default:
			f.Submissions = append(f.Submissions, Submission{File: file, Name: withoutExtension(file), Path: path})
		}
	}
	return err
}
