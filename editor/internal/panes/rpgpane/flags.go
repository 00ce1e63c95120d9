package rpgpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
)

// flagRow names the run's flags that are on, and opens a list in which a click flips one.
// It is hidden in a project without flags.
type flagRow struct {
	*form.Chooser
	env    *pane.Env
	column *fyne.Container // holds the row
	on     []content.ID[content.Flag]
}

func newFlagRow(env *pane.Env, column *fyne.Container) *flagRow {
	r := &flagRow{Chooser: form.NewChooser(), env: env, column: column}
	env.Doc.Subscribe(func(event document.Event) {
		if event.Touches("/flags") {
			r.show(r.on)
		}
	})
	r.show(nil)
	return r
}

func (r *flagRow) show(on []content.ID[content.Flag]) {
	flags, tr := r.env.Doc.Project().Flags, r.env.Tr
	var names []string
	for _, flag := range flags {
		if slices.Contains(on, flag.ID) {
			names = append(names, tr.Text(flag.ShownName()))
		}
	}
	text := tr.T("story.flags.none", locale.Int("All", len(flags)))
	if len(names) > 0 {
		text = tr.T("story.flags", locale.Int("On", len(names)), locale.Int("All", len(flags)),
			locale.String("Names", strings.Join(names, ", ")))
	}
	r.on = on
	r.Offer(r.env, form.Option{Label: text}, r.options, r.flip)
	controls.SetVisibleIn(r.column, r.Chooser, len(flags) > 0)
}

func (r *flagRow) options() (options []form.Option) {
	for _, flag := range r.env.Doc.Project().Flags {
		wording := locale.ID("story.flags.off")
		if slices.Contains(r.on, flag.ID) {
			wording = "story.flags.on"
		}
		options = append(options, form.Option{
			Value: string(flag.ID), Label: r.env.Tr.Text(flag.ShownName()), Note: r.env.Tr.T(wording),
		})
	}
	return options
}

func (r *flagRow) flip(id string) {
	in := rpg.Input{Action: rpg.SetFlag, Flag: content.ID[content.Flag](id)}
	if !slices.Contains(r.on, in.Flag) {
		in.Number = 1
	}
	r.env.Play.Command(rpgmode.Command{Input: &in})
}
