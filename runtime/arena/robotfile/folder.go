package robotfile

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"playbench/internal/runtime/disk"
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Submission is one robot that was handed in, or a student's folder that has none. Its
// code is read only when it is needed, so that a large class takes no more memory than a small one.
type Submission struct {
	// File is its path within the folder, with slashes, and tells it from every other. The path
	// leads into archives, and ends in #ID for one of several robots in a project.
	File string `json:"file"`
	// Name is that path without the extension, and without what a course site adds.
	Name string `json:"name"`
	// Missing is set for a student's folder with no robot.
	Missing bool `json:"missing,omitzero"`
	// Among is how many robots its student handed in, if that is more than one.
	Among int `json:"among,omitzero"`

	code func() (string, error)
}

// Entrant reads a submission that [Scan] returned.
func (s Submission) Entrant() (arena.Entrant, error) {
	source, err := s.code()
	return arena.Entrant{Name: s.Name, File: s.File, Source: source}, err
}

// Skipped is something in a folder that is not a submission.
type Skipped struct {
	File   string         `json:"file"`
	Reason locale.Message `json:"reason"`
}

// Folder is what a folder of submissions holds, in the order of their paths.
type Folder struct {
	Submissions []Submission
	Skipped     []Skipped
}

// Scan lists everything under a folder or in a .zip file. It is an error if there is no robot.
func Scan(root string) (Folder, error) {
	list := onDisk(root)
	if info, err := os.Stat(root); err == nil && info.Mode().IsRegular() && isArchive(root) {
		list = inArchive(fileOnDisk(root), 1)
	}
	items, err := list()
	if err != nil {
		return Folder{}, disk.Error(root, err)
	}
	folder := scan("", items)
	if folder.robots() == 0 {
		return Folder{}, locale.At(root, locale.M("arena.grade.empty"))
	}
	folder.name()
	return folder, nil
}

func (f *Folder) robots() int {
	count := 0
	for _, s := range f.Submissions {
		if !s.Missing {
			count++
		}
	}
	return count
}

func (f *Folder) skip(file string, reason locale.Message) {
	f.Skipped = append(f.Skipped, Skipped{file, reason})
}

func scan(within string, items []item) Folder {
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	parts, folders, single := make([]Folder, len(items)), 0, 0
	for i, it := range items {
		if parts[i] = scanItem(path.Join(within, it.name), it); it.isFolder() {
			if folders++; parts[i].robots() == 1 {
				single++
			}
		}
	}
	// Where most folders hold one robot, each is a student's.
	students := single > 1 && 2*single > folders
	var all Folder
	for i, it := range items {
		if it.isFolder() && (students || courseSite.MatchString(it.name)) {
			parts[i].asStudent(path.Join(within, it.name))
		}
		all.Submissions, all.Skipped = append(all.Submissions, parts[i].Submissions...), append(all.Skipped, parts[i].Skipped...)
	}
	return all
}

func scanItem(file string, it item) (found Folder) {
	switch {
	case isSystem(it.name):
		found.skip(file, locale.M("arena.skip.system"))
	case it.list != nil:
		items, err := it.list()
		if err == nil {
			return scan(file, items)
		}
		found.Submissions = []Submission{{File: file, code: failing(disk.Error(file, err))}}
	case it.read == nil:
		found.skip(file, locale.M("arena.skip.special"))
	default:
		if found.Submissions = robotsIn(file, it.read); found.Submissions == nil {
			found.skip(file, locale.M("arena.skip.not-js"))
		}
	}
	return found
}

func isSystem(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasSuffix(name, content.Extension+disk.BackupSuffix) ||
		slices.Contains([]string{".git", ".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini", "node_modules"}, name)
}

// asStudent gives a folder with no robot a row, and tells each of several robots of the others.
func (f *Folder) asStudent(folder string) {
	count := f.robots()
	if count > 1 {
		for i := range f.Submissions {
			f.Submissions[i].Among = count
		}
	}
	if len(f.Submissions) > 0 {
		return
	}
	why := locale.M("arena.grade.nothing")
	if i := slices.IndexFunc(f.Skipped, func(s Skipped) bool { return !isSystem(path.Base(s.File)) }); i >= 0 {
		why = locale.M("arena.grade.no-robot", locale.String("File", path.Base(f.Skipped[i].File)))
	}
	f.Submissions = []Submission{{File: folder, Missing: true, code: failing(why)}}
}

func failing(err error) func() (string, error) { return func() (string, error) { return "", err } }

var (
	// courseSite is what Moodle, and the sites built on it, add to the name of a student's folder.
	courseSite = regexp.MustCompile(`_assignsubmission_[a-z]+_?`)
	extension  = regexp.MustCompile(`(?i)(\.js|\.txt|\.playbench|\.json|\.zip)+(/|#|$)`)
)

// name leaves out the folders that all have in common, and keeps the whole path where two would be alike.
func (f *Folder) name() {
	shared := f.sharedFolders()
	uses := map[string]int{}
	for i := range f.Submissions {
		s := &f.Submissions[i]
		name := strings.TrimPrefix(s.File, shared)
		if at := courseSite.FindStringIndex(name); at != nil && s.Among == 0 && (s.Missing || strings.HasPrefix(name[at[1]:], "/")) {
			name = name[:at[0]]
		}
		s.Name = extension.ReplaceAllString(courseSite.ReplaceAllString(name, ""), "$2")
		uses[s.Name]++
	}
	for i := range f.Submissions {
		if s := &f.Submissions[i]; uses[s.Name] > 1 || s.Name == "" {
			s.Name = strings.TrimPrefix(s.File, shared)
		}
	}
}

// sharedFolders is the start of every path, up to a slash. It never takes in a student's folder.
func (f *Folder) sharedFolders() (shared string) {
	for folder := range strings.SplitAfterSeq(f.Submissions[0].File, "/") {
		if len(f.Submissions) == 1 || courseSite.MatchString(folder) ||
			slices.ContainsFunc(f.Submissions, func(s Submission) bool { return s.File == shared+folder || !strings.HasPrefix(s.File, shared+folder) }) {
			break
		}
		shared += folder
	}
	return shared
}
