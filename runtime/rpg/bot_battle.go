package rpg

import "playbench/runtime/content"

// strike is an attack with the damage that the bot expects of it.
type strike struct {
	attack *content.Attack
	damage int
}

func (s *strike) consider(other strike) {
	if s.attack == nil || other.damage > s.damage || other.damage == s.damage && other.attack.MP < s.attack.MP {
		*s = other
	}
}

func bestStrikes(g *Game, hero Hero, enemy Enemy) (free, affordable, strongest strike) {
	for _, a := range g.project.Attacks {
		if !hero.Knows(a) {
			continue
		}
		s := strike{a, damage(power(g.project, hero.Attack, a, enemy.Element), enemy.Defense)}
		if a.MP <= 0 {
			free.consider(s)
		}
		if a.MP <= hero.MP {
			affordable.consider(s)
		}
		strongest.consider(s)
	}
	return free, affordable, strongest
}

func (b *Bot) fight(g *Game) (Input, bool) {
	hero := g.Hero()
	enemy, _ := g.Enemy()
	if !b.skilled {
		enemy.Element = ""
	}
	free, affordable, strongest := bestStrikes(g, hero, enemy)
	least, threat := leastHP(&g.project.Rules), damage(enemy.Attack, hero.Defense)
	kills := func(s strike) bool { return s.attack != nil && enemy.HP-s.damage < least }

	choice := affordable
	if b.skilled && kills(free) {
		choice = free
	}
	lacksMP := strongest.damage > choice.damage && (enemy.Final || choice.damage == 0)
	if !kills(choice) || g.project.Rules.DyingBlow {
		if hero.HP-worstBlow(hero, g.HeroStatus(), enemy) < least {
			if a, healed := bestHealing(g, hero); b.skilled && healed > threat {
				return Input{Action: Attack, Attack: a}, true
			}
			if item, gain := bestItem(g, hero, content.StatHP); gain > threat {
				return Input{Action: Use, Item: item}, true
			}
		} else if b.skilled && lacksMP && !kills(choice) {
			// A drink costs a blow, which the stronger attacks have to make up for.
			item, gain := bestItem(g, hero, content.StatMP)
			casts := (hero.MP + gain) / strongest.attack.MP
			if casts*(strongest.damage-choice.damage) > choice.damage {
				return Input{Action: Use, Item: item}, true
			}
		}
	}
	if choice.attack == nil {
		choice.attack = strongest.attack
	}
	if choice.attack == nil || choice.damage == 0 && threat == 0 && !kills(choice) {
		return Input{}, false
	}
	return Input{Action: Attack, Attack: choice.attack.ID}, true
}

// worstBlow is the most that the bot fears from one round. A monster with attacks of its own may hit twice as hard.
func worstBlow(hero Hero, status Status, enemy Enemy) int {
	attack := enemy.Status.Strengthened(enemy.Attack)
	if len(enemy.Monster.Attacks) > 0 {
		attack *= 2
	}
	return damage(attack, hero.Defense) + min(status.PoisonTurns, 1)*status.PoisonDamage
}

// bestHealing is the attack that the hero can pay for that heals the most, and by how much.
func bestHealing(g *Game, hero Hero) (best content.ID[content.Attack], most int) {
	for _, a := range g.project.Attacks {
		usable := hero.Knows(a) && a.MP <= hero.MP
		for i := range a.Effects {
			e := &a.Effects[i]
			healed := min(hero.MaxHP*clamp(e.Percent, 0, 100)/100, hero.MaxHP-hero.HP)
			if e.Kind == content.EffectHeal && e.Chance >= 100 && usable && healed > most {
				best, most = a.ID, healed
			}
		}
	}
	return best, most
}

// gain is what an item's effects would add to a stat, if it had no maximum.
func gain(hero Hero, item *content.Item, stat content.HeroStat) (total int) {
	for i := range item.Effects {
		if item.Effects[i].Stat == stat {
			total += hero.points(&item.Effects[i])
		}
	}
	return total
}

// bestItem is the item in the bag that restores the most HP or MP, and how much.
func bestItem(g *Game, hero Hero, stat content.HeroStat) (best content.ID[content.Item], most int) {
	now, full := hero.stat(stat)
	for _, item := range g.project.Items {
		n := min(gain(hero, item, stat), full-now)
		if n > most && g.Count(item.ID) > 0 && !g.WouldWaste(item) {
			best, most = item.ID, n
		}
	}
	return best, most
}
