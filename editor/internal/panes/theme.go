package panes

import (
	"cmp"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/fonts"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// The fonts that come with the editor. A game has only the first built in, so the other is copied into the project.
const (
	builtInFont   = "Pretendard"
	monospaceFont = "D2Coding"
)

// NewTheme returns the pane.
func NewTheme(env *pane.Env) pane.Pane {
	return formpane.For(content.ThemePath, formpane.Options{Below: newFontButtons})(env)
}

func newFontButtons(env *pane.Env) formpane.Part {
	use := func(name string, file []byte) {
		env.Edit(locale.M("theme.font.change"), func(c *content.Change) { c.SetFont(name, content.File(file)) })
	}
	request := pane.FileRequest{Purpose: pane.OpenFile, Title: "theme.font.change", Extensions: importer.FontExtensions()}
	pick := func() { env.Pick(request, func(path string) { importing.File(env, path) }) }
	inUse, note := widget.NewLabel(""), controls.Note(env.Tr.T("theme.font.note"))
	buttons := container.NewHBox(
		widget.NewButton(builtInFont, func() { use("", nil) }),
		widget.NewButton(monospaceFont, func() { use(monospaceFont, fonts.Monospace()) }),
		widget.NewButton(env.Tr.T("sound.choose-file"), pick),
	)
	root := container.NewVBox(widget.NewSeparator(), inUse, container.NewPadded(buttons), note)
	return formpane.Part{Content: root, Show: func(content.Path) {
		inUse.SetText(env.Tr.T("theme.font.in-use", locale.String("Name", cmp.Or(env.Doc.Project().Theme.FontName, builtInFont))))
	}}
}
