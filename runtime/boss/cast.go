package boss

import (
	"cmp"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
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
	draw          uint32 // of its random ranges
	last          lastShot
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
	if a.allows(a.skill(i)) {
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
		return max(0, c.started+a.skill(i).Cooldown-g.tick)
	}
	return max(0, a.born+a.kind.Skills[i].First-g.tick)
}

// appendTurns appends the skills that wait only for their cooldown, if that is over,
// in the order in which they get the chance to start.
func (g *Game) appendTurns(turns []int, a *actor) []int {
	skills := a.kind.Skills
	for i := range skills {
		skill := &skills[i]
		waits := skill.Usable && (skill.Trigger == content.TriggerReady || skill.Trigger == content.TriggerAuto)
		if waits && g.cooldownLeft(a, i) == 0 {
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
	skill := a.skill(i)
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
	c.draw = uint32(forRange.Draws(g.seed).With(int64(a.serial), int64(i), int64(g.tick)))
	c.mark, _ = g.targetBox(a, skill)
	if !skill.inBackground() {
		a.attacked = g.tick
	}
	g.noteAttack(a, Attack{Path: skill.Path})
	if a.kind.Unit == "" && !a.friendly {
		g.report(Event{Kind: EventCast, Skill: skill.ID, At: a.box.Centre})
	}
	g.play(a, i)
}

func (g *Game) advanceCasts(a *actor) {
	if a.gliding {
		a.orbit = int32(a.motion.advance())
	}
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
	if a.gliding && !a.casting() {
		a.stopGliding()
	}
}

// skill is a's skill i, with its random ranges as they were drawn for the last cast.
func (a *actor) skill(i int) *skillRule {
	skill := &a.kind.Skills[i]
	return skill.variants.pick(chance.Hash(a.casts[i].draw), skill)
}

func (a *actor) origin(skill int) origin {
	return origin{body: a, skill: skill, draw: chance.Hash(a.casts[skill].draw)}
}

// play releases what is due at a cast's playhead, and ends the cast after its recovery.
// A skill counts the releases of its own actions, so that none is lost when an edit moves it.
func (g *Game) play(a *actor, i int) {
	skill, c, by := a.skill(i), &a.casts[i], a.origin(i)
	now, active := c.elapsed-skill.WindUp, content.Ticks(0)
	for j, action := range skill.Actions {
		action = action.timed(by.draw)
		active = max(active, action.End())
		if !g.counts(c.started) {
			continue
		}
		if action.Plays != nil {
			g.playAction(action, now, by)
			continue
		}
		for released := &c.released[j]; int(*released) < action.Repeats && action.start(int(*released)) <= now; {
			g.release(by.of(action, int(*released)), action)
			*released++
			if action.Every > 0 {
				break
			}
		}
	}
	recovery := skill.Recovery
	if c.staggered {
		recovery = c.recovery
	}
	c.running = c.running && now < active+recovery
}
