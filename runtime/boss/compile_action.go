package boss

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// place says where an action or a timeline is: in a pattern or, with none, in its skill. It finds the same one after an edit.
type place struct {
	pattern content.ID[content.Pattern]
	path    content.Path
}

func (p place) within(below content.Path) place { return place{p.pattern, p.path + below} }

// skillCompiler compiles the actions of one skill, and those of the patterns that it plays.
type skillCompiler struct {
	*compiler
	id        content.ID[content.Skill]
	path      content.Path
	actions   map[place]*actionRule
	timelines map[place]*timeline
	// later has the timelines of shots. They wait, so that a pattern can fire shots that play it again.
	later []func()
}

// actionCompiler fills in one actionRule. It has a method for each kind, which sets the rule's behaviour.
type actionCompiler struct {
	*skillCompiler
	*actionRule
}

func (c *compiler) skill(s *content.Skill) skillRule {
	actions := &skillCompiler{
		compiler: c, id: s.ID, path: c.kind.Path.Join("skills", string(s.ID)),
		actions: map[place]*actionRule{}, timelines: map[place]*timeline{},
	}
	actions.timeline(place{path: "/actions"}, s.Actions)
	for len(actions.later) > 0 { // One may add more.
		next := actions.later[0]
		actions.later = actions.later[1:]
		next()
	}
	skill := actions.skillRule(s)
	skill.variants = compileVariants(s, actions.skillRule)
	return *skill
}

func (c *skillCompiler) skillRule(s *content.Skill) *skillRule {
	skill := &skillRule{
		ID: s.ID, Path: c.path, Trigger: s.Trigger,
		Usable:   s.Mood == content.MoodAny || (s.Mood == content.MoodMad) == c.kind.Mad,
		Cooldown: hastened(max(1, share(c.ticks(s.Cooldown), c.cooldown)), c.bonus.Haste), Quiet: c.ticks(s.Quiet),
		Within: more(c.length(s.Within), c.bonus.Range), Beyond: c.length(s.Beyond), HealthBelow: s.HealthBelow.At(c.factor),
		HitsOf: s.HitsOf, Hits: max(1, s.Hits.Whole(c.factor)),
		WindUp: c.ticks(s.WindUp), Recovery: c.ticks(s.Recovery), MayMove: s.MayMove, MayAttack: s.MayAttack,
		Aim: s.Aim, Heading: c.angle(s.Angle).Direction(), Offset: plane.Vec{X: c.length(s.OffsetX), Y: c.length(s.OffsetY)},
		Warning: s.Warning, Actions: c.timelines[place{path: "/actions"}].actions, ByPlace: c.actions,
	}
	if s.Aim == content.AimPlace {
		skill.Offset = skill.Offset.Add(c.rules.centre)
	}
	if c.kind.kindKey != (kindKey{}) {
		skill.First = min(skill.Cooldown, content.TicksOf(c.rules.boss.FirstCooldown))
		if s.Trigger == content.TriggerAuto {
			skill.Trigger = content.TriggerReady
		}
	}
	for action := range c.rules.project.OwnActions(s.Actions) {
		skill.Hides = skill.Hides || action.Vanish != nil
	}
	return skill
}

// timeline compiles a list of actions, once.
func (c *skillCompiler) timeline(at place, from []content.Action) *timeline {
	if line, known := c.timelines[at]; known {
		return line
	}
	line := &timeline{open: true}
	c.timelines[at] = line
	for i := range from[:min(len(from), content.MaxActions)] {
		line.actions = append(line.actions, c.action(place{at.pattern, at.path.Index(i)}, i, &from[i]))
	}
	line.open = false
	return line
}

// shotTimeline gives a shot or a zone its timeline, or leaves that nil if it has no actions.
func (c *skillCompiler) shotTimeline(line **timeline, at place, from []content.Action) {
	if len(from) > 0 {
		c.later = append(c.later, func() { *line = c.timeline(at, from) })
	}
}

func (c *skillCompiler) action(at place, index int, from *content.Action) *actionRule {
	path := c.path + at.path
	if at.pattern != "" {
		path = content.PatternsPath.Join(string(at.pattern)) + at.path
	}
	var own aimRule
	if from.Aim != nil { // It is drawn exactly, since 64 angles would leave lanes between them.
		angle := from.Aim.Angle
		own = aimRule{from.Aim.From, c.angle(angle), min(c.angle(angle.Top())-c.angle(angle), 4*plane.FullTurn)}
	}
	compile := func(drawn *content.Action) *actionRule {
		a := &actionRule{
			hitRule: c.emptyHit(c.id), Timing: drawn.Timing(c.pace()), Index: index, place: at,
			Turn: c.angle(drawn.Turn), Stand: c.ticks(drawn.Stand), Aim: own, does: nothing{},
		}
		a.Path = path
		drawn.Visit(actionCompiler{c, a})
		a.lingers, _ = a.does.(lingering)
		a.moves, _ = a.does.(moving)
		a.Color = cmp.Or(a.Color, c.kind.Color)
		a.Damage, a.Reach = more(a.Damage, c.bonus.Damage), more(a.Reach, c.bonus.Range)
		return a
	}
	a := compile(from)
	a.variants = compileVariants(from, compile)
	for i, variant := range a.variants {
		variant.variants, variant.variant = a.variants, i
	}
	c.actions[at] = a
	return a
}
