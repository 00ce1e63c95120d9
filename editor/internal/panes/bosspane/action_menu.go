package bosspane

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func steeringKinds() []string { return []string{"speedChange", "steer", "curve", "drift"} }

// bodyKinds are those that only a body can carry out.
func bodyKinds() []string { return []string{"cone", "touch", "charge", "dash"} }

// kindItems has an item for each kind of action that makes sense in a timeline. Setting is given an edit that makes an action so.
func (e *skillEditor) kindItems(inShot bool, setting func(become func(c *content.Change, action content.Path))) []*fyne.MenuItem {
	var steering, others, patterns []*fyne.MenuItem
	tr := e.env.Tr
	for _, field := range content.TypeOf[content.Action]().Fields {
		item := fyne.NewMenuItem(tr.T(field.Label), func() {
			setting(func(c *content.Change, action content.Path) { c.Include(action.Join(field.Name)) })
		})
		switch {
		case !field.OneOf || field.Name == "play" || inShot && slices.Contains(bodyKinds(), field.Name):
		case slices.Contains(steeringKinds(), field.Name):
			steering = append(steering, item)
		default:
			others = append(others, item)
		}
	}
	for _, pattern := range e.env.Doc.Project().Patterns {
		item := fyne.NewMenuItem(tr.Text(pattern.ShownName()), func() {
			setting(func(c *content.Change, action content.Path) { playPattern(c, action, string(pattern.ID)) })
		})
		item.Disabled = patternPath(pattern.ID) == e.owner
		patterns = append(patterns, item)
	}
	if len(patterns) > 0 {
		others = append(others, submenu(tr.T("field.Action.play"), patterns))
	}
	if inShot {
		return slices.Concat(steering, separator(), others)
	}
	return append(others, submenu(tr.T("skill.glide"), steering))
}

func playPattern(c *content.Change, action content.Path, pattern string) {
	c.Include(action.Join("play"))
	c.Set(action.Join("play", "pattern"), pattern)
}

// newActionItems add an action at a position of a list.
func (e *skillEditor) newActionItems(list content.Path, position int, inShot bool) []*fyne.MenuItem {
	return e.kindItems(inShot, func(become func(*content.Change, content.Path)) {
		e.edit(labelFor[content.Action]("tree.add"), func(c *content.Change) content.Path {
			before, _ := content.Get[[]content.Action](c.Project(), list)
			refuseIfFull(c, len(before), content.MaxActions)
			action := c.Add(list)
			become(c, action)
			if inShot {
				e.suitToShot(c, action, before[:position])
			}
			return c.Move(action, position)
		})
	})
}

// suitToShot has a shot's new action follow those before it, once the shot is clear of its caster. New shots burst from it.
func (e *skillEditor) suitToShot(c *content.Change, path content.Path, before []content.Action) {
	action, _ := content.Get[content.Action](c.Project(), path)
	if action.Curve == nil && action.Drift == nil {
		setWithin(c, path.Join("at"), max(e.pace(content.Unscaled).Length(before).Seconds(), content.One/2))
	}
	if action.Projectile != nil {
		overlay(c, path, `{"projectile": {"count": 6, "spread": 360, "speed": 8, "range": 150, "hit": {"damage": 20}}}`)
	}
	stops := func(a content.Action) bool { return a.SpeedChange != nil && a.SpeedChange.Speed.Value == 0 }
	if action.SpeedChange != nil && slices.ContainsFunc(before, stops) {
		overlay(c, path, `{"speedChange": {"speed": 16}}`)
	}
}

func (e *skillEditor) actionMenu(action *content.Action, n *content.Node, inShot bool) []*fyne.MenuItem {
	path, change := n.Path(), locale.M("skill.change-kind")
	kinds := e.kindItems(inShot, func(become func(*content.Change, content.Path)) {
		e.edit(change, func(c *content.Change) content.Path { become(c, path); return path })
	})
	items := []*fyne.MenuItem{
		submenu(e.env.Tr.Message(change), kinds),
		e.item(locale.M("skill.wrap"), true, func(c *content.Change) content.Path { return wrap(c, n, "group", "actions") }),
	}
	if within, list := action.Timeline(); len(within) > 0 {
		items = append(items, e.nameItem("skill.name-within", path+list))
	}
	return append(items, e.elementItems(n, n.Parent().Len() < content.MaxActions, removing(path, before(n)))...)
}

// wrap puts an element of a list into a new one of a kind that has a list of its own, and returns the path of that.
func wrap(c *content.Change, element *content.Node, kind, list string) content.Path {
	outer := c.Add(element.Parent().Path())
	c.Include(outer.Join(kind))
	c.Insert(outer.Join(kind, list), 0, element)
	outer = c.Move(outer, element.Position())
	c.Remove(outer.Parent().Index(element.Position() + 1))
	return outer
}

// nameItem asks for a name, and makes a pattern of a timeline.
func (e *skillEditor) nameItem(label locale.ID, list content.Path) *fyne.MenuItem {
	return fyne.NewMenuItem(e.env.Tr.T(label), func() {
		name := controls.NewTextField()
		name.PlaceHolder = e.env.Tr.T("form.new.name")
		adds := pane.ActionOn("tree.add", content.TypeOf[content.Pattern]())
		e.env.AskWithField(e.env.Tr.Message(adds), wide(name), name, "shell.ok", func() {
			e.edit(adds, func(c *content.Change) content.Path { return makePattern(c, list, name.Text) })
		})
	})
}

// makePattern moves the actions of a list into a new pattern, and returns the one action that now plays them there.
func makePattern(c *content.Change, list content.Path, name string) content.Path {
	actions, _ := content.Get[[]content.Action](c.Project(), list)
	pattern := form.AddNamed(c, content.PatternsPath, name)
	c.Set(pattern.Join("actions"), actions)
	c.Set(list, []content.Action{})
	action := c.Add(list)
	playPattern(c, action, pattern.Last())
	return action
}

// AddPattern adds a pattern that fires a ring, and returns its path.
func AddPattern(c *content.Change) content.Path {
	pattern := c.Add(content.PatternsPath)
	overlay(c, pattern, `{"actions": [{"projectile": {"count": 12, "spread": 360, "hit": {"damage": 30}}}]}`)
	return pattern
}
