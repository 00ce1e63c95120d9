package skilledit

import (
	"image/color"
	"slices"

	"playbench/editor/internal/panes/bosspane/internal/command"
	"playbench/editor/internal/panes/bosspane/internal/diagram"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// firstAction is the part of a skill that comes after its conditions and its wind-up.
const firstAction = 2

// sheet is what one tab shows. It is made afresh from the project after each edit.
type sheet struct {
	parts []part
	// span is how many seconds the timeline covers, or 0 for no timeline.
	span      float64
	figure    *diagram.Figure
	skill     *content.Skill // nil on the other tabs
	speedUnit content.Decimal
}

// part is a lane of the timeline and the forms for it.
type part struct {
	lane   timeline.Lane
	pages  []page
	action content.Path // empty unless the part is an action
	drag   dragging
}

// dragging makes the edit that puts a grip of a bar at a time.
type dragging func(c *content.Change, grip timeline.Grip, time content.Decimal)

// page is a form of some fields of the struct at a path.
type page struct {
	title         locale.ID
	path          content.Path
	only, without []string
}

func (p page) holds(path content.Path) bool {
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

// endOf drags the end of a bar that starts at a time and lasts as long as a field says.
func endOf(field content.Path, start content.Decimal) dragging {
	return func(c *content.Change, _ timeline.Grip, time content.Decimal) {
		command.SetWithin(c, field, time-start)
	}
}

// timePart is a bar that lasts as long as a field says.
func (e *Editor) timePart(field content.Path, start content.Decimal, c color.Color, pages ...page) part {
	n, _ := e.env.Doc.Project().At(field)
	return part{
		lane: timeline.Lane{
			Label: n.Title(e.env.Tr), Note: e.amount(n), Color: c, From: start.Float(), To: (start + n.Number()).Float(), Grips: timeline.End,
		},
		pages: pages, drag: endOf(field, start),
	}
}

func (e *Editor) sheetOf() sheet {
	// Numbers out of range in a file are drawn as a run holds them.
	p := e.env.Doc.Project().Capped(e.owner)
	if skill, ok := content.Get[content.Skill](p, e.tab); ok {
		return e.skillSheet(p, &skill)
	}
	stats := page{path: e.owner, without: append(punchFields(), "basic")}
	if _, ok := content.Get[content.Phase](p, e.owner); ok {
		stats.only = []string{"name", "sprite", "color", "health", "countsHits", "hitGap", "speed", "minion", "description", "id"}
	}
	if e.tab == e.owner {
		return sheet{parts: []part{{pages: []page{stats}}}}
	}
	if hero, ok := content.Get[content.BossHero](p, e.owner); ok {
		interval := e.timePart(e.owner.Join("punchInterval"), 0, recoveryColor(), page{path: e.owner, only: punchFields()})
		return sheet{parts: []part{interval}, span: spanFor(hero.PunchInterval), figure: e.stage(p).Reach(content.Fixed(hero.PunchRange))}
	}
	fields := page{path: e.owner, only: []string{"basic"}}
	basic, ok := content.Get[content.BasicAttack](p, e.tab)
	if !ok {
		return sheet{parts: []part{{pages: []page{fields}}}}
	}
	return sheet{
		parts: []part{
			e.timePart(e.tab.Join("windUp"), 0, windUpColor(), fields),
			e.timePart(e.tab.Join("recovery"), basic.WindUp.Value, recoveryColor(), fields),
			e.timePart(e.tab.Join("interval"), 0, color.NRGBA{0x6f, 0xb8, 0x9a, 0xff}, fields),
		},
		span: spanFor(max(basic.Interval.Value, basic.WindUp.Value+basic.Recovery.Value)), figure: e.stage(p).Reach(basic.Range),
	}
}

func (e *Editor) skillSheet(p *content.Project, skill *content.Skill) sheet {
	s, stage := sheet{skill: skill, speedUnit: e.boss().SpeedUnit}, e.stage(p)
	when := []string{"trigger", "cooldown", "within", "beyond", "quiet", "hitsOf", "hits", "healthBelow"}
	if _, isUnit := content.Get[content.Unit](p, e.owner); isUnit || skill.Mood != content.MoodAny {
		when = slices.Insert(when, 1, "mood")
	}
	if e.owner == content.BossHeroPath && len(p.Upgrades) > 0 || skill.Upgrade != "" {
		when = slices.Insert(when, 1, "upgrade")
	}
	s.parts = []part{
		{
			lane:  timeline.Lane{Label: e.env.Tr.T("skill.when"), Note: e.conditions()},
			pages: []page{{title: "skill.when", path: e.tab, only: when}, {title: "skill.name", path: e.tab, only: []string{"name", "id"}}},
		},
		e.timePart(e.tab.Join("windUp"), 0, windUpColor(),
			page{title: "skill.wind-up", path: e.tab, only: []string{"windUp", "aim", "angle", "offsetX", "offsetY", "mayMove", "mayAttack"}}),
	}
	for i := range skill.Actions {
		s.parts = append(s.parts, e.actionPart(skill, i, s.speedUnit, stage.Color(&skill.Actions[i])))
	}
	recovers := skill.WindUp.Value + skill.Active(content.Unscaled, s.speedUnit).Seconds()
	s.parts = append(s.parts, e.timePart(e.tab.Join("recovery"), recovers, recoveryColor(),
		page{title: "field.Skill.recovery", path: e.tab, only: []string{"recovery"}}))

	chosen := -1
	if e.part < len(s.parts) && s.parts[e.part].action != "" {
		chosen = e.part - firstAction
	}
	s.span, s.figure = spanFor(recovers+skill.Recovery.Value), stage.Skill(skill, chosen)
	return s
}

// kindOf returns the oneof part that an action has, or nil.
func kindOf(action *content.Node) *content.Node {
	for child := range action.Children() {
		if child.Field.OneOf && child.Present() {
			return child
		}
	}
	return nil
}

func (e *Editor) actionPart(skill *content.Skill, i int, speedUnit content.Decimal, c color.Color) part {
	action, path := &skill.Actions[i], e.tab.Join("actions").Index(i)
	node, _ := e.env.Doc.Project().At(path)
	timing := action.Timing(content.Unscaled, speedUnit)
	start := skill.WindUp.Value + action.At.Value
	p := part{action: path, lane: timeline.Lane{
		Label: e.env.Tr.T("type.Action"), Note: e.summary(node), Color: c, Grips: timeline.Middle | timeline.End,
		From: start.Float(), To: (start + (timing.End() - timing.At).Seconds()).Float(), Beats: timing.Repeats, Every: timing.Every.Seconds().Float(),
	}}
	lasts := path.Join("stand")
	if kind := kindOf(node); kind == nil {
		p.pages = []page{{title: "type.Action", path: path}}
	} else {
		p.lane.Label = kind.Title(e.env.Tr)
		p.pages = []page{{title: kind.Field.Label, path: kind.Path(), without: []string{"hit"}}}
		if kind.Child("hit") != nil {
			p.pages = append(p.pages, page{title: "skill.hit", path: kind.Path().Join("hit")})
		}
		if action.Charge != nil || action.Dash != nil {
			lasts = kind.Path().Join("duration")
		}
	}
	p.pages = append(p.pages, page{title: "skill.repeat", path: path, only: []string{"repeats", "every", "turn", "at", "stand"}})
	p.drag = func(c *content.Change, grip timeline.Grip, time content.Decimal) {
		switch {
		case grip == timeline.Middle:
			command.SetWithin(c, path.Join("at"), time-skill.WindUp.Value)
		case timing.Repeats > 1:
			// A train of releases is stretched: it keeps its count, and so its pattern.
			every := (time - start - timing.Each.Seconds()) / content.Decimal(timing.Repeats-1)
			command.SetWithin(c, path.Join("every"), content.TicksOf(every).Seconds())
		default:
			command.SetWithin(c, lasts, time-start)
		}
	}
	return p
}
