package importing

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// askRank imports a BulletML file at the rank that the author picks, unless they cancel.
func askRank(env *pane.Env, path string) {
	const steps = 20
	tr, rank := env.Tr, bulletml.DefaultRank
	shown := &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}
	show := func() { shown.SetText(tr.T("bulletml.dialog.rank", locale.String("Rank", bulletml.FormatRank(rank)))) }
	slider := widget.NewSlider(0, steps)
	slider.Value = rank * steps
	slider.OnChanged = func(step float64) {
		rank = step / steps
		show()
	}
	show()
	easy, hard := widget.NewLabel(tr.T("bulletml.dialog.easy")), widget.NewLabel(tr.T("bulletml.dialog.hard"))
	body := container.NewVBox(
		controls.DialogText(tr.T("bulletml.dialog.text")), shown, container.NewBorder(nil, nil, easy, hard, slider))
	controls.Ask(env.Window, tr.Message(importLabel(path)), body,
		controls.Choice{Label: tr.T("shell.cancel"), Cancel: true},
		controls.Choice{Label: tr.T("import.title"), Main: true, Run: func() {
			FileWith(env, path, importer.Options{Rank: &rank})
		}})
}
