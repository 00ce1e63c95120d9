package arenapane

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const (
	// marksFormat goes up with any change that an earlier release would misread.
	marksFormat   = 2
	maxMarksBytes = 256 << 20
	// lockWait is how long to wait for another window that is storing marks.
	lockWait = 10 * time.Second
)

// marksFile is where the gradebooks of one project are kept. That is with the
// editor's settings and never in the project, which may be handed to the class.
type marksFile struct {
	// project is the project's file, or empty while it is untitled.
	project string
	file    string
}

// storedMarks is what a marks file holds. The latest book is first.
type storedMarks struct {
	Format  int          `json:"format"`
	Project string       `json:"project,omitzero"`
	Books   []*gradebook `json:"books"`
}

func marksFolder() string {
	return filepath.Join(fyne.CurrentApp().Storage().RootURI().Path(), "marks")
}

// marksFileOf gives every untitled project a new marks file.
func marksFileOf(project string) marksFile {
	name := "untitled-" + rand.Text()
	if project != "" {
		name = fmt.Sprintf("%.12x", sha256.Sum256([]byte(project)))
	}
	return marksFile{project, filepath.Join(marksFolder(), name+".json")}
}

func (m marksFile) missing() bool {
	_, err := os.Stat(m.file)
	return errors.Is(err, fs.ErrNotExist)
}

func (m marksFile) read() (kept storedMarks, err error) {
	if m.missing() {
		return storedMarks{}, nil
	}
	data, err := disk.Read(m.file, maxMarksBytes)
	if err != nil {
		return storedMarks{}, err
	}
	if err := json.Unmarshal(data, &kept); kept.Format > marksFormat {
		return storedMarks{}, locale.At(m.file, locale.M("grade.marks-file.newer"))
	} else if err != nil || kept.Format < 1 {
		return storedMarks{}, locale.At(m.file, locale.M("grade.marks-file.damaged"))
	}
	kept.Books = slices.DeleteFunc(kept.Books, func(b *gradebook) bool { return b == nil || len(b.Marks) == 0 })
	return kept, nil
}

func (k storedMarks) of(exam content.ID[content.Exam]) []*gradebook {
	return slices.DeleteFunc(slices.Clone(k.Books), func(b *gradebook) bool { return b.ExamID != exam })
}

// store adds books to those in the file, which another window may have stored. A file that
// cannot be read is set aside, which is then the error although the books are stored.
func (m marksFile) store(books []*gradebook) error {
	folder := filepath.Dir(m.file)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return disk.Error(m.file, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	return disk.Locked(ctx, folder, func() error { return m.add(books) })
}

func (m marksFile) add(books []*gradebook) error {
	kept, unreadable := m.read()
	if unreadable != nil {
		aside, err := m.setAside()
		if err != nil {
			return err
		}
		unreadable = locale.M("grade.marks-file.aside", locale.Cause("Cause", unreadable), locale.String("File", aside))
	}
	if err := m.write(slices.Concat(books, kept.Books)); err != nil {
		return err
	}
	return unreadable
}

// write keeps the latest book of each exam and folder.
func (m marksFile) write(all []*gradebook) error {
	slices.SortStableFunc(all, func(a, b *gradebook) int { return b.When.Compare(a.When) })
	kept := storedMarks{Format: marksFormat, Project: m.project}
	for _, book := range all {
		sameClass := func(b *gradebook) bool { return b.ExamID == book.ExamID && b.Folder == book.Folder }
		if !slices.ContainsFunc(kept.Books, sameClass) {
			kept.Books = append(kept.Books, book)
		}
	}
	data, err := json.Marshal(kept, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return disk.Write(m.file, data)
}

// setAside renames the file, if there is one, and returns its new name.
func (m marksFile) setAside() (string, error) {
	if m.missing() {
		return "", nil
	}
	aside := filepath.Join(filepath.Dir(m.file), "aside-"+rand.Text()+".json")
	if err := os.Rename(m.file, aside); err != nil {
		return "", disk.Error(m.file, err)
	}
	return aside, nil
}

// copyTo follows a project to a new file. The old file keeps its marks too, and
// those of a project that was saved over are set aside.
func (m marksFile) copyTo(next marksFile) error {
	if _, err := next.setAside(); err != nil || m.missing() {
		return err
	}
	kept, err := m.read()
	if err != nil {
		return err
	}
	if err := next.write(kept.Books); err != nil {
		return err
	}
	if m.project == "" {
		_ = os.Remove(m.file) // A copy that stays is only offered needlessly.
	}
	return nil
}
