package changespane

import (
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/gitrepo"
	"playbench/runtime/locale"
)

// The options. A file that has been picked follows them.
const (
	savedFile = iota
	lastCommit
	anotherFile
	pickedFile
)

// versionChoice is what the project is compared with.
type versionChoice struct {
	env     *pane.Env
	choice  *widget.Select
	changed func()
	chosen  int
	// other is nil for the saved file.
	other *content.Project
}

func newVersionChoice(env *pane.Env, changed func()) *versionChoice {
	v := &versionChoice{env: env, changed: changed}
	options := []string{env.Tr.T("changes.saved"), env.Tr.T("changes.commit"), env.Tr.T("changes.file")}
	v.choice = &widget.Select{Options: options, Selected: options[savedFile], OnChanged: v.choose}
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			v.use(savedFile, nil)
		}
	})
	return v
}

func (v *versionChoice) project() *content.Project {
	if v.other != nil {
		return v.other
	}
	return v.env.Doc.Saved()
}

func (v *versionChoice) choose(option string) {
	v.showChosen() // The new choice counts only once its version has been read.
	switch slices.Index(v.choice.Options, option) {
	case savedFile:
		v.use(savedFile, nil)
	case lastCommit:
		v.useLastCommit()
	case anotherFile:
		pickProject(v.env, "changes.file", func(path string, p *content.Project) {
			v.choice.Options = append(v.choice.Options[:pickedFile], filepath.Base(path))
			v.use(pickedFile, p)
		})
	}
}

func (v *versionChoice) useLastCommit() {
	if v.env.ProjectFile() == "" {
		v.env.Report(locale.M("changes.git.untitled"))
		return
	}
	committed, err := gitrepo.Committed(context.Background(), v.env.ProjectFile())
	v.env.Report(err)
	if err == nil {
		v.use(lastCommit, committed)
	}
}

func (v *versionChoice) use(option int, other *content.Project) {
	v.chosen, v.other = option, other
	if option != pickedFile {
		v.choice.Options = v.choice.Options[:pickedFile]
	}
	v.showChosen()
	v.changed()
}

func (v *versionChoice) showChosen() {
	v.choice.Selected = v.choice.Options[v.chosen]
	v.choice.Refresh()
}

// pickProject has the author pick a project's file, and says why if it does not open.
func pickProject(env *pane.Env, title locale.ID, picked func(path string, p *content.Project)) {
	extensions := []string{content.Extension, ".json", ".json" + disk.BackupSuffix}
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: title, Extensions: extensions}, func(path string) {
		p, _, err := disk.ReadProject(path)
		env.Report(err)
		if err == nil {
			picked(path, p)
		}
	})
}
