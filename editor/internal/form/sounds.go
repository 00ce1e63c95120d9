package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/sounds"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func namesSound(n *content.Node) bool {
	return n.Type.Kind == content.KindReference && n.Type.Target() == content.TypeOf[content.Sound]()
}

// soundOptions lists the usual sound, the author's own, and the built-in ones that suit the field.
func soundOptions(env *pane.Env, n *content.Node) []Option {
	tr, own := env.Tr, env.Doc.Project().Sounds
	var options []Option
	if n.Field.Optional {
		options = append(options, Option{Label: tr.T("sound.usual")})
	}
	for _, s := range own {
		options = append(options, Option{Value: string(s.ID), Label: tr.Text(s.ShownName()), Note: tr.T("sound.own")})
	}
	for _, s := range sounds.All() {
		suits := s.Music == n.Field.Music || s.Name == sounds.Silence || s.Name == n.String()
		if suits && own.Find(content.ID[content.Sound](s.Name)) == nil {
			options = append(options, Option{Value: s.Name, Label: tr.T(locale.ID("sound.name." + s.Name))})
		}
	}
	return options
}

func soundName(env *pane.Env, n *content.Node) string {
	for _, option := range soundOptions(env, n) {
		if option.Value == n.String() {
			return option.Label
		}
	}
	return env.Tr.T("form.missing", locale.String("ID", n.String()))
}

// pickSound plays each sound that the author points out, and sets the one that they then choose.
func pickSound(env *pane.Env, at fyne.Position, n *content.Node, set func(string)) {
	p, list := newPopUp(env), newOptionList(soundOptions(env, n), n.String())
	play := func(i int) {
		list.moveTo(i)
		id := list.shown[list.cursor].Value
		if id == "" && n.Path().Parent() == content.AudioPath {
			id = n.Key() // Such a field is named after its usual sound.
		}
		env.Play.Preview(content.ID[content.Sound](id))
	}
	list.OnTapped = func(i int, _ controls.RowPart) { play(i) }
	finish := func(then func()) func() {
		return func() {
			p.frame.Hide()
			env.Play.Preview("")
			then()
		}
	}
	choose := finish(func() { set(list.shown[list.cursor].Value) })
	p.onKey = list.keys(play, choose)
	buttons := container.NewGridWithColumns(2,
		widget.NewButton(env.Tr.T("sound.import"), finish(func() { importSound(env, n) })),
		controls.NewPrimaryButton(env.Tr.T("sound.choose"), nil, choose))
	hint := &widget.Label{Text: env.Tr.T("sound.hint"), SizeName: theme.SizeNameCaptionText}
	p.open(container.NewVBox(hint, container.NewGridWrap(fyne.NewSize(pickerWidth, list.height()), list.RowList), buttons), at)
	list.ScrollTo(list.cursor)
}

// importSound brings in a file and puts it in a field, as one undo step.
func importSound(env *pane.Env, n *content.Node) {
	importing.PickSound(env, func(path string) {
		edit(env, n, func(c *content.Change) {
			// A failure also fails the change, which is how it is reported.
			if report, err := importer.Import(c, path, importer.Options{}); err == nil {
				c.Set(n.Path(), report.Place.Last())
			}
		})
	})
}
