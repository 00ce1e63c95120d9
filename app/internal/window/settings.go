package window

import (
	"cmp"
	"os"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// option is one stored value of a preference, and its wording.
type option struct{ value, label string }

// showPreferences offers the theme, the scale and the language. Each applies as it is chosen.
func (w *Window) showPreferences() {
	system := option{"", w.tr.T("preferences.system")}
	shades, scales, languages := []option{system}, []option{system}, []option{system}
	shades = append(shades, option{string(controls.LightShade), w.tr.T("preferences.light")})
	shades = append(shades, option{string(controls.DarkShade), w.tr.T("preferences.dark")})
	for _, percent := range []int{80, 100, 125, 150, 200} {
		scales = append(scales, option{(content.Whole(percent) / 100).String(), strconv.Itoa(percent) + "%"})
	}
	for _, language := range locale.Languages() {
		languages = append(languages, option{string(language), w.tr.T(locale.ID("language." + language))})
	}
	var hide func()
	form := widget.NewForm(
		w.preference("preferences.theme", keyShade, shades, w.applyLook),
		w.preference("preferences.scale", keyScale, scales, w.applyLook),
		w.preference("preferences.language", keyLanguage, languages, func() {
			hide()
			w.build(w.bench.Kind())
			w.showPreferences()
		}))
	hide = controls.Ask(w.window, w.tr.T("preferences.title"), form, w.mainChoice("shell.ok", nil))
}

func (w *Window) preference(label locale.ID, key string, options []option, apply func()) *widget.FormItem {
	choices := &widget.RadioGroup{Horizontal: true, Required: true}
	for _, o := range options {
		choices.Options = append(choices.Options, o.label)
		if o.value == w.preferences.String(key) {
			choices.Selected = o.label
		}
	}
	choices.OnChanged = func(chosen string) {
		w.preferences.SetString(key, options[slices.Index(choices.Options, chosen)].value)
		apply()
	}
	return widget.NewFormItem(w.tr.T(label), choices)
}

// scaleVariable is Fyne's only way to scale one program. It is read whenever the theme is set.
const scaleVariable = "FYNE_SCALE"

func (w *Window) applyLook() {
	_ = os.Setenv(scaleVariable, cmp.Or(w.preferences.String(keyScale), w.systemScale)) // The name is valid.
	w.app.Settings().SetTheme(controls.NewTheme(controls.Shade(w.preferences.String(keyShade))))
}
