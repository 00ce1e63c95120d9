package boss

import (
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// longestWait is how far a shot is flown ahead to find where an action of its timeline is released.
const longestWait = 10 * content.Second

// skillHandles adds those of the selected action, or else those of all the actions of the selected pattern or skill.
// The caster is a copy, so that a skill that is not being cast can be aimed as if it were.
func (g *Game) skillHandles(h handleMaker, caster actor, i int, selected content.Path) {
	skill, c := &caster.kind.Skills[i], &caster.casts[i]
	if !c.running {
		*c = cast{}
		c.mark, _ = g.targetBox(&caster, skill)
	}
	actions := skill.Actions
	if action := skill.actionAt(selected); action != nil {
		actions = []*actionRule{action}
	} else if content.PatternsPath.Contains(selected) {
		actions = skill.patternActions(selected.Head(2))
	} else if skill.Trigger == content.TriggerReady || skill.Trigger == content.TriggerAuto {
		h.of(skill.Path).limit("within", caster.box, skill.Within)
		h.of(skill.Path).limit("beyond", caster.box, skill.Beyond)
	}
	if skill.Aim == content.AimPlace && skill.Path.Contains(selected) {
		h.of(skill.Path).place(g.fight.Project, "choice.Aim.place", "offsetX", "offsetY", skill.Offset)
	}
	g.foresight.left = mostForeseen
	for _, action := range actions {
		by := g.originOf(caster.origin(i), routeTo(action, skill.Actions, map[*actionRule]bool{}))
		g.actionHandles(h, by, action)
		if action.Plays == nil || len(actions) > 1 {
			continue
		}
		for _, within := range action.Plays.actions {
			g.actionHandles(h, by.of(within, 0), within)
		}
	}
}

func (s *skillRule) patternActions(pattern content.Path) (all []*actionRule) {
	for i := range content.MaxActions {
		if action := s.actionAt(pattern.Join("actions").Index(i)); action != nil {
			all = append(all, action)
		}
	}
	return all
}

func (g *Game) actionHandles(h handleMaker, by origin, action *actionRule) {
	h, at := h.of(action.Path), g.aimOf(by, action)
	j := slices.IndexFunc(g.hazards, func(h hazard) bool { return h.action == action })
	if j >= 0 && (action.Lands || action.Placed) {
		at.point = g.hazards[j].at
	}
	var scene Scene
	g.appendWarnings(&scene, Warning{}, by, action, at)
	for _, w := range scene.Warnings {
		if w.Way != nil {
			h.Lines = append(h.Lines, w.Way)
		} else {
			h.Regions = append(h.Regions, w.Shape)
		}
	}
	if does, ok := action.does.(adjustable); ok {
		does.handles(h, at)
	}
	if _, written := g.fight.Project.At(action.Path + "/aim/angle"); written && action.Aim.Above == 0 {
		h.angle("aim/angle", at.caster.Centre, at.heading, action.Aim.Angle)
	}
}

// routeTo lists the actions that lead from a timeline to one within it, with that last. It is nil if there are none.
func routeTo(wanted *actionRule, actions []*actionRule, seen map[*actionRule]bool) []*actionRule {
	if slices.Contains(actions, wanted) {
		return []*actionRule{wanted}
	}
	for _, action := range actions {
		for _, line := range [...]*timeline{action.Plays, action.Carries} {
			if line == nil || seen[action] {
				continue
			}
			seen[action] = true
			if route := routeTo(wanted, line.actions, seen); route != nil {
				return append([]*actionRule{action}, route...)
			}
		}
	}
	return nil
}

// originOf returns what releases the last action of a route: the caster, or a shot that is flown to where it does so.
func (g *Game) originOf(by origin, route []*actionRule) origin {
	for i, action := range route {
		repeat := 0
		if i == 0 {
			repeat = min(int(by.body.casts[by.skill].released[action.Index]), action.Repeats-1)
		}
		by = by.of(action, repeat)
		if action.Carries != nil && i+1 < len(route) {
			by = origin{shot: g.flownAhead(by, action, route[i+1:])}
		}
	}
	return by
}

// flownAhead returns a shot or the zone of an action, as it is just before it releases the next actions of a route.
func (g *Game) flownAhead(by origin, action *actionRule, rest []*actionRule) *hazard {
	at, h := g.aimOf(by, action), new(by.newHazard(action.lingers))
	h.at, h.heading = at.point, at.heading
	h.motion.face(at.bearing())
	if p, isShot := action.does.(*projectile); isShot {
		middle := p.count / 2
		if p.spread >= plane.FullTurn {
			middle = 0
		}
		p.setOut(h, at, middle, at.bearing(), p.addedSpeed(by))
	}
	var wait content.Ticks
	for _, next := range rest {
		wait = min(wait+next.At, longestWait)
		if next.Plays == nil {
			break
		}
	}
	g.foresee(h, wait)
	return h
}
