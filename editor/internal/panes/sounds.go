package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
)

// NewSounds returns the pane.
func NewSounds(env *pane.Env) pane.Pane {
	return formpane.For(content.SoundsPath, formpane.Options{Intro: "sound.intro", Below: newSoundButtons})(env)
}

// soundButtons play the chosen sound, and give it a file.
type soundButtons struct {
	env        *pane.Env
	id         content.ID[content.Sound]
	play, stop *widget.Button
	root       *fyne.Container
}

func newSoundButtons(env *pane.Env) formpane.Part {
	c := &soundButtons{env: env}
	c.play = widget.NewButtonWithIcon(env.Tr.T("sound.play"), theme.MediaPlayIcon(), func() {
		env.Doc.Commit()
		env.Play.Preview(c.id)
	})
	c.stop = widget.NewButtonWithIcon(env.Tr.T("sound.stop"), theme.MediaStopIcon(), func() { env.Play.Preview("") })
	file := widget.NewButtonWithIcon(env.Tr.T("sound.choose-file"), theme.FolderOpenIcon(), func() {
		importing.PickSound(env, func(path string) { importing.FileWith(env, path, importer.Options{ID: string(c.id)}) })
	})
	c.root = container.NewPadded(container.NewHBox(file, c.play, c.stop))
	return c
}

func (c *soundButtons) Content() fyne.CanvasObject { return c.root }

func (c *soundButtons) Show(path content.Path) {
	s, _ := content.Get[content.Sound](c.env.Doc.Project(), path)
	c.id = s.ID
	c.play.Hidden, c.stop.Hidden = s.File == "", s.File == ""
	c.root.Refresh()
}
