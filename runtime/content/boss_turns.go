package content

import (
	"slices"

	"playbench/runtime/locale"
)

// SkillOrder decides which goes first when several skills of one caster are ready.
type SkillOrder string

// The orders. With SkillsTakeTurns it is the one that was cast longest ago.
const (
	SkillsTakeTurns SkillOrder = "turns"
	SkillsAsListed  SkillOrder = "listed"
)

// Options lists the orders.
func (SkillOrder) Options() []SkillOrder { return []SkillOrder{SkillsTakeTurns, SkillsAsListed} }

// A skill is starved if, within starvingTrial of casting, it is kept waiting for starvingWait.
const (
	starvingWait  = 60 * Second
	starvingTrial = 600 * Second
)

// competingSkills are the skills of one caster that start by themselves and wait for one another.
type competingSkills struct {
	project *Project
	caster  Text
	skills  []*Skill
	hero    bool
	mad     *Madness
}

func (b *Boss) checkTurns(c *checking, at Path) {
	if b.SkillOrder != SkillsAsListed {
		return
	}
	for _, r := range b.competingSkills(c.project) {
		for _, skill := range r.starved(b) {
			caster, name := locale.Wording("Caster", r.caster), locale.Wording("Skill", skill.ShownName())
			c.warn(at.Join("skillOrder"), "boss.starved", caster, name)
		}
	}
}

// withFairTurns lets the skills of a project's bosses take turns, except where the
// listed order shapes the fight and still gives every skill a turn.
func (p *Project) withFairTurns() *Project {
	fair := *p
	fair.Bosses = editEach(p.Bosses, func(b *Boss) {
		all := b.competingSkills(p)
		starves := slices.ContainsFunc(all, func(r competingSkills) bool { return len(r.starved(b)) > 0 })
		if starves || len(all) == 0 {
			b.SkillOrder = SkillsTakeTurns
		}
	})
	return &fair
}

// competingSkills lists the casters in a boss's fight for which the order of skills matters.
func (b *Boss) competingSkills(p *Project) []competingSkills {
	var all []competingSkills
	var units []*Unit
	seen := map[ID[Unit]]bool{}
	bring := func(id ID[Unit]) {
		if unit := p.Units.Find(id); unit != nil && !seen[id] {
			seen[id], units = true, append(units, unit)
		}
	}
	add := func(r competingSkills, skills List[Skill]) {
		for _, s := range skills[:min(len(skills), MaxSkills)] {
			if s.Trigger == TriggerAuto || s.Trigger == TriggerReady && !r.hero {
				r.skills = append(r.skills, s)
			}
			for action := range p.AllActions(s.Actions) {
				if summon := action.Summon; summon != nil {
					bring(summon.Unit)
				}
			}
		}
		if len(r.skills) > 1 {
			r.project = p
			all = append(all, r)
		}
	}
	for _, phase := range b.Phases {
		add(competingSkills{caster: phase.ShownName(), mad: phase.Mad}, phase.Skills)
		for _, part := range phase.Parts {
			bring(part.Unit)
		}
	}
	if p.BossHero != nil {
		add(competingSkills{caster: worded("type.BossHero"), hero: true}, p.BossHero.Skills)
	}
	for _, wave := range b.Waves {
		bring(wave.Unit)
	}
	for ; len(units) > 0; units = units[1:] { // A unit may bring more.
		add(competingSkills{caster: units[0].ShownName(), mad: units[0].Mad}, units[0].Skills)
	}
	return all
}

// starved lists the skills that the listed order keeps waiting in every situation in which they could be cast.
func (r competingSkills) starved(b *Boss) []*Skill {
	factors := []Factor{Unscaled}
	if len(b.Waves) > 0 && !r.hero {
		factors = new(b.Samples())[:]
	}
	var starved skillSet
	for _, f := range factors {
		var possible, served skillSet
		for _, s := range r.situations(f) {
			if s.skills&^served != 0 {
				possible |= s.skills
				served |= s.skills &^ keptWaiting(r.queue(b, f, s))
			}
		}
		starved |= possible &^ served
	}
	var skills []*Skill
	for i, skill := range r.skills {
		if starved.has(i) {
			skills = append(skills, skill)
		}
	}
	return skills
}

// skillSet has a bit for each of the [MaxSkills] of one caster.
type skillSet uint8

func (s skillSet) has(i int) bool { return s&(1<<i) != 0 }

// situation is a caster's mood, with the skills whose conditions hold at some health and distance.
type situation struct {
	mad    bool
	skills skillSet
}

func (r competingSkills) situations(f Factor) []situation {
	// Conditions change only at the values that the skills name.
	moods, healths, gaps := []bool{false}, []Decimal{100*One - 1}, []Decimal{0}
	if r.mad != nil {
		moods = append(moods, true)
	}
	for _, s := range r.skills {
		healths = append(healths, s.HealthBelow.At(f)-1)
		gaps = append(gaps, s.Within.At(f)+1, s.Beyond.At(f)+1)
	}
	var all []situation
	for _, mad := range moods {
		for _, health := range healths {
			for _, gap := range gaps {
				if s := r.situation(f, mad, health, gap); !slices.Contains(all, s) {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

func (r competingSkills) situation(f Factor, mad bool, health, gap Decimal) situation {
	found := situation{mad: mad}
	for i, s := range r.skills {
		within, beyond := s.Within.At(f), s.Beyond.At(f)
		inMood := s.Mood == MoodAny || (s.Mood == MoodMad) == mad
		inRange := (within == 0 || gap <= within) && (beyond == 0 || gap > beyond)
		if inMood && inRange && health < s.HealthBelow.At(f) {
			found.skills |= 1 << i
		}
	}
	return found
}

// queued is a skill as it waits for its turn.
type queued struct {
	skill skillSet
	// ready is when its cooldown ends, and holds is how long a cast holds up the other skills.
	ready, period, holds, quiet Ticks
	passedOver                  int
}

func (r competingSkills) queue(b *Boss, f Factor, in situation) []queued {
	var queue []queued
	for i, s := range r.skills {
		if background := s.MayMove && s.MayAttack; background || !in.skills.has(i) {
			continue
		}
		cooldown := s.Cooldown.Ticks(f)
		if in.mad {
			percent := r.mad.Cooldown.At(f)
			cooldown = Ticks(nearest(int64(cooldown)*int64(percent), int64(100*One))) //nolint:gosec // At most 100 minutes.
		}
		length := s.WindUp.Ticks(f) + r.project.Pace(b, f).Length(s.Actions) + s.Recovery.Ticks(f)
		q := queued{skill: 1 << i, period: max(cooldown, length, 1), quiet: s.Quiet.Ticks(f)}
		if !r.hero {
			q.ready = min(cooldown, TicksOf(b.FirstCooldown))
		}
		if mayBeUnlearnt := r.hero && s.Upgrade != ""; !s.MayAttack && !mayBeUnlearnt {
			q.holds = length
		}
		queue = append(queue, q)
	}
	return queue
}

// keptWaiting casts the first ready skill of a queue again and again, and returns those that starve.
func keptWaiting(queue []queued) skillSet {
	var starved skillSet
	var attacked, free Ticks
	for now := Ticks(0); now < starvingTrial; {
		next := starvingTrial
		for i := range queue {
			switch q := &queue[i]; {
			case q.ready > now || attacked+q.quiet > now:
				next = min(next, max(q.ready, attacked+q.quiet))
			case free <= now:
				q.ready, q.passedOver = now+q.period, 0
				attacked, free = now, now+q.holds
				next = min(next, q.ready)
			default:
				q.passedOver++
				next = now
				// Behind very long casts a skill may wait as long while taking turns, but for one round only.
				if now-q.ready >= starvingWait && q.passedOver > len(queue) {
					starved |= q.skill
				}
			}
		}
		now = max(now+1, free, next)
	}
	return starved
}
