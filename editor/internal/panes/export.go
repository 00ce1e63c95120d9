package panes

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	players           standalone.Players
	job               *background.Job
	bar               *widget.ProgressBar
	working           *fyne.Container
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

func newExportPane(env *pane.Env, players standalone.Players) *exportPane {
	tr := env.Tr
	p := &exportPane{
		env: env, players: players, form: form.New(env, content.Root, form.Options{Only: []string{"title", "game"}}),
		targets: &widget.RadioGroup{Horizontal: true, Required: true},
		result:  controls.Paragraph(""), job: background.NewJob(env.Post), bar: controls.NewProgressBar(),
	}
	cancel := widget.NewButtonWithIcon(tr.T("shell.cancel"), theme.CancelIcon(), func() {
		p.job.Stop()
		p.showEnd(tr.T("standalone.cancelled"))
	})
	p.working = container.NewBorder(nil, nil, nil, cancel, p.bar)
	p.working.Hide()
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
		p.form, heading, p.targets, container.NewHBox(p.export, p.show, p.try), p.working, p.result)))
	return p
}

func (p *exportPane) Content() fyne.CanvasObject { return p.root }

func (p *exportPane) Show(content.Path) { p.form.Refresh() }

func (p *exportPane) Changed(document.Event) { p.Show(content.GamePath) }

// Close stops an export, and the compiler that it may have started.
func (p *exportPane) Close() { p.job.StopAndWait() }

func (p *exportPane) showBuilding(progress standalone.Progress) {
	p.bar.SetValue(float64(progress.Done) / float64(progress.Total))
	p.result.SetText(p.env.Tr.T("standalone.building"))
}

func (p *exportPane) showEnd(result string) {
	p.export.Enable()
	p.working.Hide()
	p.result.SetText(result)
	p.root.Refresh()
}

// exportTo works off the UI thread, on the project as it is now.
func (p *exportPane) exportTo(picked string) {
	first := p.env.Doc.Project().Game.SaveName == ""
	p.env.Edit(locale.M("field.Game.saveName"), func(c *content.Change) { standalone.NameSaves(c, p.env.Tr.Language()) })
	project, tr := p.env.Doc.Project(), p.env.Tr
	target := standalone.Targets()[slices.Index(p.targets.Options, p.targets.Selected)]
	p.export.Disable()
	p.show.Hide()
	p.try.Hide()
	p.bar.SetValue(0)
	p.working.Show()
	p.result.SetText(tr.T("standalone.working"))
	p.root.Refresh()
	folder := standalone.OwnFolder(picked, tr.Text(project.Title))
	options := standalone.Options{Target: target, Players: p.players, To: folder, Language: tr.Language()}
	var path string
	p.job.Start(func(ctx context.Context) (err error) {
		options.Building = background.Progress(ctx, p.job, p.showBuilding)
		path, err = standalone.Export(ctx, project, options)
		return err
	}, func(err error) {
		if err != nil {
			p.showEnd("")
			p.env.Report(err)
			return
		}
		done := tr.T("standalone.done") + "\n" + tr.T(locale.ID("standalone.done."+target), locale.String("Path", path))
		if first {
			done += "\n" + tr.T("standalone.save-name.new")
		}
		p.show.OnTapped = func() { p.env.Report(open(filepath.Dir(path))) }
		p.try.OnTapped = func() { p.env.Report(open(path)) }
		controls.SetVisible(p.try, target == standalone.Web)
		p.show.Show()
		p.showEnd(done)
	})
}
