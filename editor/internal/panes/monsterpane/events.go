package monsterpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func newEventsButton(env *pane.Env, monster func() content.Path) *widget.Button {
	return form.NewMenuButton("", theme.MenuDropDownIcon(), func(at fyne.Position) {
		showBattleEvents(env, at, content.ID[content.Monster](monster().Last()))
	})
}

// showBattleEvents lists a monster's events, and offers new ones.
func showBattleEvents(env *pane.Env, at fyne.Position, id content.ID[content.Monster]) {
	monster := env.Doc.Project().Monsters.Find(id)
	if monster == nil {
		return
	}
	var items []*fyne.MenuItem
	for _, e := range monster.Events {
		label := env.Tr.T("story.edit-named", locale.Wording("Name", e.ShownName()))
		items = append(items, fyne.NewMenuItem(label, func() { env.Reveal(content.BattleEventPath(id, e.ID)) }))
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	offer := func(label locale.ID, add func(*content.Change, content.ID[content.Monster]) content.Path) {
		items = append(items, fyne.NewMenuItem(env.Tr.T(label), func() {
			env.EditAndShow(locale.M(label), env.Reveal, func(c *content.Change) content.Path { return add(c, id) })
		}))
	}
	offer("monsters.add-line", (*content.Change).AddBattleLine)
	offer("monsters.add-help", (*content.Change).AddCallForHelp)
	offer("monsters.add-phase", (*content.Change).AddNextPhase)
	env.ShowMenu(at, items...)
}
