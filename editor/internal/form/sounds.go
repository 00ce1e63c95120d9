package form

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/sounds"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func namesSound(n *content.Node) bool {
	return n.Type.Kind == content.KindReference && n.Type.Target() == content.TypeOf[content.Sound]()
}

// usualSound is what plays while a field is empty, if the field alone decides that.
func usualSound(n *content.Node) string {
	if n.Path().Parent() == content.AudioPath {
		return n.Key()
	}
	return ""
}

// soundOptions lists the usual sound, the author's own, and the built-in ones that suit the field.
func soundOptions(env *pane.Env, n *content.Node) []Option {
	tr, own := env.Tr, env.Doc.Project().Sounds
	var options []Option
	if n.Field.Optional {
		options = append(options, Option{Label: tr.T("sound.usual")})
	}
	for _, s := range own {
		options = append(options, Option{Value: string(s.ID), Label: cmp.Or(tr.Text(s.Name), string(s.ID)), Note: tr.T("sound.own")})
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
	p, options := newPopUp(env), soundOptions(env, n)
	cursor := max(0, slices.IndexFunc(options, func(o Option) bool { return o.Value == n.String() }))
	list := controls.NewRowList(func() int { return len(options) }, func(i int) controls.Row {
		return controls.Row{Text: options[i].Label, Note: options[i].Note, Selected: i == cursor}
	})
	list.OnTapped = func(i int, _ controls.RowPart) {
		cursor = max(0, min(i, len(options)-1))
		list.ScrollTo(cursor)
		list.Refresh()
		env.Play.Preview(content.ID[content.Sound](cmp.Or(options[cursor].Value, usualSound(n))))
	}
	finish := func(then func()) func() {
		return func() {
			p.frame.Hide()
			env.Play.Preview("")
			then()
		}
	}
	choose := finish(func() { set(options[cursor].Value) })
	p.onKey = func(key fyne.KeyName) bool {
		switch key {
		case fyne.KeyUp:
			list.OnTapped(cursor-1, controls.RowBody)
		case fyne.KeyDown:
			list.OnTapped(cursor+1, controls.RowBody)
		case fyne.KeyReturn, fyne.KeyEnter:
			choose()
		default:
			return false
		}
		return true
	}
	buttons := container.NewGridWithColumns(2,
		widget.NewButton(env.Tr.T("sound.import"), finish(func() { importSound(env, n) })),
		&widget.Button{Text: env.Tr.T("sound.choose"), Importance: widget.HighImportance, OnTapped: choose})
	height := controls.RowPitch() * float32(min(len(options), pickerRows))
	hint := &widget.Label{Text: env.Tr.T("sound.hint"), SizeName: theme.SizeNameCaptionText}
	p.open(container.NewVBox(hint, container.NewGridWrap(fyne.NewSize(pickerWidth, height), list), buttons), at)
	list.ScrollTo(cursor)
}

// importSound brings in a file and puts it in a field, as one undo step.
func importSound(env *pane.Env, n *content.Node) {
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "sound.import-title", Extensions: importer.SoundExtensions()}, func(path string) {
		edit(env, n, func(c *content.Change) {
			// A failure also fails the change, which is how it is reported.
			if report, err := importer.Import(c, path, importer.Options{}); err == nil {
				c.Set(n.Path(), report.Place.Last())
			}
		})
	})
}
