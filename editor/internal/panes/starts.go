package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// NewStarts returns the pane.
func NewStarts(env *pane.Env) pane.Pane {
	return formpane.For(content.StartsPath, formpane.Options{Below: newStartButtons})(env)
}

// startButtons is what can be done with the start in view.
type startButtons struct {
	env   *pane.Env
	path  content.Path
	root  *fyne.Container
	about *widget.Label
	play  *widget.Button
}

func newStartButtons(env *pane.Env) formpane.Part {
	a := &startButtons{env: env, about: &widget.Label{Wrapping: fyne.TextWrapWord}}
	play := func() { env.Play.StartAt(a.start()) }
	a.play = widget.NewButtonWithIcon(env.Tr.T("timeline.start.play"), theme.MediaPlayIcon(), play)
	a.play.Importance = widget.HighImportance
	replace := widget.NewButton(env.Tr.T("timeline.start.replace"), a.replace)
	a.root = container.NewVBox(a.about, container.NewHBox(a.play, replace))
	return a
}

func (a *startButtons) Content() fyne.CanvasObject { return a.root }

func (a *startButtons) start() *content.NamedStart {
	return a.env.Doc.Project().Starts.Find(content.ID[content.NamedStart](a.path.Last()))
}

func (a *startButtons) Show(path content.Path) {
	a.path = path
	start := a.start()
	if start == nil || start.Moment == "" {
		a.about.SetText(a.env.Tr.T("replay.start.empty"))
		a.play.Disable()
		return
	}
	mode := locale.M(locale.ID("play.mode." + start.Mode))
	a.about.SetText(a.env.Tr.T("timeline.start.about", locale.Nested("Mode", mode), locale.Int("Seed", start.Seed)))
	a.play.Enable()
}

func (a *startButtons) replace() {
	a.env.Doc.Commit()
	path := a.path
	a.env.Play.Save(wire.SaveStart, func(saved wire.Saved) {
		if saved.Failure != nil {
			a.env.Report(*saved.Failure)
			return
		}
		a.env.Report(a.env.Doc.Do(locale.M("timeline.start.replace"), func(c *content.Change) {
			c.Set(path.Join("mode"), saved.Start.Mode)
			c.Set(path.Join("seed"), saved.Start.Seed)
			c.Set(path.Join("moment"), saved.Start.Moment)
		}))
	})
}
