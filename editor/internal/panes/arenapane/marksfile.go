package arenapane

import (
	"cmp"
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

	"playbench/runtime/arena/gradebook"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

const (
	maxMarksBytes = 256 << 20
	// lockWait is how long to wait for another window that is storing marks.
	lockWait = 10 * time.Second
)

// marksFile is where the classes of one project are kept. That is with the
// editor's settings and never in the project, which may be handed to the class.
type marksFile struct {
	// project is the project's file, or empty while it is untitled.
	project string
	file    string
}

func marksFolder() string {
	return filepath.Join(fyne.CurrentApp().Storage().RootURI().Path(), "marks")
}

// marksFileOf gives every untitled project a new marks file, so only the gradebook that asked for it finds its marks.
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

func (m marksFile) read() (gradebook.Stored, error) {
	if m.missing() {
		return gradebook.Stored{}, nil
	}
	data, err := disk.Read(m.file, maxMarksBytes)
	if err != nil {
		return gradebook.Stored{}, err
	}
	kept, err := gradebook.Decode(data)
	return kept, locale.ErrorAt(m.file, err)
}

// earlierMarks is what every marks file in a folder holds, the latest first.
func earlierMarks(folder string) (found []gradebook.Stored) {
	files, _ := os.ReadDir(folder) // There is none before the first grading.
	for _, file := range files {
		kept, _ := marksFile{file: filepath.Join(folder, file.Name())}.read() // Its own project tells of one that is damaged.
		if len(kept.Classes) > 0 {
			found = append(found, kept)
		}
	}
	slices.SortStableFunc(found, func(a, b gradebook.Stored) int {
		return b.Classes[0].Grading.When.Compare(a.Classes[0].Grading.When)
	})
	return found
}

// store puts a class first among those in the file.
func (m marksFile) store(class *gradebook.Class) error { return m.replace(class.ID, class) }

func (m marksFile) remove(class *gradebook.Class) error { return m.replace(class.ID) }

// replace leaves the other classes as they are in the file, since another window may have stored
// them. A file that cannot be read is set aside, which is then the error although the class is stored.
func (m marksFile) replace(id string, with ...*gradebook.Class) error {
	folder := filepath.Dir(m.file)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return disk.Error(m.file, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	return disk.Locked(ctx, folder, func() error {
		kept, unreadable := m.read()
		if unreadable != nil {
			aside, err := m.setAside()
			if err != nil {
				return err
			}
			unreadable = locale.M("grade.marks-file.aside", locale.Cause("Cause", unreadable), locale.String("File", aside))
		}
		others := slices.DeleteFunc(kept.Classes, func(c *gradebook.Class) bool { return c.ID == id })
		return cmp.Or(m.write(slices.Concat(with, others)), unreadable)
	})
}

func (m marksFile) write(classes []*gradebook.Class) error {
	data, err := gradebook.Stored{Project: m.project, Classes: classes}.Encode()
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
	if err := next.write(kept.Classes); err != nil {
		return err
	}
	if m.project == "" {
		_ = os.Remove(m.file) // A copy that stays is only offered needlessly.
	}
	return nil
}
