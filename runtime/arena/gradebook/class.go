// Package gradebook keeps a class's marks for a course: who handed in what, what it earned, and what the teacher made of it.
// Exported games do not contain it.
package gradebook

import (
	"cmp"
	"crypto/rand"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/lesson"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
)

// Class is one class's gradebook. What the teacher decides is kept apart from the Grading, which is replaced as a whole.
type Class struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// List is empty if the students are known only from their files.
	List classlist.List `json:"list,omitempty"`
	Late LateRule       `json:"late,omitzero"`
	// Owners is the files that were matched by hand.
	Owners map[FileID]StudentID `json:"owners,omitempty"`
	// Notes has those on a student's whole course under [WholeCourse].
	Notes   map[StudentID]map[TaskID]Note `json:"notes,omitempty"`
	Grading Grading                       `json:"grading"`
}

type (
	// TaskID names a task of the course.
	TaskID = content.ID[content.Task]
	// StudentID is a student's number and name, so that another class's list takes over no notes.
	StudentID string
	// FileID is a hand-in's whole path.
	FileID string
)

const (
	// WholeCourse stands for a task in a note on all of a student's work.
	WholeCourse TaskID = ""
	// Nobody owns a file that is to be left out.
	Nobody StudentID = "-"
)

// IDOf is a student's id.
func IDOf(student classlist.Student) StudentID { return StudentID(student.String()) }

// Note is what the teacher has decided about one student's task.
type Note struct {
	// Override takes the place of the mark, and of any deduction.
	Override *float64 `json:"override,omitzero"`
	Comment  string   `json:"comment,omitzero"`
	// Pick is the hand-in that counts, if that is not the latest.
	Pick FileID `json:"pick,omitzero"`
	// Excused waives the late rule.
	Excused bool `json:"excused,omitzero"`
}

// Grading is what was found in a class's folders, and what it earned. It has the code
// that was graded, so that a match is seen as it was marked, whatever becomes of the files.
type Grading struct {
	When    time.Time        `json:"when"`
	Folders []Folder         `json:"folders"`
	HandIns []HandIn         `json:"handIns"`
	Terms   map[TaskID]Terms `json:"terms"`
}

// Folder is a folder or a .zip file of hand-ins.
type Folder struct {
	Path string `json:"path"`
	// Task is what its lone robots answer. A hand-in for a course says so itself.
	Task    TaskID              `json:"task"`
	Skipped []robotfile.Skipped `json:"skipped,omitempty"`
	// Gone is set if it could no longer be read, and its earlier hand-ins were kept.
	Gone bool `json:"gone,omitzero"`
}

// Name is the folder's own.
func (f Folder) Name() string { return strings.TrimSuffix(filepath.Base(f.Path), ".zip") }

// HandIn is one file.
type HandIn struct {
	Folder string           `json:"folder"`
	Origin robotfile.Origin `json:"origin"`
	Guess  classlist.Guess  `json:"guess,omitzero"`
	Work   []Work           `json:"work"`
}

// ID tells it from the class's other files.
func (h *HandIn) ID() FileID { return FileID(h.Folder + "/" + h.Origin.File) }

// Work is a hand-in's answer to one task.
type Work struct {
	Task TaskID `json:"task"`
	// Since is when the file first had this code.
	Since time.Time `json:"since,omitzero"`
	// Mark has no scores for a task of goals, which has a Verdict instead.
	Mark    contest.Mark    `json:"mark"`
	Verdict *lesson.Verdict `json:"verdict,omitzero"`
	// Blocks is set if the code was made from them.
	Blocks *content.Blocks `json:"blocks,omitzero"`
}

// Source is empty if there was no robot to read.
func (w *Work) Source() string {
	if w.Mark.Robot == nil {
		return ""
	}
	return w.Mark.Robot.Source
}

// NewClass returns a class with nothing in it.
func NewClass() *Class { return &Class{ID: rand.Text()} }

// Clone returns a copy that no change to the class reaches. They share the list and the grading, which are only ever replaced.
func (c *Class) Clone() *Class {
	clone := *c
	clone.Owners, clone.Notes = maps.Clone(c.Owners), maps.Clone(c.Notes)
	for student, notes := range clone.Notes {
		clone.Notes[student] = maps.Clone(notes)
	}
	return &clone
}

// SetNote replaces a note.
func (c *Class) SetNote(student StudentID, task TaskID, note Note) {
	if c.Notes == nil {
		c.Notes = map[StudentID]map[TaskID]Note{}
	}
	if c.Notes[student] == nil {
		c.Notes[student] = map[TaskID]Note{}
	}
	c.Notes[student][task] = note
	if note == (Note{}) {
		delete(c.Notes[student], task)
	}
}

// SetOwner matches a file by hand. An empty id leaves it to be guessed again.
func (c *Class) SetOwner(file FileID, student StudentID) {
	if c.Owners == nil {
		c.Owners = map[FileID]StudentID{}
	}
	c.Owners[file] = student
	if student == "" {
		delete(c.Owners, file)
	}
}

// SetGrading takes what [Grade] returned.
func (c *Class) SetGrading(grading Grading) {
	c.Grading = grading
	if len(grading.Folders) > 0 {
		c.Name = cmp.Or(c.Name, grading.Folders[0].Name())
	}
	c.guess()
}

// SetList replaces the list. A student who is now known by another number or name keeps their notes and files.
func (c *Class) SetList(list classlist.List) {
	students, owners := c.students()
	c.List = list
	c.guess()
	renamed, matcher := map[StudentID]StudentID{}, classlist.NewMatcher(list)
	for i, h := range c.Grading.HandIns {
		if owners[i] >= 0 && h.Guess.Sure && c.Owners[h.ID()] == "" {
			renamed[IDOf(students[owners[i]])] = IDOf(list[h.Guess.Students[0]])
		}
	}
	for _, student := range students {
		if guess := matcher.Match(classlist.Clues{Name: student.Name}); guess.Sure {
			renamed[IDOf(student)] = IDOf(list[guess.Students[0]])
		}
	}
	for _, student := range list {
		delete(renamed, IDOf(student))
	}
	for old, now := range renamed {
		if len(c.Notes[now]) == 0 && len(c.Notes[old]) > 0 {
			c.Notes[now] = maps.Clone(c.Notes[old])
		}
	}
	for file, owner := range c.Owners {
		c.Owners[file] = cmp.Or(renamed[owner], owner)
	}
}

// firstComments is the top of a script, where students write their names.
var firstComments = regexp.MustCompile(`^\s*(//.*\s*|/\*(?s:.*?)\*/\s*){1,3}`)

func (c *Class) guess() {
	matcher := classlist.NewMatcher(c.List)
	c.Grading.HandIns = slices.Clone(c.Grading.HandIns) // A grading under way may be reading them.
	for i := range c.Grading.HandIns {
		h := &c.Grading.HandIns[i]
		clues := classlist.Clues{Number: h.Origin.Signed.Number, Name: h.Origin.Signed.Name, Path: h.Origin.File}
		if len(h.Work) > 0 {
			clues.Comment = firstComments.FindString(h.Work[0].Source())
		}
		h.Guess = matcher.Match(clues)
	}
}

// Where a hand-in stands that is no student's.
const (
	doubtful = -1
	leftOut  = -2
)

// students also returns each hand-in's place among them. Without a list, the hand-ins say who there is.
func (c *Class) students() (students classlist.List, owners []int) {
	students = c.List
	if len(students) == 0 {
		students = c.studentsOfFiles()
	}
	places := map[StudentID]int{Nobody: leftOut}
	for i, student := range students {
		places[IDOf(student)] = i
	}
	for _, h := range c.Grading.HandIns {
		place, byHand := places[c.Owners[h.ID()]]
		switch {
		case byHand:
		case len(c.List) == 0:
			place = places[IDOf(authorOf(h.Origin))]
		case h.Guess.Sure:
			place = h.Guess.Students[0]
		default:
			place = doubtful
		}
		owners = append(owners, place)
	}
	return students, owners
}

func (c *Class) studentsOfFiles() (students classlist.List) {
	kept := map[StudentID]bool{Nobody: true}
	for _, h := range c.Grading.HandIns {
		if c.Owners[h.ID()] == "" {
			kept[IDOf(authorOf(h.Origin))] = true
		}
	}
	for _, h := range c.Grading.HandIns {
		if owner := c.Owners[h.ID()]; owner == "" || !kept[owner] {
			students = append(students, authorOf(h.Origin))
		}
	}
	slices.SortFunc(students, func(a, b classlist.Student) int {
		return cmp.Or(cmp.Compare(len(a.Number), len(b.Number)), cmp.Compare(a.String(), b.String()))
	})
	return slices.CompactFunc(students, func(a, b classlist.Student) bool { return IDOf(a) == IDOf(b) })
}

func authorOf(file robotfile.Origin) classlist.Student {
	if file.Signed == (robotfile.Signature{}) {
		return classlist.Student{Name: file.Student()}
	}
	return classlist.Student{Number: file.Signed.Number, Name: file.Signed.Name}
}
