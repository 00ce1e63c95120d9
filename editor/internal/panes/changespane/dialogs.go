package changespane

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/gitrepo"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// longestName keeps a file's name from widening the dialog.
const longestName = 32

// AskToMerge asks for another author's copy and the original that it was made from, and merges the copy as one undo step.
func AskToMerge(env *pane.Env) {
	tr := env.Tr
	var theirs, base *content.Project
	var name string
	fields := container.New(layout.NewFormLayout())
	body := container.NewVBox(controls.DialogText(tr.T("changes.merge.ask")), fields,
		controls.DialogText(tr.T("changes.merge.no-original")))
	dialog := controls.NewDialog(env.Window, tr.T("changes.merge.title"), body)
	accept := controls.NewPrimaryButton(tr.T("changes.merge.accept"), nil, func() {
		dialog.Close()
		mergeCopy(env, name, base, theirs)
	})
	accept.Disable()
	addFileField(env, fields, "changes.merge.copy", func(file string, p *content.Project) {
		name, theirs = file, p
		accept.Enable()
	})
	addFileField(env, fields, "changes.merge.original", func(_ string, p *content.Project) { base = p })
	dialog.SetButtons(nil, widget.NewButton(tr.T("shell.cancel"), dialog.Close), accept)
	dialog.Open()
}

func addFileField(env *pane.Env, fields *fyne.Container, label locale.ID, picked func(name string, p *content.Project)) {
	button := &widget.Button{Text: env.Tr.T(label + ".pick"), Icon: theme.FolderOpenIcon(), Alignment: widget.ButtonAlignLeading}
	button.OnTapped = func() {
		pickProject(env, label+".pick", func(path string, p *content.Project) {
			button.SetText(locale.Abridge(filepath.Base(path), longestName))
			picked(filepath.Base(path), p)
		})
	}
	fields.Add(widget.NewLabel(env.Tr.T(label)))
	fields.Add(button)
}

func mergeCopy(env *pane.Env, name string, base, theirs *content.Project) {
	env.Doc.Commit()
	before := env.Doc.Project()
	_, err := env.Doc.Merge(locale.M("changes.undo.merge", locale.String("File", name)), base, theirs)
	switch {
	case err != nil:
		env.Report(err)
	case env.Doc.Project() == before:
		env.Tell("changes.merge.title", env.Tr.T("changes.merge.nothing", locale.String("File", name)))
	default:
		env.Reveal(pane.ChangesPath)
	}
}

// AskToSetUpGit says what setting up the project's repository would do, and offers to do it.
func AskToSetUpGit(env *pane.Env) {
	if env.ProjectFile() == "" {
		env.Report(locale.M("changes.git.untitled"))
		return
	}
	root, err := gitrepo.Root(context.Background(), filepath.Dir(env.ProjectFile()))
	if err != nil {
		env.Report(err)
		return
	}
	tr := env.Tr
	question := controls.DialogText(tr.T("changes.git.ask", locale.String("Folder", root)))
	controls.Ask(env.Window, tr.T("changes.git.title"), question,
		controls.Choice{Label: tr.T("shell.cancel")},
		controls.Choice{Label: tr.T("changes.git.accept"), Main: true, Run: func() { env.Report(setUpGit(env, root)) }})
}

func setUpGit(env *pane.Env, root string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	attributes, err := gitrepo.SetUp(context.Background(), root, program)
	if err == nil {
		env.Tell("changes.git.title", env.Tr.T("changes.git.done", locale.String("File", attributes)))
	}
	return err
}
