package bosspane

import (
	"image/color"
	"slices"

	"playbench/editor/internal/form"
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// firstAction is the part of a skill that comes after its conditions and its wind-up.
const firstAction = 2

// tabContent is what one tab shows. It is made afresh from the project after each edit.
type tabContent struct {
	parts []part
	// span is how many seconds the timeline covers, or 0 for no timeline.
	span    float64
	diagram *boss.Diagram
	skill   *content.Skill // nil on the other tabs
}

// part is a lane of the timeline and the forms for it.
type part struct {
	lane   timeline.Lane
	pages  []formPage
	action content.Path // empty unless the part is an action
	// drag makes the edit that puts a grip of the lane's bar at a time.
	drag func(c *content.Change, grip timeline.Grip, time content.Decimal)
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

func (p formPage) holds(path content.Path) bool {
	if !p.path.Contains(path) || p.path == path {
		return false
	}
	field := path.Segments()[len(p.path.Segments())]
	return (p.only == nil || slices.Contains(p.only, field)) && !slices.Contains(p.without, field)
}

func windUpColor() color.Color   { return color.NRGBA{0xe8, 0xb3, 0x4a, 0xff} }
func recoveryColor() color.Color { return color.NRGBA{0x8d, 0x9b, 0xb8, 0xff} }

func punchFields() []string { return []string{"punchDamage", "punchInterval", "punchRange"} }

// spanFor leaves room after the last bar, to drag it into and for its note.
func spanFor(end content.Decimal) float64 { return max(end.Float()*1.6, 1.5) }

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
	stats := formPage{path: e.owner, without: append(punchFields(), "basic")}
	if _, ok := content.Get[content.Phase](p, e.owner); ok {
		stats.only = []string{"name", "sprite", "color", "health", "countsHits", "hitGap", "speed", "minion", "description", "id"}
	}
	if e.tab == e.owner {
		return tabContent{parts: []part{{pages: []formPage{stats}}}}
	}
	if hero, ok := content.Get[content.BossHero](p, e.owner); ok {
		interval := e.timePart(e.owner.Join("punchInterval"), 0, recoveryColor(), formPage{path: e.owner, only: punchFields()})
		diagram := boss.ReachDiagram(p, e.boss(), e.owner, content.Fixed(hero.PunchRange))
		return tabContent{parts: []part{interval}, span: spanFor(hero.PunchInterval), diagram: diagram}
	}
	fields := formPage{path: e.owner, only: []string{"basic"}}
	basic, ok := content.Get[content.BasicAttack](p, e.tab)
	if !ok {
		return tabContent{parts: []part{{pages: []formPage{fields}}}}
	}
	return tabContent{
		parts: []part{
			e.timePart(e.tab.Join("windUp"), 0, windUpColor(), fields),
			e.timePart(e.tab.Join("recovery"), basic.WindUp.Value, recoveryColor(), fields),
			e.timePart(e.tab.Join("interval"), 0, color.NRGBA{0x6f, 0xb8, 0x9a, 0xff}, fields),
		},
		span:    spanFor(max(basic.Interval.Value, basic.WindUp.Value+basic.Recovery.Value)),
		diagram: boss.ReachDiagram(p, e.boss(), e.owner, basic.Range),
	}
}

func (e *skillEditor) skillTab(p *content.Project, skill *content.Skill) tabContent {
	chosen := e.tab.Join("actions").Index(e.part - firstAction)
	s := tabContent{skill: skill, diagram: boss.SkillDiagram(p, e.boss(), e.tab, chosen)}
	when := []string{"trigger", "upgrade", "mood", "cooldown", "within", "beyond", "quiet", "hitsOf", "hits", "healthBelow"}
	s.parts = []part{
		{
			lane:  timeline.Lane{Label: e.env.Tr.T("skill.when"), Note: e.conditions()},
			pages: []formPage{pageOf("skill.when", e.tab, when...), pageOf("skill.name", e.tab, "name", "id")},
		},
		e.timePart(e.tab.Join("windUp"), 0, windUpColor(),
			pageOf("skill.wind-up", e.tab, "windUp", "aim", "angle", "offsetX", "offsetY", "mayMove", "mayAttack")),
	}
	for i := range skill.Actions {
		tint := boss.NeutralColor // for one past the limit, which no fight releases
		if i < len(s.diagram.ActionColors) {
			tint = s.diagram.ActionColors[i]
		}
		s.parts = append(s.parts, e.actionPart(skill, i, faded(tint, 1)))
	}
	recovers := skill.WindUp.Value + e.pace(content.Unscaled).Length(skill.Actions).Seconds()
	s.parts = append(s.parts, e.timePart(e.tab.Join("recovery"), recovers, recoveryColor(),
		pageOf("field.Skill.recovery", e.tab, "recovery")))
	s.span = spanFor(recovers + skill.Recovery.Value)
	return s
}

func (e *skillEditor) pace(f content.Factor) *content.Pace {
	return e.env.Doc.Project().Pace(e.boss(), f)
}

func (e *skillEditor) actionPart(skill *content.Skill, i int, c color.Color) part {
	action, path := &skill.Actions[i], e.tab.Join("actions").Index(i)
	node, _ := e.env.Doc.Project().At(path)
	timing := action.Timing(e.pace(content.Unscaled))
	start := skill.WindUp.Value + action.At.Value
	p := part{action: path, lane: timeline.Lane{
		Label: e.env.Tr.T("type.Action"), Note: e.summary(node), Color: c, Grips: timeline.Middle | timeline.End,
		From: start.Float(), To: (start + (timing.End() - timing.At).Seconds()).Float(),
		Beats: timing.Repeats, Every: timing.Every.Seconds().Float(),
	}}
	lasts := path.Join("stand")
	if kind := form.KindOf(node); kind == nil {
		p.pages = []formPage{{title: "type.Action", path: path}}
	} else {
		p.lane.Label = kind.Title(e.env.Tr)
		p.pages = []formPage{{title: kind.Field.Label, path: kind.Path(), without: []string{"hit"}}}
		if kind.Child("hit") != nil {
			p.pages = append(p.pages, formPage{title: "skill.hit", path: kind.Path().Join("hit")})
		}
		if timing.Own > 0 && kind.Child("duration") != nil {
			lasts = kind.Path().Join("duration")
		}
	}
	p.pages = append(p.pages, pageOf("skill.repeat", path, "repeats", "every", "turn", "at", "stand"))
	p.drag = func(c *content.Change, grip timeline.Grip, time content.Decimal) {
		switch {
		case grip == timeline.Middle:
			setWithin(c, path.Join("at"), time-skill.WindUp.Value)
		case timing.Repeats > 1:
			// A train of releases is stretched: it keeps its count, and so its pattern.
			every := (time - start - timing.Each.Seconds()) / content.Decimal(timing.Repeats-1)
			setWithin(c, path.Join("every"), content.TicksOf(every).Seconds())
		default:
			setWithin(c, lasts, time-start)
		}
	}
	return p
}
