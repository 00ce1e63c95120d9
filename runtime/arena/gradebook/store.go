package gradebook

import (
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// format goes up with any change that an earlier release would misread.
const format = 3

// Stored is what a project's file of marks holds.
type Stored struct {
	// Project is the project's file, or empty if it was untitled.
	Project string   `json:"project,omitzero"`
	Classes []*Class `json:"classes"`
}

type storedFile struct {
	Format int `json:"format"`
	Stored
	// Books is what formats 1 and 2 had in place of classes, the latest first.
	Books []examBook `json:"books,omitempty"`
}

// examBook is one folder's marks in one exam.
type examBook struct {
	ExamID  content.ID[content.Exam] `json:"examId"`
	Folder  string                   `json:"folder"`
	When    time.Time                `json:"when"`
	Exam    arena.Exam               `json:"exam"`
	Marks   []contest.Mark           `json:"marks"`
	Skipped []robotfile.Skipped      `json:"skipped"`
}

// Encode returns the file's bytes.
func (s Stored) Encode() ([]byte, error) {
	return json.Marshal(storedFile{Format: format, Stored: s}, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
}

// Decode reads marks of any format. In the earlier ones each folder becomes a class.
func Decode(data []byte) (Stored, error) {
	var file storedFile
	err := json.Unmarshal(data, &file)
	if file.Format > format {
		return Stored{}, locale.M("grade.marks-file.newer")
	}
	if err != nil || file.Format < 1 || slices.ContainsFunc(file.Classes, (*Class).isDamaged) {
		return Stored{}, locale.M("grade.marks-file.damaged")
	}
	byFolder := map[string]*Class{}
	for _, book := range file.Books {
		if class := byFolder[book.Folder]; class != nil {
			class.addExam(book.ExamID, book.Exam, book.Marks)
		} else if len(book.Marks) > 0 {
			class := OfExam(Folder{Path: book.Folder, Task: TaskID(book.ExamID), Skipped: book.Skipped}, book.Exam, book.Marks)
			class.Grading.When = book.When
			file.Classes, byFolder[book.Folder] = append(file.Classes, class), class
		}
	}
	return file.Stored, nil
}

// isDamaged reports whether a class refers to something that it does not have.
func (c *Class) isDamaged() bool {
	if c == nil {
		return true
	}
	for _, terms := range c.Grading.Terms {
		if goals := terms.Goals; goals != nil && (len(goals.Entrants) == 0 || goals.Setup.Lesson == nil) {
			return true
		}
	}
	unlisted := func(i int) bool { return i < 0 || i >= len(c.List) }
	ungraded := func(w Work) bool { return w.Mark.Robot != nil && c.Grading.Terms[w.Task] == Terms{} }
	return slices.ContainsFunc(c.Grading.HandIns, func(h HandIn) bool {
		return h.Guess.Sure && len(h.Guess.Students) != 1 ||
			slices.ContainsFunc(h.Guess.Students, unlisted) || slices.ContainsFunc(h.Work, ungraded)
	})
}
