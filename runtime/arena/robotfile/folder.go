package robotfile

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// Origin says whose a submission is and where it was found.
type Origin struct {
	// File is its path within the folder, with slashes, and tells it from every other. The path
	// leads into archives, and ends in #ID for one of several robots in a project.
	File string `json:"file"`
	// Name is that path without the extension, and without what a course site adds.
	Name string `json:"name"`
	// Missing is set for a student who handed in no robot.
	Missing bool `json:"missing,omitzero"`
	// Among is how many robots its student handed in, if that is more than one.
	Among int `json:"among,omitzero"`
	// Owner is the name of the student's folder, if it has several robots.
	Owner string `json:"owner,omitzero"`
	// When is the course site's time for it, or else the time at which Hand in was pressed, or else the file's own.
	When time.Time `json:"when,omitzero"`
	// Late is set if a course site says whether it was late, and not when it came.
	Late *bool `json:"late,omitzero"`
	// Signed is who the file says that it is from.
	Signed Signature `json:"signed,omitzero"`
}

// Submission is one robot that was handed in, or a student who has none. Its code is read only
// when it is needed, so it holds on to the archive that it lies in. What is kept is its Origin.
type Submission struct {
	Origin
	// Answers is all the work in a hand-in for a course. Its code is then that of the last.
	Answers []Answer
	code    func() (string, error)
}

// Signature is what a student typed when they handed in.
type Signature struct {
	Number string `json:"number,omitzero"`
	Name   string `json:"name,omitzero"`
}

// Answer is a student's robot for one task.
type Answer struct {
	Task content.ID[content.Task]
	// Exam is empty unless the task sets one.
	Exam  content.ID[content.Exam]
	Robot *content.Robot
}

// WithCode is a submission whose code is at hand.
func WithCode(origin Origin, source string) Submission {
	return Submission{Origin: origin, code: func() (string, error) { return source, nil }}
}

func unreadable(origin Origin, why error) Submission {
	return Submission{Origin: origin, code: failing(why)}
}

// ForExam narrows a hand-in for a course to its answer to an exam. With an empty id that is the last exam, if it has any.
func (s Submission) ForExam(exam content.ID[content.Exam]) Submission {
	for _, answer := range slices.Backward(s.Answers) {
		if answer.Exam != "" && cmp.Or(exam, answer.Exam) == answer.Exam {
			return WithCode(s.Origin, string(answer.Robot.Code()))
		}
	}
	if exam == "" || s.Answers == nil {
		return s
	}
	s.Missing = true
	return unreadable(s.Origin, locale.M("arena.grade.no-answer"))
}

// Entrant reads a submission that [Scan] returned.
func (s Submission) Entrant() (arena.Entrant, error) {
	if s.code == nil {
		s.code = failing(disk.Error(s.File, os.ErrNotExist))
	}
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
	info, err := os.Stat(root)
	if err == nil && info.Mode().IsRegular() && isArchive(root) {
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

func (f *Folder) add(other Folder) {
	f.Submissions, f.Skipped = append(f.Submissions, other.Submissions...), append(f.Skipped, other.Skipped...)
}

func scan(within string, items []item) (all Folder) {
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	findStudents(items)
	groups := groupsOf(within, items)
	// Where most hold one robot, each is a student's. Among loose files, a folder with several may be another class.
	inFolders := mostHoldOne(groups, func(g *group) bool { return g.first.isFolder() })
	anyHoldsOne := slices.ContainsFunc(groups, func(g *group) bool { return g.robots() == 1 })
	inClass := mostHoldOne(groups, (*group).mayBeWork) || within == "" && anyHoldsOne
	for _, g := range groups {
		switch {
		case g.fromCourseSite(), inFolders && g.first.isFolder(), inClass && g.mayBeWork() && g.robots() == 0:
			g.asStudent()
			g.nameAfterStudent()
		case g.robots() > 0 && !g.first.isFolder():
			g.dropMissing()
		}
		all.add(g.Folder)
	}
	return all
}

// receipt is the reason for skipping what a course site writes about an attempt.
const receipt locale.ID = "arena.skip.receipt"

func scanItem(file string, it item) (found Folder) {
	switch {
	case isSystem(it.name):
		found.skip(file, locale.M("arena.skip.system"))
	case it.handIn != nil && it.handIn.receipt:
		found.skip(file, locale.M(receipt))
	case it.list != nil:
		items, err := it.list()
		if err == nil {
			return scan(file, items)
		}
		found.Submissions = []Submission{unreadable(Origin{File: file}, disk.Error(file, err))}
	case it.read == nil:
		found.skip(file, locale.M("arena.skip.special"))
	default:
		found.Submissions = robotsIn(file, it.read)
		if found.Submissions == nil {
			found.skip(file, locale.M("arena.skip.not-js"))
		}
		for i, s := range found.Submissions {
			found.Submissions[i].When = cmp.Or(s.When, it.modified)
		}
	}
	return found
}

func isSystem(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasSuffix(name, content.Extension+disk.BackupSuffix) ||
		slices.Contains([]string{".git", ".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini", "node_modules"}, name)
}

func failing(err error) func() (string, error) { return func() (string, error) { return "", err } }

var (
	// courseSite is what Moodle, and the sites built on it, add to the name of a student's folder or file.
	courseSite = regexp.MustCompile(`_assignsubmission_[a-z]+_?/?`)
	extension  = regexp.MustCompile(`(?i)(\.js|\.txt|\.playbench|\.json|\.zip)+(/|#|$)`)
	// copyMark is what a browser or a file manager adds to a second file of one name.
	copyMark = regexp.MustCompile(`(?i)(\.playbench)?( ?\(\d{1,2}\)| - (copy|복사본)| (copy|복사본))+$`)
	// revisionMark is what a student adds to the name of a later version.
	revisionMark = regexp.MustCompile(
		`(?i)([^/]{2,}?)(([ _.(-]*(진짜|최종본?|수정본|재제출)|[ _.(-]+(수정|final|fixed|new|v\d))[ _]?\d?\)?)+( ?\(\d\d?\))?$`)
)

// name leaves out the folders that all have in common, and keeps the whole path where two would be alike.
func (f *Folder) name() {
	shared := f.sharedFolders()
	uses := map[string]int{}
	for i := range f.Submissions {
		s := &f.Submissions[i]
		name := strings.TrimPrefix(cmp.Or(s.Name, s.File), shared)
		if at := courseSite.FindStringIndex(name); at != nil && s.Among == 0 {
			name = name[:at[0]]
		}
		s.Name = extension.ReplaceAllString(courseSite.ReplaceAllString(name, "/"), "$2")
		s.Owner = strings.TrimPrefix(s.Owner, shared)
		uses[s.Name]++
	}
	f.countRepeats()
	for i := range f.Submissions {
		if s := &f.Submissions[i]; uses[s.Name] > 1 || s.Name == "" {
			s.Name = strings.TrimPrefix(s.File, shared)
		}
	}
}

// Student is the name that the files of one student have in common, such as kim for "kim (1)" and kim_최종.
func (o Origin) Student() string {
	name, _, _ := strings.Cut(extension.ReplaceAllString(cmp.Or(o.Owner, o.Name), "$2"), "#")
	if o.Among > 0 {
		name = copyMark.ReplaceAllString(name, "")
	}
	return cmp.Or(revisionMark.ReplaceAllString(name, "$1"), name)
}

// countRepeats tells of a student who handed in again, as kim.js and "kim (1).js". Where most
// names are repeated, they are what the whole class calls its files, and say nothing of who sent them.
func (f *Folder) countRepeats() {
	named := map[string][]*Submission{}
	for i := range f.Submissions {
		if s := &f.Submissions[i]; !s.Missing && s.Among == 0 {
			name := copyMark.ReplaceAllString(s.Name, "")
			named[name] = append(named[name], s)
		}
	}
	if 2*len(named) <= f.robots() {
		return
	}
	for _, same := range named {
		for _, s := range same {
			if len(same) > 1 {
				s.Among = len(same)
			}
		}
	}
}

// sharedFolders is the start of every path, up to a slash. It never takes in a student's folder.
func (f *Folder) sharedFolders() (shared string) {
	for folder := range strings.SplitAfterSeq(f.Submissions[0].File, "/") {
		outside := func(s Submission) bool { return s.File == shared+folder || !strings.HasPrefix(s.File, shared+folder) }
		if len(f.Submissions) == 1 || courseSite.MatchString(folder) || slices.ContainsFunc(f.Submissions, outside) {
			break
		}
		shared += folder
	}
	return shared
}
