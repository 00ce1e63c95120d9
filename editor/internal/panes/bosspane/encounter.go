package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
)

// encounter is a boss's settings, with links to its arena and its hero.
type encounter struct {
	boss *content.Boss
	form *form.Form
	root *fyne.Container
}

func newEncounter(env *pane.Env) *encounter {
	e := &encounter{form: form.New(env, "/bosses/-", form.Options{})}
	links := container.NewHBox(
		iconButton(env, "bosspane.paint-arena", theme.ColorPaletteIcon(), func() { env.Reveal(content.MapPath(e.boss.Arena)) }),
		iconButton(env, "bosspane.edit-hero", theme.AccountIcon(), func() { env.Reveal(content.BossHeroPath) }),
	)
	e.root = above(links, form.NewScroll(e.form))
	return e
}

func (e *encounter) object() fyne.CanvasObject { return e.root }
func (e *encounter) follow(*bossmode.Status)   {}

func (e *encounter) show(boss *content.Boss, path content.Path) {
	e.changed(boss, document.Event{})
	if path != e.form.Path() {
		e.form.Focus(path)
	}
}

func (e *encounter) changed(boss *content.Boss, _ document.Event) {
	e.boss = boss
	e.form.SetPath(content.BossPath(boss.ID))
}
