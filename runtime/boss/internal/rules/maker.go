package rules

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	hundred   = 100 * content.One
	heroColor = "#8fd3ff"
)

// maker fills in one kind.
type maker struct {
	book             *Book
	kind             *Kind
	factor           content.Factor
	damage, cooldown content.Decimal // per cent, for a mad unit
}

func share[N ~int32 | ~int64](n N, percent content.Decimal) N {
	return N((int64(n)*int64(percent) + int64(hundred)/2) / int64(hundred))
}

func (m *maker) length(s content.Scalable) plane.Length { return Length(s.At(m.factor)) }
func (m *maker) ticks(s content.Scalable) content.Ticks { return s.Ticks(m.factor) }
func (m *maker) whole(s content.Scalable) int64         { return int64(s.Whole(m.factor)) }
func (m *maker) angle(s content.Scalable) plane.Angle   { return plane.Angle(s.At(m.factor)) }

func (m *maker) stride(speed content.Scalable) plane.Length {
	return Length(speed.At(m.factor)*m.book.boss.SpeedUnit) / plane.Length(content.One) / plane.Length(content.Second)
}

func (m *maker) half(width, height content.Scalable) plane.Vec {
	return plane.Vec{X: max(1, m.length(width)/2), Y: max(1, m.length(height)/2)}
}

func (m *maker) hero(h *content.BossHero) {
	k, fixed := m.kind, content.Fixed
	k.Sprite, k.Color, k.Health = h.Sprite, heroColor, int64(h.Health)
	k.Half, k.Stride = m.half(fixed(h.Width), fixed(h.Height)), m.stride(fixed(h.Speed))
	m.behaviour(&content.BasicAttack{
		Damage: fixed(content.Whole(h.PunchDamage)), Interval: fixed(h.PunchInterval), Range: fixed(h.PunchRange),
	}, h.Skills)
	k.Basic.By = "punch"
	m.book.grow(k)
}

func (m *maker) phase(p *content.Phase) {
	k, boss := m.kind, m.book.boss
	k.Sprite, k.Color, k.Health = p.Sprite, p.Color, max(1, m.whole(p.Health))
	k.Half, k.Stride = m.half(content.Fixed(boss.Width), content.Fixed(boss.Height)), m.stride(p.Speed)
	k.CountsHits, k.HitGap = p.CountsHits, m.ticks(p.HitGap)
	m.behaviour(p.Basic, p.Skills)
}

func (m *maker) unit(u *content.Unit) {
	k := m.kind
	k.Sprite, k.Color, k.Health = u.Sprite, u.Color, max(1, m.whole(u.Health))
	k.Half, k.Stride, k.Lifetime = m.half(u.Width, u.Height), m.stride(u.Speed), m.ticks(u.Lifetime)
	k.Experience = u.Experience
	if d := u.Drop; d != nil {
		k.Drop = Drop{d.Chance.At(m.factor), m.whole(d.Heal), m.ticks(d.Lasts), d.Sprite}
	}
	if mad := u.Mad; mad != nil && k.Mad {
		k.Health, k.Stride = max(1, share(k.Health, mad.Health.At(m.factor))), share(k.Stride, mad.Speed.At(m.factor))
		m.damage, m.cooldown = mad.Damage.At(m.factor), mad.Cooldown.At(m.factor)
	} else if mad != nil {
		k.Turns = m.book.Kind(Key{Phase: k.Phase, Unit: k.Unit, Mad: true})
		k.CalmFor, k.TimerAtBlow = m.ticks(mad.After), mad.Timer == content.TimerAtBlow
	}
	m.behaviour(u.Basic, u.Skills)
}

func (m *maker) behaviour(basic *content.BasicAttack, skills content.List[content.Skill]) {
	k := m.kind
	for _, s := range skills[:min(len(skills), content.MaxSkills)] {
		if k.Key == (Key{}) && s.Upgrade != "" && m.book.ranks[s.Upgrade] == 0 {
			continue
		}
		skill := m.skill(s)
		k.Skills = append(k.Skills, skill)
		if skill.Usable && skill.Trigger == content.TriggerReady && skill.Within > 0 && (k.Approach == 0 || skill.Within < k.Approach) {
			k.Approach = skill.Within
		}
	}
	if basic != nil {
		k.Basic = &Basic{
			Strike:   m.strike("", &content.Hit{Damage: basic.Damage}),
			Interval: max(1, share(m.ticks(basic.Interval), m.cooldown)),
			WindUp:   m.ticks(basic.WindUp), Recovery: m.ticks(basic.Recovery), Range: m.length(basic.Range),
		}
		k.Approach = k.Basic.Range
	}
}

func (m *maker) skill(s *content.Skill) Skill {
	skill := Skill{
		ID: s.ID, Trigger: s.Trigger, Usable: s.Mood == content.MoodAny || (s.Mood == content.MoodMad) == m.kind.Mad,
		Cooldown: max(1, share(m.ticks(s.Cooldown), m.cooldown)), Quiet: m.ticks(s.Quiet),
		Within: m.length(s.Within), Beyond: m.length(s.Beyond), HealthBelow: s.HealthBelow.At(m.factor),
		HitsOf: s.HitsOf, Hits: max(1, s.Hits.Whole(m.factor)),
		WindUp: m.ticks(s.WindUp), Recovery: m.ticks(s.Recovery), MayMove: s.MayMove, MayAttack: s.MayAttack,
		Aim: s.Aim, Heading: m.angle(s.Angle).Direction(),
	}
	if s.Aim == content.AimOffset {
		skill.Offset = plane.Vec{X: m.length(s.OffsetX), Y: m.length(s.OffsetY)}
	}
	if m.kind.Key != (Key{}) {
		skill.First = min(skill.Cooldown, content.TicksOf(m.book.boss.FirstCooldown))
		if s.Trigger == content.TriggerAuto {
			skill.Trigger = content.TriggerReady
		}
	}
	for i := range min(len(s.Actions), content.MaxActions) {
		action := m.action(s.ID, &s.Actions[i])
		action.Index = i
		skill.Actions = append(skill.Actions, action)
		skill.Active, skill.Hides = max(skill.Active, action.End()), skill.Hides || action.Verb == Vanish
	}
	return skill
}

func (m *maker) strike(skill content.ID[content.Skill], h *content.Hit) Strike {
	s := Strike{Kind: m.kind, Skill: skill, By: cmp.Or(string(m.kind.Unit), string(skill), "basic")}
	if h == nil {
		return s
	}
	s.Damage, s.Heal = share(m.whole(h.Damage), m.damage), m.whole(h.Heal)
	s.OwnHealth, s.Root = h.OwnHealth.At(m.factor), m.ticks(h.Root)
	s.Pull, s.Push = m.shove(h.Pull), m.shove(h.Push)
	if h.Slow != nil {
		s.SlowBy, s.SlowFor = h.Slow.By.At(m.factor), m.ticks(h.Slow.Time)
	}
	return s
}

func (m *maker) shove(s *content.Shove) Shove {
	if s == nil {
		return Shove{}
	}
	return Shove{m.length(s.Distance), max(1, m.ticks(s.Time))}
}
