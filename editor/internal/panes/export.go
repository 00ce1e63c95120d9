package panes

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/standalone"
	"playbench/widgets/controls"
)

type exportPane struct {
	env               *pane.Env
	players           string
	root              fyne.CanvasObject
	form              *form.Form
	targets           *widget.RadioGroup
	export, show, try *widget.Button
	result            *widget.Label
}

// NewExport returns the pane, which makes games from the players beside this program.
func NewExport(env *pane.Env) pane.Pane {
	executable, _ := os.Executable() // Without it the players are not found, which the export says.
	return newExportPane(env, standalone.PlayersBeside(executable))
}

func newExportPane(env *pane.Env, players string) *exportPane {
	tr := env.Tr
	p := &exportPane{
		env: env, players: players, form: form.New(env, content.Root, form.Options{Only: []string{"title", "game"}}),
		targets: &widget.RadioGroup{Horizontal: true, Required: true},
		result:  controls.Paragraph(""),
	}
	for _, target := range standalone.Targets() {
		p.targets.Options = append(p.targets.Options, tr.T(locale.ID("standalone.target."+target)))
	}
	p.targets.Selected = p.targets.Options[0]
	p.export = controls.NewPrimaryButton(tr.T("standalone.go"), theme.UploadIcon(), func() {
		env.Doc.Commit()
		env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "standalone.folder", NewFolderToo: true}, p.exportTo)
	})
	p.show = widget.NewButtonWithIcon(tr.T("standalone.show"), theme.FolderOpenIcon(), nil)
	p.try = widget.NewButtonWithIcon(tr.T("standalone.try"), theme.MediaPlayIcon(), nil)
	p.show.Hide()
	p.try.Hide()
	heading := &widget.Label{Text: tr.T("standalone.for"), TextStyle: fyne.TextStyle{Bold: true}}
	p.root = container.NewVScroll(container.NewPadded(container.NewVBox(
		p.form, heading, p.targets, container.NewHBox(p.export, p.show, p.try), p.result)))
	return p
}

func (p *exportPane) Content() fyne.CanvasObject { return p.root }

func (p *exportPane) Show(content.Path) { p.form.Refresh() }

func (p *exportPane) Changed(document.Event) { p.Show(content.GamePath) }

// exportTo works off the UI thread, on the project as it is now.
func (p *exportPane) exportTo(folder string) {
	first := p.env.Doc.Project().Game.SaveName == ""
	p.env.Edit(locale.M("field.Game.saveName"), func(c *content.Change) { standalone.NameSaves(c, p.env.Tr.Language()) })
	project, tr := p.env.Doc.Project(), p.env.Tr
	target := standalone.Targets()[slices.Index(p.targets.Options, p.targets.Selected)]
	p.export.Disable()
	p.show.Hide()
	p.try.Hide()
	p.result.SetText(tr.T("standalone.working"))
	options := standalone.Options{Target: target, Players: p.players, To: folder, Language: tr.Language()}
	var path string
	background.NewJob(p.env.Post).Start(func(ctx context.Context) (err error) {
		path, err = standalone.Export(ctx, project, options)
		return err
	}, func(err error) {
		p.export.Enable()
		if err != nil {
			p.result.SetText("")
			p.env.Report(err)
			return
		}
		done := tr.T("standalone.done") + "\n" + tr.T(locale.ID("standalone.done."+target), locale.String("Path", path))
		if first {
			done += "\n" + tr.T("standalone.save-name.new")
		}
		p.result.SetText(done)
		p.show.OnTapped = func() { p.env.Report(open(filepath.Dir(path))) }
		p.try.OnTapped = func() { p.env.Report(open(path)) }
		controls.SetVisible(p.try, target == standalone.Web)
		p.show.Show()
		p.root.Refresh()
	})
}

// open hands a folder or a page to the system.
func open(path string) error {
	return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: storage.NewFileURI(path).Path()})
}
