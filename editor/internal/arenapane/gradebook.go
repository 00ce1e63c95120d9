package arenapane

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/internal/runtime/disk"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
)

// gradebook is one finished grading. It has the code that was graded, so
// that a match is seen as it was marked, whatever has become of the files.
type gradebook struct {
	Folder  string              `json:"folder"`
	When    time.Time           `json:"when"`
	Exam    arena.Exam          `json:"exam"`
	Marks   []contest.Mark      `json:"marks"`
	Skipped []robotfile.Skipped `json:"skipped"`
}

func (b *gradebook) fill(ctx context.Context, options contest.Options) error {
	folder, err := robotfile.Scan(b.Folder)
	if err != nil {
		return err
	}
	b.When, b.Skipped = time.Now(), folder.Skipped
	return contest.Grade(ctx, b.Exam, folder.Submissions, options, func(mark contest.Mark) { b.Marks = append(b.Marks, mark) })
}

// holdsFor reports whether an exam would give the same marks. Names and colours decide nothing.
func (b *gradebook) holdsFor(exam arena.Exam) bool {
	return exam.Marks == b.Exam.Marks && exam.Setup.Rules == b.Exam.Setup.Rules && exam.Setup.Rounds == b.Exam.Setup.Rounds && exam.Setup.Seed == b.Exam.Setup.Seed &&
		slices.EqualFunc(exam.Opponents, b.Exam.Opponents, func(a, b arena.Entrant) bool { return a.Source == b.Source })
}

// maxShelfBytes bounds the file of an exam's gradebooks.
const maxShelfBytes = 256 << 20

// shelf is where the gradebooks of one exam are kept, the latest first. That is with
// the editor's settings and never in the project, which may be handed to the class.
type shelf struct {
	// project is the project's file, or empty while it is untitled.
	project string
	exam    content.ID[content.Exam]
}

func (s shelf) file() string {
	name := fmt.Sprintf("%.12x.json", sha256.Sum256([]byte(s.project+"\x00"+string(s.exam))))
	return filepath.Join(fyne.CurrentApp().Storage().RootURI().Path(), "marks", name)
}

// load also finds what was graded by the same exam before the project was first saved.
func (s shelf) load(exam arena.Exam) ([]*gradebook, error) {
	if _, err := os.Stat(s.file()); err != nil || s.project == "" {
		books, _ := shelf{exam: s.exam}.read() // Most exams have none.
		return slices.DeleteFunc(books, func(b *gradebook) bool { return !b.holdsFor(exam) }), nil
	}
	return s.read()
}

func (s shelf) read() (books []*gradebook, err error) {
	data, err := disk.Read(s.file(), maxShelfBytes)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &books); err != nil {
		return nil, disk.Error(s.file(), err)
	}
	return slices.DeleteFunc(books, func(b *gradebook) bool { return b == nil || len(b.Marks) == 0 }), nil
}

// store keeps the latest book of each folder, those that another window has stored too.
func (s shelf) store(books []*gradebook) error {
	kept, _ := s.read() // There may be none yet.
	all := slices.Concat(books, kept)
	slices.SortStableFunc(all, func(a, b *gradebook) int { return b.When.Compare(a.When) })
	books = nil
	for _, book := range all {
		if !slices.ContainsFunc(books, func(b *gradebook) bool { return b.Folder == book.Folder }) {
			books = append(books, book)
		}
	}
	data, err := json.Marshal(books, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.file()), 0o700); err != nil {
		return disk.Error(s.file(), err)
	}
	return disk.Write(s.file(), data)
}
