package boss

import (
	"cmp"
	"slices"

	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// cast is the state of one skill of one actor.
type cast struct {
	used, running bool
	staggered     bool // a charge hit, and recovery replaces the skill's own
	started       content.Ticks
	elapsed       content.Ticks
	recovery      content.Ticks
	pending, hits int32
	mark          plane.Box // the target when the cast started
	released      [content.MaxActions]int16
}

// maxPending keeps a skill that triggers itself from saving up casts without end.
const maxPending = 100

// raise queues the skills that wait for a trigger. They start in a's next
// turn, so no chain of triggers can loop within a tick.
func (a *actor) raise(trigger content.Trigger) {
	for i := range a.kind.Skills {
		if a.kind.Skills[i].Trigger == trigger {
			a.queue(i)
		}
	}
}

func (a *actor) queue(i int) {
	if a.allows(&a.kind.Skills[i]) {
		a.casts[i].pending = min(a.casts[i].pending+1, maxPending)
	}
}

// allows tests a skill's conditions on its caster's mood and health.
func (a *actor) allows(skill *rules.Skill) bool {
	const whole = 100 * content.One
	return skill.Usable && (skill.HealthBelow >= whole || a.health()*int64(whole) < a.kind.Health*int64(skill.HealthBelow))
}

// wait is what is left of a skill's cooldown.
func (g *Game) wait(a *actor, i int) content.Ticks {
	if c := &a.casts[i]; c.used {
		return max(0, c.started+a.kind.Skills[i].Cooldown-g.tick)
	}
	return max(0, a.born+a.kind.Skills[i].First-g.tick)
}

// appendTurns appends the skills whose cooldown is over, in the order in which they get the chance to start.
func (g *Game) appendTurns(turns []int, a *actor) []int {
	for i := range a.kind.Skills {
		if g.wait(a, i) == 0 {
			turns = append(turns, i)
		}
	}
	if len(turns) > 1 && g.fight.Boss.SkillOrder != content.SkillsAsListed {
		slices.SortStableFunc(turns, func(i, j int) int { return cmp.Compare(a.casts[i].lastStarted(), a.casts[j].lastStarted()) })
	}
	return turns
}

func (c *cast) lastStarted() content.Ticks {
	if !c.used {
		return longAgo
	}
	return c.started
}

func (g *Game) mayCast(a *actor, i int) bool {
	skill := &a.kind.Skills[i]
	return !a.casts[i].running && !a.dead && g.wait(a, i) == 0 && g.tick-a.attacked >= skill.Quiet && a.allows(skill) &&
		(!skill.Hides || !g.hidden(a)) && (skill.Background() || !a.busy())
}

func (g *Game) startCast(a *actor, i int) {
	skill, c := &a.kind.Skills[i], &a.casts[i]
	*c = cast{used: true, running: true, started: g.tick, pending: c.pending, hits: c.hits}
	c.mark, _ = g.sight(a, skill)
	if !skill.Background() {
		a.attacked = g.tick
	}
	if a.kind.Unit == "" && !a.friendly {
		g.report(Event{Kind: EventCast, Skill: skill.ID, At: a.box.Centre})
	}
	g.play(a, i)
}

// sight returns the box of a's target and how it last moved.
func (g *Game) sight(a *actor, skill *rules.Skill) (plane.Box, plane.Vec) {
	if a == &g.actors[0] && skill.Trigger != content.TriggerAuto {
		return plane.Box{Centre: g.aim}, plane.Vec{}
	}
	if target := g.target(a.friendly); target != nil {
		return target.box, target.moved
	}
	return plane.Box{Centre: a.box.Centre.Add(a.facing.Times(100 * plane.P))}, plane.Vec{}
}

func (g *Game) advanceCasts(a *actor) {
	for i := range a.kind.Skills {
		c := &a.casts[i]
		if c.running {
			c.elapsed++
			g.play(a, i)
		}
		if !c.running && c.pending > 0 && !a.dead {
			c.pending--
			g.startCast(a, i)
		}
	}
}

// due is when an action is next released, counted from the start of the cast.
func (c *cast) due(skill *rules.Skill, action *rules.Action) content.Ticks {
	released := c.released[action.Index]
	if int(released) >= action.Repeats {
		return never
	}
	return skill.WindUp + action.At + content.Ticks(released)*action.Every
}

// play releases what is due at a cast's playhead, and ends the cast after its recovery.
func (g *Game) play(a *actor, i int) {
	skill, c := &a.kind.Skills[i], &a.casts[i]
	for j := range skill.Actions {
		if action := &skill.Actions[j]; c.due(skill, action) <= c.elapsed {
			g.release(a, i, action)
			c.released[j]++
		}
	}
	recovery := skill.Recovery
	if c.staggered {
		recovery = c.recovery
	}
	c.running = c.elapsed < skill.WindUp+skill.Active+recovery
}

// maxLead is the furthest ahead that an aim leads its target.
const maxLead = 3 * content.Second

// aimOf returns the point and the direction of an action's next release.
func (g *Game) aimOf(a *actor, i int, action *rules.Action) (plane.Vec, plane.Direction) {
	skill, c := &a.kind.Skills[i], &a.casts[i]
	point := c.mark.Centre
	switch skill.Aim {
	case content.AimAtRelease:
		now, _ := g.sight(a, skill)
		point = now.Centre
	case content.AimLeading:
		now, moved := g.sight(a, skill)
		var ahead int64
		if action.Verb == rules.Area {
			ahead = int64(action.Duration)
		} else if action.Stride > 0 {
			ahead = int64(a.box.Gap(now) / action.Stride)
		}
		point = now.Centre.Add(moved.Times(min(ahead, int64(maxLead))))
	case content.AimAngle:
		point = a.box.Centre.Add(skill.Heading.Times(max(plane.P, point.Sub(a.box.Centre).Len())))
	case content.AimOffset:
		clear := c.mark.Half
		if action.Unit != nil {
			clear = clear.Add(action.Unit.Half)
		}
		point = point.Add(plane.Vec{X: beyond(clear.X, skill.Offset.X), Y: beyond(clear.Y, skill.Offset.Y)})
	default:
	}
	to := point.Sub(a.box.Centre)
	heading := to.Direction()
	if skill.Aim == content.AimAngle {
		heading = skill.Heading
	}
	if turn := action.Turn * plane.Angle(c.released[action.Index]); turn != 0 {
		heading = heading.Turned(turn.Direction())
		point = a.box.Centre.Add(heading.Times(to.Len()))
	}
	if action.Throw > 0 && to.Len() > action.Throw {
		point = a.box.Centre.Add(heading.Times(action.Throw))
	}
	return point, heading
}

// beyond turns a gap between two boxes into a distance between their centres.
func beyond(halves, gap plane.Length) plane.Length {
	return gap + halves*min(max(gap, -1), 1)
}
