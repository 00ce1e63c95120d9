package rpg

import "playbench/runtime/content"

// The limits of a run. They keep every product within 64 bits.
const (
	MaxStat  = 1_000_000_000
	MaxLevel = 9999
	MaxCount = 9999

	maxDistance   = 3 * content.MaxMapSide
	maxMultiplier = 1000 * content.One
)

func clamp[N ~int | ~int64](n, low, high N) N { return max(low, min(n, high)) }

func bounded(n int) int { return clamp(n, 0, MaxStat) }

func signed(n int) int { return clamp(n, -MaxStat, MaxStat) }

// Hero is the hero's stats at one moment.
type Hero struct {
	HP      int `json:"hp"`
	MaxHP   int `json:"maxHp"`
	MP      int `json:"mp"`
	MaxMP   int `json:"maxMp"`
	Attack  int `json:"attack"`
	Defense int `json:"defense"`
	Gold    int `json:"gold"`
	Level   int `json:"level"`
	Exp     int `json:"exp"`
	MaxExp  int `json:"maxExp"`
}

func startLevel(p *content.Project) int { return clamp(p.Hero.Level, 1, MaxLevel) }

// HeroAt is the hero at a level, unhurt and with nothing bought. Below the
// starting level, each level takes away what it would give.
func HeroAt(p *content.Project, level int) Hero {
	level = clamp(level, 1, MaxLevel)
	gained := level - startLevel(p)
	grown := func(base, gain int) int { return bounded(bounded(base) + gained*bounded(gain)) }
	hp, mp := max(1, grown(p.Hero.HP, p.LevelUp.MaxHP)), grown(p.Hero.MP, p.LevelUp.MaxMP)
	return Hero{
		HP: hp, MaxHP: hp, MP: mp, MaxMP: mp,
		Attack:  grown(p.Hero.Attack, p.LevelUp.Attack),
		Defense: grown(p.Hero.Defense, p.LevelUp.Defense),
		Gold:    bounded(p.Hero.Gold),
		Level:   level,
		Exp:     bounded(p.Hero.Exp),
		MaxExp:  bounded(level * clamp(p.LevelUp.ExpPerLevel, 1, MaxStat)),
	}
}

// MonsterStats is a monster's numbers at one distance from the start.
type MonsterStats struct {
	HP, Attack, Defense, Gold, Exp int
}

// MonsterAt is a monster at a distance from the start, unhurt.
func MonsterAt(m *content.Monster, distance int) MonsterStats {
	distance = clamp(distance, 0, maxDistance)
	at := func(s content.Stat) int {
		s.Base, s.Growth = bounded(s.Base), clamp(s.Growth, -MaxStat, MaxStat)
		return bounded(s.At(distance))
	}
	return MonsterStats{HP: at(m.HP), Attack: at(m.Attack), Defense: at(m.Defense), Gold: at(m.Gold), Exp: at(m.Exp)}
}

// chart is the element chart's multiplier for one element against another.
func chart(p *content.Project, attack, target content.ID[content.Element]) content.Decimal {
	if attack == "" || target == "" {
		return content.One
	}
	if row := p.Elements.Find(attack); row != nil {
		for i := range row.Against {
			if row.Against[i].Element == target {
				return clamp(row.Against[i].Multiplier, 0, maxMultiplier)
			}
		}
	}
	return content.One
}

// power is the hero's attack × the attack's multiplier × the chart, rounded down once.
func power(p *content.Project, heroAttack int, a *content.Attack, target content.ID[content.Element]) int {
	const unit = content.One * content.One
	scaled := content.Decimal(heroAttack) * clamp(a.Multiplier, 0, maxMultiplier)
	times := chart(p, a.Element, target)
	// In two parts, because the whole product can pass 64 bits.
	return bounded(int(scaled/unit*times + scaled%unit*times/unit))
}

func damage(power, defense int) int { return max(0, power-defense) }

// leastHP is the lowest HP at which a fighter is alive.
func leastHP(rules *content.Rules) int {
	if rules.DieAtZero {
		return 1
	}
	return 0
}

// Never is the number of blows that a harmless fighter needs.
const Never = 0

func blows(rules *content.Rules, hp, damage int) int {
	switch spare := hp - leastHP(rules); {
	case spare < 0:
		return 1
	case damage == 0:
		return Never
	default:
		return spare/damage + 1
	}
}

// Fight is how a battle goes if the hero keeps to one attack and uses no item.
type Fight struct {
	// HeroDamage and MonsterDamage are what one blow of each deals.
	HeroDamage, MonsterDamage int
	// BlowsToKill and BlowsToBeKilled may be [Never].
	BlowsToKill, BlowsToBeKilled int
	// HeroWins is false also if neither can hurt the other.
	HeroWins bool
	// HPLost is what a win costs the hero.
	HPLost int
}

// Forecast works out a battle under the project's rule switches, in which the
// hero repeats the strongest attack that costs no MP on a monster with no element,
// which strikes plain blows.
func Forecast(p *content.Project, hero Hero, monster MonsterStats) Fight {
	f := Fight{MonsterDamage: damage(monster.Attack, hero.Defense)}
	for _, a := range p.Attacks {
		if a.MP <= 0 && hero.Knows(a) {
			f.HeroDamage = max(f.HeroDamage, damage(power(p, hero.Attack, a, ""), monster.Defense))
		}
	}
	f.BlowsToKill = blows(&p.Rules, monster.HP, f.HeroDamage)
	f.BlowsToBeKilled = blows(&p.Rules, hero.HP, f.MonsterDamage)
	taken := f.BlowsToKill
	if !p.Rules.DyingBlow {
		taken--
	}
	f.HeroWins = f.BlowsToKill != Never && (f.BlowsToBeKilled == Never || taken < f.BlowsToBeKilled)
	if f.HeroWins {
		f.HPLost = taken * f.MonsterDamage
	}
	return f
}
