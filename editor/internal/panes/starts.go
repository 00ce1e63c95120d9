package panes

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
)

// NewStarts returns the pane.
func NewStarts(env *pane.Env) pane.Pane {
	return formpane.For(content.StartsPath, formpane.Options{Below: newStartButtons})(env)
}

// newStartButtons returns what can be done with the start in view.
func newStartButtons(env *pane.Env) formpane.Part {
	var start content.NamedStart
	tr, about := env.Tr, controls.Paragraph("")
	play := controls.NewPrimaryButton(tr.T("timeline.start.play"), theme.MediaPlayIcon(), func() {
		env.Play.StartAt(env.Doc.Project().Starts.Find(start.ID))
	})
	replace := widget.NewButton(tr.T("timeline.start.replace"), func() {
		env.Doc.Commit()
		replaceStart(env, content.StartsPath.Join(string(start.ID)))
	})
	return formpane.Part{Content: container.NewVBox(about, container.NewHBox(play, replace)), Show: func(path content.Path) {
		start, _ = content.Get[content.NamedStart](env.Doc.Project(), path)
		controls.SetEnabled(play, start.Moment != "")
		if start.Moment == "" {
			about.SetText(tr.T("replay.start.empty"))
			return
		}
		mode := locale.M(locale.ID("play.mode." + start.Mode))
		about.SetText(tr.T("timeline.start.about", locale.Nested("Mode", mode), locale.Int("Seed", start.Seed)))
	}}
}

// replaceStart makes a start the present moment of the game.
func replaceStart(env *pane.Env, path content.Path) {
	env.Play.Save(wire.SaveStart, func(saved wire.Saved) {
		if saved.Failure != nil {
			env.Report(*saved.Failure)
			return
		}
		env.Report(env.Doc.Do(locale.M("timeline.start.replace"), func(c *content.Change) {
			c.Set(path.Join("mode"), saved.Start.Mode)
			c.Set(path.Join("seed"), saved.Start.Seed)
			c.Set(path.Join("moment"), saved.Start.Moment)
		}))
	})
}
