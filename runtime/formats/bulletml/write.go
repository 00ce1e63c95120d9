package bulletml

import (
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// writer lays scripts out as timelines. After the first failure it does nothing more.
type writer struct {
	skills    content.List[content.Skill]
	patterns  content.List[content.Pattern]
	patternID func(label string) content.ID[content.Pattern]
	// uses counts the places where each script with a label is played.
	uses           map[*script]int
	named          map[*script]*content.Pattern
	actions, depth int
	err            error

	// The defaults, as the editor adds them.
	newSkill  content.Skill
	newAction content.Action
}

func newWriter(tops []*script, patternID func(label string) content.ID[content.Pattern]) *writer {
	w := &writer{patternID: patternID, uses: map[*script]int{}, named: map[*script]*content.Pattern{}}
	units, _ := new(content.Project).At("/units")
	skill := units.NewElement().Child("skills").NewElement()
	w.newSkill, _ = content.As[content.Skill](skill)
	w.newAction, _ = content.As[content.Action](skill.Child("actions").NewElement())
	for _, top := range tops {
		w.countUses(top)
	}
	return w
}

func (w *writer) countUses(s *script) {
	for _, c := range s.commands {
		if c.body == nil {
			continue
		}
		w.uses[c.body]++
		if c.body.label == "" || w.uses[c.body] == 1 {
			w.countUses(c.body)
		}
	}
}

// isNamed reports whether a script is to be a pattern.
func (w *writer) isNamed(s *script) bool { return s.label != "" && w.uses[s] > 1 }

// skill adds a top action. Its last wait is the recovery.
func (w *writer) skill(top *script) {
	const longestRecovery = float64(60 * content.Second)
	skill := w.newSkill
	skill.ID, skill.Name = w.skills.FreeID(top.label), locale.Plain(top.label)
	skill.Trigger, skill.Warning, skill.WindUp = content.TriggerSequence, content.WarningNone, content.Scalable{}
	skill.Actions = w.timeline(top)

	pace := (&content.Project{Patterns: w.patterns}).Pace(&content.Boss{}, content.Unscaled)
	length := top.length()
	rest := exactly(length.high-float64(pace.Length(skill.Actions))).within(0, longest)
	if last := len(top.commands) - 1; last >= 0 && top.commands[last].verb == wait {
		rest.low = max(0, rest.low-(top.commands[last].each.high-top.commands[last].each.low))
	}
	if rest.high > longestRecovery {
		pause := w.group(nil)
		pause.At, rest = seconds(exactly(length.high)), number{}
		skill.Actions = w.packed(append(skill.Actions, pause))
	}
	skill.Recovery = seconds(rest)
	w.skills = append(w.skills, &skill)
}

// timeline lays a script out.
func (w *writer) timeline(s *script) []content.Action {
	w.depth++
	defer func() { w.depth-- }()
	switch {
	case w.err != nil:
	case w.depth > maxDepth:
		w.err = atLine(s.line, "bulletml.too-deep", limit(maxDepth))
	default:
		actions := w.packed(w.layOut(s))
		if w.err == nil && w.actions > maxActions {
			w.err = atLine(s.line, "bulletml.too-many-actions", limit(maxActions))
		}
		return actions
	}
	return nil
}

// layOut gives each command its time. What follows a random wait goes into a group, which keeps it in step.
func (w *writer) layOut(s *script) (actions []content.Action) {
	var now number
	for i, c := range s.commands {
		switch {
		case c.verb == wait:
		case now.random():
			rest := w.timeline(&script{line: s.line, commands: s.commands[i:]})
			if len(rest) > 1 {
				rest = []content.Action{w.group(rest)}
			}
			return append(actions, delayed(rest, seconds(now))...)
		case c.verb == play:
			actions = append(actions, delayed(w.repeated(w.played(c.body), c.rounds, c.each), seconds(now))...)
		default:
			actions = append(actions, delayed([]content.Action{w.action(c)}, seconds(now))...)
		}
		now = now.plus(c.length())
	}
	return actions
}

// played is a script's own actions, or the one that plays its pattern.
func (w *writer) played(s *script) []content.Action {
	if !w.isNamed(s) {
		return w.timeline(s)
	}
	pattern := w.named[s]
	if pattern == nil {
		pattern = &content.Pattern{}
		pattern.ID, pattern.Name = w.patternID(s.label), locale.Plain(s.label)
		if s.params != "" {
			pattern.Name = locale.Plain(s.label + " (" + s.params + ")")
		}
		w.named[s], w.patterns = pattern, append(w.patterns, pattern)
		pattern.Actions = w.timeline(s)
	}
	action := w.blank()
	action.Play = &content.Play{Pattern: pattern.ID}
	return []content.Action{action}
}

// repeated plays some actions so many times. A single one repeats by itself, and others do in a group.
func (w *writer) repeated(actions []content.Action, rounds, every number) []content.Action {
	if len(actions) == 0 || rounds == exactly(1) {
		return actions
	}
	if rounds.high > content.MaxRepeats {
		thousands, left := math.Floor(rounds.high/content.MaxRepeats), math.Mod(rounds.high, content.MaxRepeats)
		thousand, period := w.repeated(actions, exactly(content.MaxRepeats), every), every.high*content.MaxRepeats
		all := w.repeated(thousand, exactly(thousands), exactly(period))
		if left == 0 {
			return all
		}
		w.actions += size(actions)
		return slices.Concat(all, delayed(w.repeated(actions, exactly(left), every), seconds(exactly(thousands*period))))
	}
	action := actions[0]
	if len(actions) > 1 || action.Repeats != w.newAction.Repeats || action.At.Above > 0 {
		action = w.group(w.packed(actions))
	}
	action.Repeats, action.Every = scalable(rounds, 1), seconds(every)
	return []content.Action{action}
}

// size counts actions with those within them, and stops once they are too many.
func size(actions []content.Action) (count int) {
	for i := 0; i < len(actions) && count <= maxActions; i++ {
		within, _ := actions[i].Timeline()
		count += 1 + size(within)
	}
	return count
}

// packed puts actions into groups until a timeline can hold them.
func (w *writer) packed(actions []content.Action) []content.Action {
	if len(actions) <= content.MaxActions {
		return actions
	}
	var groups []content.Action
	for some := range slices.Chunk(actions, content.MaxActions) {
		start := content.TicksOf(some[0].At.Value)
		for _, action := range some {
			start = min(start, content.TicksOf(action.At.Value))
		}
		group := w.group(delayed(some, content.Fixed(-start.Seconds())))
		group.At = content.Fixed(start.Seconds())
		groups = append(groups, group)
	}
	return w.packed(groups)
}

// delayed returns copies of some actions that come later by a time.
func delayed(actions []content.Action, by content.Scalable) []content.Action {
	actions = slices.Clone(actions)
	for i := range actions {
		at := &actions[i].At
		low := content.TicksOf(at.Value) + content.TicksOf(by.Value)
		high := content.TicksOf(at.Top().Value) + content.TicksOf(by.Top().Value)
		*at = seconds(number{float64(low), float64(high)})
	}
	return actions
}
