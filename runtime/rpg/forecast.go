package rpg

import "playbench/runtime/content"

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

// Fight is how a battle goes if each hero keeps to one attack, and nobody uses an item or has any luck.
type Fight struct {
	// HeroDamage is what the party deals in a round, and MonsterDamage what a blow deals to its heroes on average.
	HeroDamage, MonsterDamage int
	// BlowsToKill and BlowsToBeKilled count rounds, and may be [Never].
	BlowsToKill, BlowsToBeKilled int
	// HeroWins is false also if neither can hurt the other.
	HeroWins bool
	// HPLost is what a win costs the party.
	HPLost int
}

// Forecast works out a battle under the project's rule switches. Each hero repeats the strongest
// attack that costs no MP, on one monster with no element that strikes plain blows.
func Forecast(p *content.Project, party []Hero, monster MonsterStats) (f Fight) {
	party = party[:min(len(party), content.PartySize)]
	lasts, fastest := false, 0
	for i := range party {
		hero := &party[i]
		taken := damage(monster.Attack, hero.Defense, plainBlow())
		endured := blows(&p.Rules, hero.HP, taken)
		f.HeroDamage, f.MonsterDamage = f.HeroDamage+freeDamage(p, hero, monster.Defense), f.MonsterDamage+taken
		f.BlowsToBeKilled += endured
		lasts, fastest = lasts || endured == Never, max(fastest, hero.Speed)
	}
	if lasts {
		f.BlowsToBeKilled = Never
	}
	f.MonsterDamage /= max(1, len(party))
	f.BlowsToKill = blows(&p.Rules, monster.HP, f.HeroDamage)
	taken := f.BlowsToKill
	if !p.Rules.DyingBlow {
		taken--
	}
	if monster.Speed > fastest {
		taken++
	}
	f.HeroWins = f.BlowsToKill != Never && (f.BlowsToBeKilled == Never || taken < f.BlowsToBeKilled)
	if f.HeroWins {
		f.HPLost = taken * f.MonsterDamage
	}
	return f
}

// freeDamage is the most that a hero deals without MP.
func freeDamage(p *content.Project, hero *Hero, defense int) (most int) {
	for _, a := range p.Attacks {
		if a.MP <= 0 && hero.Knows(a) && !a.Target.Friendly() {
			most = max(most, damage(power(p, hero.numbers(), &a.Blow, ""), defense, &a.Blow))
		}
	}
	return most
}
