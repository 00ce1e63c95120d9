package bosspane

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// edit makes one undo step, and goes to the path that it returns.
func (e *skillEditor) edit(label locale.Message, build building) {
	e.env.EditAndShow(label, e.goTo, build)
}

func (e *skillEditor) item(label locale.Message, enabled bool, build building) *fyne.MenuItem {
	return &fyne.MenuItem{Label: e.env.Tr.Message(label), Disabled: !enabled, Action: func() { e.edit(label, build) }}
}

// elementItems duplicate, move and delete an action or a step.
func (e *skillEditor) elementItems(n *content.Node, hasRoom bool, remove building) []*fyne.MenuItem {
	path, at := n.Path(), n.Position()
	return []*fyne.MenuItem{
		e.item(pane.ActionOn("tree.duplicate", n.Type), hasRoom, duplicating(path)),
		e.item(locale.M("skill.element-earlier"), at > 0, moving(path, at-1)),
		e.item(locale.M("skill.element-later"), at < n.Parent().Len()-1, moving(path, at+1)),
		e.item(pane.ActionOn("tree.delete", n.Type), true, remove),
	}
}

// before is where to go once an element is deleted: to the one before it, or else to what holds it.
func before(n *content.Node) content.Path {
	if n.Position() > 0 {
		return n.Parent().Path().Index(n.Position() - 1)
	}
	return n.Parent().Path()
}

// menu is what can be done to the selected part, and then to the skill.
func (e *skillEditor) menu() (items []*fyne.MenuItem) {
	if menu := e.selected().menu; menu != nil {
		items = append(menu(), separator()...)
	}
	paste := fyne.NewMenuItem(e.env.Tr.T("skill.paste"), e.pasteSkill)
	switch {
	case e.shown.skill != nil:
		return slices.Concat(items, e.skillItems(paste))
	case e.isPattern():
		return append(items, deleteItem[content.Pattern](e.env, e.owner))
	default:
		return append(items, paste)
	}
}

func (e *skillEditor) skillItems(paste *fyne.MenuItem) []*fyne.MenuItem {
	skill, _ := e.env.Doc.Project().At(e.tab)
	at, count := skill.Position(), skill.Parent().Len()
	name := e.nameItem("skill.name-pattern", e.tab.Join("actions"))
	name.Disabled = len(e.shown.skill.Actions) == 0
	return []*fyne.MenuItem{
		fyne.NewMenuItem(e.env.Tr.T("skill.rename"), func() { e.goTo(e.tab.Join("name")) }), name,
		copyItem(e.env, "skill.copy", e.tab), paste,
		e.item(labelFor[content.Skill]("tree.duplicate"), count < content.MaxSkills, duplicating(e.tab)),
		e.item(locale.M("skill.earlier"), at > 0, moving(e.tab, at-1)),
		e.item(locale.M("skill.later"), at < count-1, moving(e.tab, at+1)),
		deleteItem[content.Skill](e.env, e.tab),
	}
}

func (e *skillEditor) pasteSkill() {
	e.edit(locale.M("skill.paste"), func(c *content.Change) content.Path { return pasteSkill(c, clipboardText(), e.owner) })
}
