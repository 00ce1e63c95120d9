package bosspane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// routeShape is a path to start from. Its points are in pixels from the middle of the arena.
type routeShape struct {
	name, meanwhile locale.ID
	smooth          bool
	points          [][2]int
}

func routeShapes() []routeShape {
	return []routeShape{
		{"sequence.line", "sequence.meanwhile.line", false, [][2]int{{-160, -90}, {160, -90}}},
		{"sequence.circle", "sequence.meanwhile.circle", true, [][2]int{
			{0, -130}, {64, -104}, {90, -40}, {64, 24}, {0, 50}, {-64, 24}, {-90, -40}, {-64, -104},
		}},
		{"sequence.eight", "sequence.meanwhile.eight", true, [][2]int{
			{0, -70}, {105, -120}, {170, -70}, {105, -20}, {0, -70}, {-105, -120}, {-170, -70}, {-105, -20},
		}},
	}
}

func (s routeShape) applyTo(c *content.Change, route content.Path) {
	var spots []content.Spot
	for _, p := range s.points {
		spots = append(spots, content.Spot{X: content.Whole(p[0]), Y: content.Whole(p[1])})
	}
	c.Include(route)
	c.Set(route.Join("points"), spots)
	c.Set(route.Join("smooth"), s.smooth)
	c.Set(route.Join("closed"), true)
}

func (e *skillEditor) shapeLink(route content.Path) *link {
	return &link{"sequence.shape", theme.MenuDropDownIcon(), func(at fyne.Position) {
		var items []*fyne.MenuItem
		for _, shape := range routeShapes() {
			items = append(items, e.item(locale.M(shape.name), true, func(c *content.Change) content.Path {
				shape.applyTo(c, route)
				return route.Parent()
			}))
		}
		showMenu(e.env, at, items)
	}}
}

// newStepItems add a step near the selected one, or to the sequence if that is selected.
func (e *skillEditor) newStepItems(phase *content.Phase, selected content.Path) []*fyne.MenuItem {
	var casts, routes, groups, meanwhile []*fyne.MenuItem
	tr, owner, adds := e.env.Tr, e.owner, labelFor[content.SequenceStep]("tree.add")
	menuItem := func(label string, build building) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() {
			e.edit(adds, build)
			previewPhase(e.env, owner)
		})
	}
	item := func(label string, become func(c *content.Change, step content.Path)) *fyne.MenuItem {
		return menuItem(label, func(c *content.Change) content.Path {
			step := addStep(c, owner, selected)
			become(c, step)
			return step
		})
	}
	ofKind := func(kind string) *fyne.MenuItem {
		label := tr.T(content.TypeOf[content.SequenceStep]().Field(kind).Label)
		return item(label, func(c *content.Change, step content.Path) { c.Include(step.Join(kind)) })
	}
	for _, skill := range phase.Skills {
		path := owner.Join("skills", string(skill.ID))
		casts = append(casts, item(tr.Text(skill.ShownName()), func(c *content.Change, step content.Path) {
			castAt(c, step, path)
		}))
	}
	casts = append(casts, fyne.NewMenuItem(tr.T("sequence.new-skill"), func() {
		e.showGallery(func(c *content.Change, skill content.Path) content.Path {
			return castAt(c, addStep(c, owner, selected), skill)
		})
	}))
	for _, shape := range routeShapes() {
		routes = append(routes, item(tr.T(shape.name), func(c *content.Change, step content.Path) {
			shape.applyTo(c, step.Join("route"))
		}))
		meanwhile = append(meanwhile, menuItem(tr.T(shape.meanwhile), func(c *content.Change) content.Path {
			return moveMeanwhile(c, owner, shape)
		}))
	}
	for _, order := range content.InOrder.Options() {
		groups = append(groups, item(e.orderName(order), func(c *content.Change, step content.Path) {
			c.Include(step.Join("sequence"))
			c.Set(step.Join("sequence", "order"), order)
		}))
	}
	others := []*fyne.MenuItem{
		ofKind("wait"), submenu(tr.T("field.SequenceStep.route"), routes), ofKind("keepAway"), ofKind("teleport"),
		submenu(tr.T("field.SequenceStep.sequence"), groups),
	}
	return slices.Concat(casts, separator(), others, separator(), meanwhile)
}

// castAt has a step cast a skill, which is then cast nowhere else. It returns the step.
func castAt(c *content.Change, step, skill content.Path) content.Path {
	c.Include(step.Join("cast"))
	c.Set(step.Join("cast", "skill"), skill.Last())
	c.Set(skill.Join("trigger"), content.TriggerSequence)
	return step
}

// addStep adds a step at the end of the selected group, or after the selected step, and returns its path.
// Beside a movement that goes on throughout, it joins the other steps.
func addStep(c *content.Change, phase, selected content.Path) content.Path {
	whole := phase.Join("sequence")
	c.Include(whole)
	sequence, _ := content.Get[content.Sequence](c.Project(), whole)
	refuseIfFull(c, len(sequence.AllSteps()), content.MaxSequenceSteps)
	step, isStep := content.Get[content.SequenceStep](c.Project(), selected)
	_, rest := throughout(&sequence)
	switch {
	case step.Sequence != nil:
		return c.Add(selected.Join("sequence", "steps"))
	case rest >= 0 && (!isStep || selected.Parent().Parent() == whole):
		return c.Add(whole.Join("steps").Index(rest).Join("sequence", "steps"))
	case isStep:
		after, _ := c.Project().At(selected)
		return c.Move(c.Add(selected.Parent()), after.Position()+1)
	default:
		return c.Add(whole.Join("steps"))
	}
}

// throughout finds the path and the group that loop side by side in a sequence. Each is -1 if there is none.
func throughout(s *content.Sequence) (route, group int) {
	if s.Order != content.SideBySide {
		return -1, -1
	}
	route = slices.IndexFunc(s.Steps, func(step content.SequenceStep) bool { return step.Times == 0 && step.Route != nil })
	group = slices.IndexFunc(s.Steps, func(step content.SequenceStep) bool { return step.Times == 0 && step.Sequence != nil })
	return route, group
}

// moveMeanwhile has the boss loop along a path beside all else that its sequence does, and returns that step.
func moveMeanwhile(c *content.Change, phase content.Path, shape routeShape) content.Path {
	whole := phase.Join("sequence")
	c.Include(whole)
	was, _ := content.Get[content.Sequence](c.Project(), whole)
	route, _ := throughout(&was)
	if route < 0 {
		refuseIfFull(c, len(was.AllSteps())+1, content.MaxSequenceSteps)
		steps := []content.SequenceStep{{Weight: 1, Wait: &content.Wait{}}, {Weight: 1, Sequence: &was}}
		c.Set(whole, content.Sequence{Order: content.SideBySide, Steps: steps})
	}
	step := whole.Join("steps").Index(max(route, 0))
	shape.applyTo(c, step.Join("route"))
	if route < 0 {
		c.SetNumber(step.Join("route", "time"), 10*content.One)
	}
	return step
}

func (e *skillEditor) stepMenu(phase *content.Phase, step *content.SequenceStep, n *content.Node) []*fyne.MenuItem {
	room, owner := content.MaxSequenceSteps-len(phase.Sequence.AllSteps()), e.owner
	group := func(c *content.Change) content.Path { return wrap(c, n, "sequence", "steps") }
	remove := func(c *content.Change) content.Path {
		c.Remove(n.Path())
		freeUncast(c, owner)
		return before(n)
	}
	items := []*fyne.MenuItem{e.item(locale.M("skill.wrap"), room > 0, group)}
	return append(items, e.elementItems(n, room > len(step.Sequence.AllSteps()), remove)...)
}

// freeUncast has the skills that are no longer in a phase's sequence cast when they are ready.
func freeUncast(c *content.Change, path content.Path) {
	phase, _ := content.Get[content.Phase](c.Project(), path)
	for _, skill := range phase.Skills {
		casts := func(step *content.SequenceStep) bool { return step.Cast != nil && step.Cast.Skill == skill.ID }
		if skill.Trigger == content.TriggerSequence && !slices.ContainsFunc(phase.Sequence.AllSteps(), casts) {
			c.Set(path.Join("skills", string(skill.ID), "trigger"), content.TriggerReady)
		}
	}
}
