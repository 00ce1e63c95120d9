package panes

import (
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

// newSoundButtons returns the buttons that play the chosen sound, and give it a file.
func newSoundButtons(env *pane.Env) formpane.Part {
	var sound content.Sound
	play := widget.NewButtonWithIcon(env.Tr.T("sound.play"), theme.MediaPlayIcon(), func() {
		env.Doc.Commit()
		env.Play.Preview(sound.ID)
	})
	stop := widget.NewButtonWithIcon(env.Tr.T("sound.stop"), theme.MediaStopIcon(), func() { env.Play.Preview("") })
	file := widget.NewButtonWithIcon(env.Tr.T("sound.choose-file"), theme.FolderOpenIcon(), func() {
		importing.PickSound(env, func(path string) { importing.FileWith(env, path, importer.Options{ID: string(sound.ID)}) })
	})
	root := container.NewPadded(container.NewHBox(file, play, stop))
	return formpane.Part{Content: root, Show: func(path content.Path) {
		sound, _ = content.Get[content.Sound](env.Doc.Project(), path)
		play.Hidden, stop.Hidden = sound.File == "", sound.File == ""
		root.Refresh()
	}}
}
