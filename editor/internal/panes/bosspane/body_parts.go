package bosspane

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// partsTab lists the bodies that are fixed to the boss. Each has a page for its place and role, and one for its unit.
func (e *skillEditor) partsTab(p *content.Project, phase *content.Phase) tabContent {
	add := func() []*fyne.MenuItem { return e.newPartItems(phase) }
	tab := tabContent{
		adds: "type.Part", list: true,
		draw: func(chosen content.Path) *diagram { return partsDiagram(p, e.boss(), e.owner, chosen) },
	}
	for _, fixed := range phase.Parts {
		node, _ := e.env.Doc.Project().At(e.tab.Join(string(fixed.ID)))
		role, _ := form.Describe(e.env, node.Child("role"))
		shown := part{
			path: node.Path(), lane: timeline.Lane{Label: node.Title(e.env.Tr), Note: role}, add: add,
			pages: []formPage{pageOf("type.Part", node.Path(),
				"name", "role", "x", "y", "staggers", "damage", "onlyStaggered", "unit", "id")},
			menu: func() []*fyne.MenuItem { return e.partMenu(phase, fixed, node) },
		}
		if unit := p.Units.Find(fixed.Unit); unit != nil {
			path := content.UnitPath(unit.ID)
			shown.pages = append(shown.pages, pageOf("parts.body", path, "sprite", "color", "health", "width", "height"))
			shown.link = e.linkTo("parts.skills", path)
			shown.lane.Note += separatorDot + e.env.Tr.T("parts.skill-count", locale.Int("Skills", len(unit.Skills)))
		}
		tab.parts = append(tab.parts, shown)
	}
	if len(tab.parts) == 0 {
		offer := part{pages: []formPage{blankPage("field.Phase.parts")}, add: add, hint: "parts.hint"}
		return tabContent{parts: []part{offer}, adds: tab.adds}
	}
	return tab
}

func (e *skillEditor) newPartItems(phase *content.Phase) (items []*fyne.MenuItem) {
	owner := e.owner
	for _, role := range content.PartLimb.Options() {
		items = append(items, fyne.NewMenuItem(e.env.Tr.T(partName(role)), func() {
			e.edit(labelFor[content.Part]("tree.add"), func(c *content.Change) content.Path {
				return addPart(c, owner, phase, role)
			})
			previewPhase(e.env, owner)
		}))
	}
	return items
}

func partName(role content.PartRole) locale.ID { return locale.ID("parts.new." + role) }

// addPart gives a phase a part with a new unit, and returns its path.
func addPart(c *content.Change, owner content.Path, phase *content.Phase, role content.PartRole) content.Path {
	refuseIfFull(c, len(phase.Parts), content.MaxParts)
	unit := addNamed(c, "/units", partName(role))
	overlay(c, unit, `{"sprite": "drone", "health": 250, "speed": 0, "width": 22, "height": 22, "experience": 0}`)
	c.Set(unit.Join("basic"), nil)
	c.Set(unit.Join("color"), phase.Color)
	path := addNamed(c, owner.Join("parts"), partName(role))
	c.Set(path.Join("unit"), unit.Last())
	c.Set(path.Join("role"), role)
	if role == content.PartWeak {
		overlay(c, unit, `{"sprite": "heart", "width": 14, "height": 14}`)
		overlay(c, path, `{"x": 0, "y": 28}`)
		c.Set(path.Join("onlyStaggered"), phase.Stagger != nil)
	} else {
		c.SetNumber(path.Join("x"), freeSide(phase.Parts))
	}
	return path
}

// freeSide is the nearest place to the right or the left of the boss that no part has.
func freeSide(parts content.List[content.Part]) content.Decimal {
	const nearest, apart = 48 * content.One, 26 * content.One
	for reach := nearest; ; reach += apart {
		for _, x := range [...]content.Decimal{reach, -reach} {
			if !slices.ContainsFunc(parts, func(p *content.Part) bool { return max(p.X-x, x-p.X) < apart }) {
				return x
			}
		}
	}
}

func (e *skillEditor) partMenu(phase *content.Phase, fixed *content.Part, n *content.Node) []*fyne.MenuItem {
	hasRoom := len(phase.Parts) < content.MaxParts
	return []*fyne.MenuItem{
		e.item(locale.M("parts.mirror"), hasRoom && fixed.X != 0, func(c *content.Change) content.Path {
			twin := c.Duplicate(n.Path())
			c.SetNumber(twin.Join("x"), -fixed.X)
			return twin
		}),
		e.item(labelFor[content.Part]("tree.duplicate"), hasRoom, duplicating(n.Path())),
		e.item(labelFor[content.Part]("tree.delete"), true, removing(n.Path(), e.tab)),
	}
}

// phaseWith is the path of a phase that has a unit as a part, of the boss being played if it can be, or is empty.
func phaseWith(p *content.Project, played *content.Boss, unit content.Path) (found content.Path) {
	const partDepth = 6
	for _, user := range p.Users(unit) {
		if _, isPart := content.Get[content.Part](p, user.Head(partDepth)); isPart {
			phase := user.Parent().Parent().Parent()
			if played != nil && content.BossPath(played.ID).Contains(phase) {
				return phase
			}
			found = cmp.Or(found, phase)
		}
	}
	return found
}
