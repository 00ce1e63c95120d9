package boss

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	hundred   = 100 * content.One
	heroColor = "#8fd3ff"
)

// compiler fills in one kind of actor from its content.
type compiler struct {
	rules            *ruleSet
	kind             *actorKind
	factor           content.Factor
	damage, cooldown content.Decimal // per cent, for a mad unit
	bonus            content.Bonus   // for the hero's skill that is being compiled
	timing           *content.Pace
}

func (c *compiler) pace() *content.Pace {
	if c.timing == nil {
		c.timing = c.rules.project.Pace(c.rules.boss, c.factor)
	}
	return c.timing
}

func (r *ruleSet) compiler(key kindKey) *compiler {
	kind := &actorKind{kindKey: key, Path: content.BossHeroPath}
	if key.Unit != "" {
		kind.Path = content.UnitPath(key.Unit)
	} else if key.Phase != "" {
		kind.Path = content.PhasePath(r.boss.ID, key.Phase)
	}
	return &compiler{rules: r, kind: kind, factor: content.Unscaled, damage: hundred, cooldown: hundred}
}

func share[N ~int32 | ~int64](n N, percent content.Decimal) N {
	return N((int64(n)*int64(percent) + int64(hundred)/2) / int64(hundred))
}

func (c *compiler) length(s content.Scalable) plane.Length { return lengthOf(s.At(c.factor)) }
func (c *compiler) ticks(s content.Scalable) content.Ticks { return s.Ticks(c.factor) }
func (c *compiler) whole(s content.Scalable) int64         { return int64(s.Whole(c.factor)) }
func (c *compiler) angle(s content.Scalable) plane.Angle   { return plane.Angle(s.At(c.factor)) }

func (c *compiler) stride(speed content.Scalable) plane.Length {
	return lengthOf(speed.At(c.factor)*c.rules.boss.SpeedUnit) / plane.Length(content.One) / plane.Length(content.Second)
}

func (c *compiler) half(width, height content.Scalable) plane.Vec {
	return plane.Vec{X: max(1, c.length(width)/2), Y: max(1, c.length(height)/2)}
}

func (c *compiler) hero(h *content.BossHero) {
	k, fixed := c.kind, content.Fixed
	k.Sprite, k.Color, k.Health = h.Sprite, heroColor, int64(h.Health)
	k.Half, k.Stride = c.half(fixed(h.Width), fixed(h.Height)), c.stride(fixed(h.Speed))
	if box := h.HitBox; box != nil {
		k.HitHalf = c.half(fixed(box.Width), fixed(box.Height))
	}
	if h.Focus != nil {
		k.Focus = h.Focus.Speed
	}
	punch := c.basicAttack(&content.BasicAttack{
		Damage: fixed(content.Whole(h.PunchDamage)), Interval: fixed(h.PunchInterval), Range: fixed(h.PunchRange),
	})
	punch.By, punch.Path = "punch", k.Path.Join("punchDamage")
	bonus := c.rules.bonus("")
	punch.Damage = more(punch.Damage, bonus.Damage)
	punch.Range = more(punch.Range, bonus.Range)
	punch.Interval = hastened(punch.Interval, bonus.Haste)
	k.Basic = punch
	k.Health += int64(bonus.Health)
	k.Stride = more(k.Stride, bonus.Speed)
	for _, s := range h.Skills[:min(len(h.Skills), content.MaxSkills)] {
		if s.Upgrade == "" || c.rules.ranks[s.Upgrade] > 0 {
			k.Skills = append(k.Skills, c.heroSkill(s))
		}
	}
}

// heroSkill compiles a skill with the upgrades that improve it.
func (c *compiler) heroSkill(s *content.Skill) skillRule {
	c.bonus = c.rules.bonus(s.Upgrade)
	return c.skill(s)
}

func (c *compiler) phase(p *content.Phase) {
	k, boss := c.kind, c.rules.boss
	k.Sprite, k.Color, k.Health = p.Sprite, p.Color, max(1, c.whole(p.Health))
	k.Half, k.Stride = c.half(content.Fixed(boss.Width), content.Fixed(boss.Height)), c.stride(p.Speed)
	k.CountsHits, k.HitGap = p.CountsHits, c.ticks(p.HitGap)
	k.Lifetime = c.ticks(p.Lasts)
	c.madness(p.Mad)
	c.enemyAttacks(p.Basic, p.Skills)
	c.parts(p)
	c.wholeSequence(p.Sequence)
}

func (c *compiler) unit(u *content.Unit) {
	k := c.kind
	k.Sprite, k.Color, k.Health = u.Sprite, u.Color, max(1, c.whole(u.Health))
	k.Half, k.Stride, k.Lifetime = c.half(u.Width, u.Height), c.stride(u.Speed), c.ticks(u.Lifetime)
	k.Experience = u.Experience
	if d := u.Drop; d != nil {
		k.Drop = dropRule{d.Chance.At(c.factor), c.whole(d.Heal), c.ticks(d.Lasts), d.Sprite}
	}
	c.madness(u.Mad)
	c.enemyAttacks(u.Basic, u.Skills)
}

// madness makes a mad kind's stats those shares of the calm ones, and tells a calm kind when to turn.
func (c *compiler) madness(mad *content.Madness) {
	k := c.kind
	if mad != nil && k.Mad {
		k.Health, k.Stride = max(1, share(k.Health, mad.Health.At(c.factor))), share(k.Stride, mad.Speed.At(c.factor))
		c.damage, c.cooldown = mad.Damage.At(c.factor), mad.Cooldown.At(c.factor)
	} else if mad != nil {
		k.Turns = c.rules.kind(kindKey{Phase: k.Phase, Unit: k.Unit, Mad: true})
		k.CalmFor, k.TimerAtBlow = c.ticks(mad.After), mad.Timer == content.TimerAtBlow
	}
}

func (c *compiler) enemyAttacks(basic *content.BasicAttack, skills content.List[content.Skill]) {
	k := c.kind
	for _, s := range skills[:min(len(skills), content.MaxSkills)] {
		skill := c.skill(s)
		k.Skills = append(k.Skills, skill)
		needsRange := skill.Usable && skill.Trigger == content.TriggerReady && skill.Within > 0
		if needsRange && (k.Approach == 0 || skill.Within < k.Approach) {
			k.Approach = skill.Within
		}
	}
	if basic != nil {
		k.Basic = c.basicAttack(basic)
		k.Approach = k.Basic.Range
	}
}

func (c *compiler) basicAttack(from *content.BasicAttack) *basicAttack {
	basic := &basicAttack{
		hitRule: c.emptyHit(""), Interval: max(1, share(c.ticks(from.Interval), c.cooldown)),
		WindUp: c.ticks(from.WindUp), Recovery: c.ticks(from.Recovery), Range: c.length(from.Range),
	}
	basic.Path = c.kind.Path.Join("basic")
	c.hit(&basic.hitRule, &content.Hit{Damage: from.Damage})
	return basic
}

// emptyHit is a hit that says whose it is, and does nothing.
func (c *compiler) emptyHit(skill content.ID[content.Skill]) hitRule {
	return hitRule{Kind: c.kind, Skill: skill, By: cmp.Or(string(c.kind.Unit), string(skill), "basic")}
}

// hit fills in what a hit does.
func (c *compiler) hit(s *hitRule, h *content.Hit) {
	s.Damage, s.Heal = share(c.whole(h.Damage), c.damage), c.whole(h.Heal)
	s.OwnHealth, s.Root = h.OwnHealth.At(c.factor), c.ticks(h.Root)
	s.Pull, s.Push = c.shove(h.Pull), c.shove(h.Push)
	if h.Slow != nil {
		s.SlowBy, s.SlowFor = h.Slow.By.At(c.factor), c.ticks(h.Slow.Time)
	}
}

func (c *compiler) shove(s *content.Shove) shoveRule {
	if s == nil {
		return shoveRule{}
	}
	return shoveRule{c.length(s.Distance), max(1, c.ticks(s.Time))}
}
