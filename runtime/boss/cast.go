package boss

import (
	"cmp"
	"slices"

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

// trigger queues the skills that wait for a trigger. They start in a's next
// turn, so no chain of triggers can loop within a tick.
func (a *actor) trigger(trigger content.Trigger) {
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
func (a *actor) allows(skill *skillRule) bool {
	const whole = 100 * content.One
	return skill.Usable && (skill.HealthBelow >= whole || a.health()*int64(whole) < a.kind.Health*int64(skill.HealthBelow))
}

// cooldownLeft is what is left of a skill's cooldown.
func (g *Game) cooldownLeft(a *actor, i int) content.Ticks {
	if c := &a.casts[i]; c.used {
		return max(0, c.started+a.kind.Skills[i].Cooldown-g.tick)
	}
	return max(0, a.born+a.kind.Skills[i].First-g.tick)
}

// appendTurns appends the skills whose cooldown is over, in the order in which they get the chance to start.
func (g *Game) appendTurns(turns []int, a *actor) []int {
	for i := range a.kind.Skills {
		if g.cooldownLeft(a, i) == 0 {
			turns = append(turns, i)
		}
	}
	if len(turns) > 1 && g.fight.Boss.SkillOrder != content.SkillsAsListed {
		longestAgo := func(i, j int) int { return cmp.Compare(a.casts[i].lastStarted(), a.casts[j].lastStarted()) }
		slices.SortStableFunc(turns, longestAgo)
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
	ready := !a.casts[i].running && g.cooldownLeft(a, i) == 0 && g.tick-a.attacked >= skill.Quiet
	if !ready || a.dead || !a.allows(skill) {
		return false
	}
	hiddenAlready := skill.Hides && g.hidden(a)
	return !hiddenAlready && (skill.inBackground() || !a.busy())
}

func (g *Game) startCast(a *actor, i int) {
	skill, c := &a.kind.Skills[i], &a.casts[i]
	*c = cast{used: true, running: true, started: g.tick, pending: c.pending, hits: c.hits}
	c.mark, _ = g.targetBox(a, skill)
	if !skill.inBackground() {
		a.attacked = g.tick
	}
	if a.kind.Unit == "" && !a.friendly {
		g.report(Event{Kind: EventCast, Skill: skill.ID, At: a.box.Centre})
	}
	g.play(a, i)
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
func (c *cast) due(skill *skillRule, action *actionRule) content.Ticks {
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
		if action := skill.Actions[j]; c.due(skill, action) <= c.elapsed {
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

// release does one repeat of an action of a's skill i.
func (g *Game) release(a *actor, i int, action *actionRule) {
	at := g.aimOf(a, i, action)
	a.standsUntil = max(a.standsUntil, g.tick+action.Stand)
	if !a.friendly {
		a.facing = at.heading
	}
	action.does.release(g, a, i, at)
}
