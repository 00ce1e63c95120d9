package disk

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// BackupSuffix is added to a project's file name for its previous version.
const BackupSuffix = ".bak"

var projectStart = regexp.MustCompile(`^\W*\{\s*"format"\s*:\s*\d`)

// Project is the kind of a bundle, even of one that is damaged or of a newer format.
func Project() Kind {
	return Kind{Name: "disk.kind.project", Is: func(data []byte) bool {
		if projectStart.Match(data) {
			return true
		}
		_, err := content.Decode(data)
		return err == nil
	}}
}

// ReadProject opens a bundle, and returns its bytes too.
func ReadProject(path string) (*content.Project, []byte, error) {
	data, err := Read(path, content.MaxBundleBytes)
	if err != nil {
		return nil, nil, err
	}
	p, err := content.Decode(data)
	return p, data, locale.ErrorAt(path, err)
}

// Update is how every project is written. While other writers wait, it has change make the new contents from the
// present ones, which are nil if there is no file. What it replaces is kept under [BackupSuffix], with the same
// permissions. If change returns an error or nil, or if anything fails, both files stay as they were.
func Update(ctx context.Context, path string, change func(present []byte) ([]byte, error)) error {
	return Locked(ctx, filepath.Dir(resolve(path)), func() error {
		var present []byte
		if info, err := os.Stat(path); err == nil {
			if !info.Mode().IsRegular() {
				return locale.At(path, locale.M("disk.not-a-file"))
			}
			present, err = Read(path, content.MaxBundleBytes)
			if err != nil {
				return err
			}
		}
		data, err := change(present)
		switch {
		case err != nil || data == nil || bytes.Equal(data, present):
			return err
		case len(present) == 0:
			return Write(path, data)
		}
		return WriteAll(File{Path: path, Data: data}, File{Path: path + BackupSuffix, Data: present, like: path})
	})
}

// EditProject is [Update] for edits to the project that is in the file at that moment. With no edits it writes nothing.
func EditProject(ctx context.Context, path string, edit func(*content.Change) error) error {
	return Update(ctx, path, func(present []byte) ([]byte, error) {
		if present == nil {
			return nil, Error(path, os.ErrNotExist)
		}
		p, err := content.Decode(present)
		if err != nil {
			return nil, locale.At(path, err)
		}
		change := p.Change()
		if err := edit(change); err != nil {
			return nil, err
		}
		edited, edits, err := change.Result()
		if len(edits) == 0 {
			return nil, locale.ErrorAt(path, err)
		}
		data, err := edited.Encode()
		return data, locale.ErrorAt(path, err)
	})
}

// WriteProject is [Update] that puts a whole project in a new file or in the place of another. It returns the bytes.
// A hand-out takes the place only of another hand-out.
func WriteProject(path string, p *content.Project) ([]byte, error) {
	data, err := p.Encode()
	if err != nil {
		return nil, locale.At(path, err)
	}
	kind := Project()
	if isHandOut(p) {
		kind = Kind{Name: "disk.kind.hand-out", Is: func(present []byte) bool {
			old, err := content.Decode(present)
			return err == nil && isHandOut(old)
		}}
	}
	return data, Update(context.Background(), path, func([]byte) ([]byte, error) { return data, kind.Check(path) })
}

// isHandOut is false once a student has put their name in it. One from before there were courses
// is known by its shape: the arena alone, with one exam and the robot made for the student.
func isHandOut(p *content.Project) bool {
	if p.Student != nil {
		return p.Student.Name == ""
	}
	arenaAlone := p.Game.Arena && !p.Game.RPG && !p.Game.Boss
	return arenaAlone && len(p.Exams) == 1 && len(p.Matches) == 0 && strings.HasPrefix(string(p.Exams[0].Starter), "my-robot")
}
