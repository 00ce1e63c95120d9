package bosspane

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/boss"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// tabContent is what one tab shows. It is made afresh from the project after each edit.
type tabContent struct {
	parts []part
	// span is how many seconds the timeline covers. With none, the parts show only if they are a list.
	span float64
	list bool
	// draw, unless nil, makes the diagram in which the part with a path stands out.
	draw func(chosen content.Path) *diagram
	// adds names what the parts' add makes.
	adds  locale.ID
	skill *content.Skill // nil on the other tabs
}

// part is a lane of the timeline and the forms for it. All but those two may be left out.
type part struct {
	lane  timeline.Lane
	pages []formPage
	// path is that of an action, a step or a part of the boss.
	path      content.Path
	add, menu func() []*fyne.MenuItem
	link      *link
	hint      locale.ID
	shading   *shading
	// drag makes the edit that puts a grip of the lane's bar at a time.
	drag func(c *content.Change, grip timeline.Grip, time content.Decimal)
	// drop makes the edit for a bar that is moved as a whole and then let go, and returns its new path.
	drop func(c *content.Change, time content.Decimal) content.Path
}

func (t *tabContent) lanes() (lanes []timeline.Lane) {
	if t.span > 0 || t.list {
		for _, p := range t.parts {
			lanes = append(lanes, p.lane)
		}
	}
	return lanes
}

// colorActions gives the actions that have no colour the one that a diagram has for them, or for the action that they are in.
func (t *tabContent) colorActions(d *diagram) {
	if t.adds != "type.Action" || d == nil {
		return
	}
	tint, colors := boss.NeutralColor, d.ActionColors
	for i := range t.parts {
		p := &t.parts[i]
		if p.path != "" && p.lane.Depth == 0 && len(colors) > 0 {
			tint, colors = colors[0], colors[1:]
		}
		if p.path != "" && p.lane.Color == nil {
			p.lane.Color = faded(cmp.Or(tint, boss.NeutralColor), 1)
		}
	}
}

// formPage is a form of some fields of the struct at a path.
type formPage struct {
	title         locale.ID
	path          content.Path
	only, without []string
}

func pageOf(title locale.ID, path content.Path, only ...string) formPage {
	return formPage{title: title, path: path, only: only}
}

// blankPage has a title and no form.
func blankPage(title locale.ID) formPage { return formPage{title: title} }

func (p formPage) holds(path content.Path) bool {
	if p.path == "" || !p.path.Contains(path) || p.path == path {
		return false
	}
	field := path.Segments()[len(p.path.Segments())]
	isTimeline := field == "actions" || field == "steps" // Those have lanes.
	return (p.only == nil || slices.Contains(p.only, field)) && !slices.Contains(p.without, field) && !isTimeline
}

func windUpColor() color.Color   { return color.NRGBA{0xe8, 0xb3, 0x4a, 0xff} }
func recoveryColor() color.Color { return color.NRGBA{0x8d, 0x9b, 0xb8, 0xff} }

func punchFields() []string { return []string{"punchDamage", "punchInterval", "punchRange"} }

// spanOf leaves room after the last bar, to drag it into and for its note.
func spanOf(parts []part, room float64) float64 {
	span := 1.5
	for _, p := range parts {
		span = max(span, p.lane.To*room)
	}
	return span
}

// noteRoom is the room of a timeline whose bars have long notes.
const noteRoom = 1.6

// timePart is a bar that lasts as long as a field says.
func (e *skillEditor) timePart(field content.Path, start content.Decimal, c color.Color, pages ...formPage) part {
	n, _ := e.env.Doc.Project().At(field)
	return part{
		lane: timeline.Lane{
			Label: n.Title(e.env.Tr), Note: e.amount(n), Color: c,
			From: start.Float(), To: (start + n.Number()).Float(), Grips: timeline.End,
		},
		pages: pages,
		drag:  func(c *content.Change, _ timeline.Grip, time content.Decimal) { setWithin(c, field, time-start) },
	}
}

func (e *skillEditor) readTab() tabContent {
	// Numbers out of range in a file are drawn as a run holds them.
	p := e.env.Doc.Project().Capped(e.owner)
	if skill, ok := content.Get[content.Skill](p, e.tab); ok {
		return e.skillTab(p, &skill)
	}
	phase, isPhase := content.Get[content.Phase](p, e.owner)
	switch {
	case e.isPattern():
		name := pageOf("skill.name", e.tab, "name", "id")
		head := part{lane: timeline.Lane{Label: e.env.Tr.T("type.Pattern")}, pages: []formPage{name}}
		return e.actionsTab(p, []part{head}, 0)
	case e.tab == e.owner:
		return tabContent{parts: []part{{pages: e.statsPages(isPhase)}}}
	case e.tab.Last() == "parts":
		return e.partsTab(p, &phase)
	case e.tab.Last() == fairness.PhaseView:
		return e.fairnessTab()
	case e.tab.Last() == "sequence":
		return e.sequenceTab(p, &phase)
	default:
		return e.basicTab(p)
	}
}

func (e *skillEditor) statsPages(isPhase bool) []formPage {
	switch {
	case isPhase:
		return []formPage{
			pageOf("skill.general", e.owner,
				"name", "sprite", "color", "health", "countsHits", "hitGap", "speed", "minion", "description", "id"),
			pageOf("skill.clocks", e.owner, "lasts", "stagger", "mad"),
			pageOf("field.Phase.opening", e.owner, "opening"),
		}
	case e.owner == content.BossHeroPath:
		dodging := []string{"hitBox", "focus", "dashDistance", "dashTime", "dashCooldown"}
		general := formPage{title: "skill.general", path: e.owner, without: append(punchFields(), dodging...)}
		return []formPage{general, pageOf("skill.dodging", e.owner, dodging...)}
	default:
		return []formPage{{title: "skill.general", path: e.owner, without: []string{"basic"}}}
	}
}

func (e *skillEditor) basicTab(p *content.Project) tabContent {
	reaching := func(reach content.Scalable, parts ...part) tabContent {
		draw := func(content.Path) *diagram { return boss.ReachDiagram(p, e.boss(), e.owner, reach) }
		return tabContent{parts: parts, span: spanOf(parts, noteRoom), draw: draw}
	}
	if hero, ok := content.Get[content.BossHero](p, e.owner); ok {
		fields := pageOf("skill.punch", e.owner, punchFields()...)
		return reaching(content.Fixed(hero.PunchRange), e.timePart(e.owner.Join("punchInterval"), 0, recoveryColor(), fields))
	}
	fields := pageOf("type.BasicAttack", e.owner, "basic")
	basic, ok := content.Get[content.BasicAttack](p, e.tab)
	if !ok {
		return tabContent{parts: []part{{pages: []formPage{fields}}}}
	}
	tab := reaching(basic.Range,
		e.timePart(e.tab.Join("windUp"), 0, windUpColor(), fields),
		e.timePart(e.tab.Join("recovery"), basic.WindUp.Value, recoveryColor(), fields),
		e.timePart(e.tab.Join("interval"), 0, steeringColor(), fields),
	)
	tab.parts = append(tab.parts, e.reactionPart())
	return tab
}

// skillTab has one row for the cast, with its conditions, its wind-up and its recovery.
// An enemy's time to react follows, and then the actions.
func (e *skillEditor) skillTab(p *content.Project, skill *content.Skill) tabContent {
	recovers := skill.WindUp.Value + e.pace(content.Unscaled).Length(skill.Actions).Seconds()
	cast := []part{
		{
			lane: timeline.Lane{Label: e.env.Tr.T("skill.when"), Note: e.conditions()},
			pages: []formPage{
				pageOf("skill.when", e.tab,
					"trigger", "upgrade", "mood", "cooldown", "within", "beyond", "quiet", "hitsOf", "hits", "healthBelow"),
				pageOf("skill.wind-up", e.tab,
					"windUp", "warning", "aim", "angle", "offsetX", "offsetY", "mayMove", "mayAttack", "recovery"),
				pageOf("skill.name", e.tab, "name", "id"),
			},
		},
		e.timePart(e.tab.Join("windUp"), 0, windUpColor()),
		e.timePart(e.tab.Join("recovery"), recovers, recoveryColor(), pageOf("field.Skill.recovery", e.tab, "recovery")),
	}
	cast[1].pages, cast[1].lane.Joins, cast[2].lane.Joins = cast[0].pages[1:2], 1, 2
	tab := e.actionsTab(p, cast, skill.WindUp.Value)
	tab.skill = skill
	if e.owner != content.BossHeroPath {
		tab.parts = slices.Insert(tab.parts, len(cast), e.reactionPart())
	}
	return tab
}

// actionsTab puts the actions of the skill or the pattern in view after some other parts.
func (e *skillEditor) actionsTab(p *content.Project, parts []part, start content.Decimal) tabContent {
	list := e.tab.Join("actions")
	actions, _ := content.Get[[]content.Action](p, list)
	for i := range parts {
		parts[i].add = func() []*fyne.MenuItem { return e.newActionItems(list, len(actions), false) }
	}
	parts = append(parts, e.actionParts(p, list, nesting{start: start})...)
	draw := func(chosen content.Path) *diagram { return boss.SkillDiagram(p, e.boss(), e.tab, chosen) }
	return tabContent{parts: parts, span: spanOf(parts, noteRoom), draw: draw, adds: "type.Action"}
}

func (e *skillEditor) pace(f content.Factor) *content.Pace {
	return e.env.Doc.Project().Pace(e.boss(), f)
}
