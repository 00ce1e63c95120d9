package bosspane

import (
	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// kindItems has an item for each kind of action.
func (e *skillEditor) kindItems(chosen func(kind string)) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, field := range content.TypeOf[content.Action]().Fields {
		if field.OneOf {
			items = append(items, fyne.NewMenuItem(e.env.Tr.T(field.Label), func() { chosen(field.Name) }))
		}
	}
	return items
}

func (e *skillEditor) newActionItems() []*fyne.MenuItem {
	return e.kindItems(func(kind string) {
		e.edit(labelFor[content.Action]("tree.add"), func(c *content.Change) content.Path {
			refuseIfFull(c, len(e.shown.skill.Actions), content.MaxActions)
			action := c.Add(e.tab.Join("actions"))
			c.Include(action.Join(kind))
			return action
		})
	})
}

// edit makes one undo step, and goes to the path that it returns.
func (e *skillEditor) edit(label locale.Message, build building) {
	e.env.EditAndShow(label, func(path content.Path) { e.Show(e.owner, path) }, build)
}

// menu is what can be done to the selected action and to the skill.
func (e *skillEditor) menu() []*fyne.MenuItem {
	if e.shown.skill == nil {
		return nil
	}
	var items []*fyne.MenuItem
	item := func(label locale.Message, enabled bool, build building) {
		edit := func() { e.edit(label, build) }
		items = append(items, &fyne.MenuItem{Label: e.env.Tr.Message(label), Disabled: !enabled, Action: edit})
	}
	if action := e.shown.parts[e.part].action; action != "" {
		change := locale.M("skill.change-kind")
		kinds := e.kindItems(func(kind string) {
			e.edit(change, func(c *content.Change) content.Path { c.Include(action.Join(kind)); return action })
		})
		items = append(items, &fyne.MenuItem{Label: e.env.Tr.Message(change), ChildMenu: fyne.NewMenu("", kinds...)})
		item(labelFor[content.Action]("tree.duplicate"), len(e.shown.skill.Actions) < content.MaxActions, duplicating(action))
		item(labelFor[content.Action]("tree.delete"), true, removing(action, e.owner))
		items = append(items, fyne.NewMenuItemSeparator())
	}
	skill, _ := e.env.Doc.Project().At(e.tab)
	at, count := skill.Position(), skill.Parent().Len()
	items = append(items, fyne.NewMenuItem(e.env.Tr.T("skill.rename"), func() { e.goTo(e.tab.Join("name")) }))
	item(labelFor[content.Skill]("tree.duplicate"), count < content.MaxSkills, duplicating(e.tab))
	item(locale.M("skill.earlier"), at > 0, moving(e.tab, at-1))
	item(locale.M("skill.later"), at < count-1, moving(e.tab, at+1))
	return append(items, deleteItem[content.Skill](e.env, e.tab))
}
