package arenapane

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const (
	// shelfFormat goes up with any change that an earlier release would misread.
	shelfFormat   = 2
	maxShelfBytes = 256 << 20
)

// shelf is where the gradebooks of one project are kept. That is with the
// editor's settings and never in the project, which may be handed to the class.
type shelf struct {
	// project is the project's file, or empty while it is untitled.
	project string
	file    string
}

// shelved is what a shelf's file holds. The latest book is first.
type shelved struct {
	Format  int          `json:"format"`
	Project string       `json:"project,omitzero"`
	Books   []*gradebook `json:"books"`
}

func shelvesFolder() string {
	return filepath.Join(fyne.CurrentApp().Storage().RootURI().Path(), "marks")
}

// shelfOf gives every untitled project a new shelf.
func shelfOf(project string) shelf {
	name := "untitled-" + rand.Text()
	if project != "" {
		name = fmt.Sprintf("%.12x", sha256.Sum256([]byte(project)))
	}
	return shelf{project, filepath.Join(shelvesFolder(), name+".json")}
}

func (s shelf) empty() bool {
	_, err := os.Stat(s.file)
	return errors.Is(err, fs.ErrNotExist)
}

func (s shelf) read() (kept shelved, err error) {
	if s.empty() {
		return shelved{}, nil
	}
	data, err := disk.Read(s.file, maxShelfBytes)
	if err != nil {
		return shelved{}, err
	}
	if err := json.Unmarshal(data, &kept); kept.Format > shelfFormat {
		return shelved{}, locale.At(s.file, locale.M("grade.shelf.newer"))
	} else if err != nil || kept.Format < 1 {
		return shelved{}, locale.At(s.file, locale.M("grade.shelf.damaged"))
	}
	kept.Books = slices.DeleteFunc(kept.Books, func(b *gradebook) bool { return b == nil || len(b.Marks) == 0 })
	return kept, nil
}

func (k shelved) of(exam content.ID[content.Exam]) []*gradebook {
	return slices.DeleteFunc(slices.Clone(k.Books), func(b *gradebook) bool { return b.ExamID != exam })
}

// store adds books to those on the shelf, which another window may have stored. A file that
// cannot be read is set aside, which is then the error although the books are stored.
func (s shelf) store(books []*gradebook) error {
	kept, unreadable := s.read()
	if unreadable != nil {
		aside, err := s.setAside()
		if err != nil {
			return err
		}
		unreadable = locale.M("grade.shelf.aside", locale.Cause("Cause", unreadable), locale.String("File", aside))
	}
	if err := s.write(slices.Concat(books, kept.Books)); err != nil {
		return err
	}
	return unreadable
}

// write keeps the latest book of each exam and folder.
func (s shelf) write(all []*gradebook) error {
	slices.SortStableFunc(all, func(a, b *gradebook) int { return b.When.Compare(a.When) })
	kept := shelved{Format: shelfFormat, Project: s.project}
	for _, book := range all {
		if !slices.ContainsFunc(kept.Books, func(b *gradebook) bool { return b.ExamID == book.ExamID && b.Folder == book.Folder }) {
			kept.Books = append(kept.Books, book)
		}
	}
	data, err := json.Marshal(kept, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.file), 0o700); err != nil {
		return disk.Error(s.file, err)
	}
	return disk.Write(s.file, data)
}

// setAside empties the shelf, and returns where its file now is, if it had one.
func (s shelf) setAside() (string, error) {
	if s.empty() {
		return "", nil
	}
	aside := filepath.Join(filepath.Dir(s.file), "aside-"+rand.Text()+".json")
	if err := os.Rename(s.file, aside); err != nil {
		return "", disk.Error(s.file, err)
	}
	return aside, nil
}

// carryTo follows a project to a new file. The old file keeps its marks too, and
// those of a project that was saved over are set aside.
func (s shelf) carryTo(next shelf) error {
	if _, err := next.setAside(); err != nil || s.empty() {
		return err
	}
	kept, err := s.read()
	if err != nil {
		return err
	}
	if err := next.write(kept.Books); err != nil {
		return err
	}
	if s.project == "" {
		_ = os.Remove(s.file) // A copy that stays is only offered needlessly.
	}
	return nil
}
