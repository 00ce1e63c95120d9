package rules

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Ranks counts how often the hero has taken each upgrade.
type Ranks map[content.ID[content.Upgrade]]int

// extraShotAngle is how much wider a volley spreads for each shot that upgrades add.
const extraShotAngle = 10 * plane.Degree

// bonus adds up the upgrades that improve the skills learnt from one upgrade,
// or for none the punch and the skills that the hero always has.
func (b *Book) bonus(learntFrom content.ID[content.Upgrade]) content.Bonus {
	var sum content.Bonus
	fields := content.TypeOf[content.Upgrade]()
	add := func(to *int, field string, amount int) { *to = min(*to+amount, fields.Field(field).Max.Round()) }
	for _, u := range b.project.Upgrades {
		ranks := b.ranks[u.ID]
		if ranks == 0 {
			continue
		}
		add(&sum.Health, "health", ranks*u.Health)
		add(&sum.Speed, "speed", ranks*u.Speed)
		if u.ID == learntFrom {
			ranks--
		} else if b.project.BossHero.Teaches(u.ID) {
			continue
		}
		add(&sum.Damage, "damage", ranks*u.Damage)
		add(&sum.Haste, "haste", ranks*u.Haste)
		add(&sum.Range, "range", ranks*u.Range)
		add(&sum.Shots, "shots", ranks*u.Shots)
	}
	return sum
}

func more[N ~int64](n N, percent int) N { return share(n, content.Whole(100+percent)) }

func hastened(t content.Ticks, percent int) content.Ticks {
	rate := int64(100 + percent)
	return content.Ticks(max(1, (int64(t)*100+rate/2)/rate)) //nolint:gosec // No more than t.
}

// grow applies the upgrades to the hero.
func (b *Book) grow(hero *Kind) {
	all, punch := b.bonus(""), hero.Basic
	hero.Health, hero.Stride = hero.Health+int64(all.Health), more(hero.Stride, all.Speed)
	punch.Damage, punch.Range, punch.Interval = more(punch.Damage, all.Damage), more(punch.Range, all.Range), hastened(punch.Interval, all.Haste)
	for i := range hero.Skills {
		skill := &hero.Skills[i]
		bonus := b.bonus(b.project.BossHero.Skills.Find(skill.ID).Upgrade)
		skill.Cooldown, skill.Within = hastened(skill.Cooldown, bonus.Haste), more(skill.Within, bonus.Range)
		for j := range skill.Actions {
			action := &skill.Actions[j]
			action.Damage, action.Reach = more(action.Damage, bonus.Damage), more(action.Reach, bonus.Range)
			if action.Verb == Projectile {
				action.Count += bonus.Shots
				action.Spread = min(action.Spread+extraShotAngle*plane.Angle(bonus.Shots), plane.FullTurn)
			}
		}
	}
}
