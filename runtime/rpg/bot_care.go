package rpg

import "playbench/runtime/content"

// numberOf is a hero's number in an input. A lone hero needs none.
func numberOf(g *Game, place int) int {
	if len(g.party) == 1 {
		return 0
	}
	return place + 1
}

// bestHealing is the attack that one hero can pay for that heals another the most, and by how much.
func bestHealing(g *Game, user, place int) (best Input, most int) {
	healer, patient := g.hero(user), g.hero(place)
	for _, a := range g.project.Attacks {
		reaches := a.Target == content.OneAlly || a.Target == content.AllAllies || user == place
		if !reaches || !healer.Knows(a) || a.MP > healer.MP || !g.InBattle() && !a.Target.Friendly() {
			continue
		}
		if healed := min(healing(g, &healer, &patient, a), patient.MaxHP-patient.HP); healed > most {
			best, most = Input{Action: Attack, Attack: a.ID}, healed
			if a.Target.Friendly() {
				best.Target = numberOf(g, place)
			}
		}
	}
	return best, most
}

// healing is what an attack is sure to heal.
func healing(g *Game, healer, patient *Hero, a *content.Attack) (hp int) {
	if a.Target.Friendly() {
		hp = power(g.project, healer.numbers(), &a.Blow, "")
	}
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Kind == content.EffectHeal && e.Chance >= 100 {
			hp += patient.MaxHP * clamp(e.Percent, 0, 100) / 100
		}
	}
	return hp
}

// gain is what an item's effects would add to a stat, if it had no maximum.
func gain(hero *Hero, item *content.Item, stat content.HeroStat) (total int) {
	for i := range item.Effects {
		if item.Effects[i].Stat == stat {
			total += hero.points(&item.Effects[i])
		}
	}
	return total
}

// bestItem uses the item in the bag that restores the most HP or MP to a hero, and says how much. It saves those that revive.
func bestItem(g *Game, place int, stat content.HeroStat) (best Input, most int) {
	hero := g.hero(place)
	now, full := hero.stat(stat)
	for _, item := range g.project.Items {
		n := min(gain(&hero, item, stat), full-now)
		if n > most && !item.Revives && g.Count(item.ID) > 0 && !g.WouldWaste(item, place) {
			best, most = Input{Action: Use, Item: item.ID, Target: numberOf(g, place)}, n
		}
	}
	return best, most
}

// mend heals a hero on the map: by a spell at half of its HP, and by an item at a third.
func mend(g *Game) (Input, bool) {
	for place := range g.fighting() {
		hp, most := g.health(Fighter{Index: place})
		for user := 0; user < len(g.party) && hp*2 < most; user++ {
			// With the rules' variance, less than 2 may come to nothing.
			if spell, healed := bestHealing(g, user, place); healed > 1 {
				spell.By = user + 1
				return spell, true
			}
		}
		if hp*3 <= most && hp < most {
			if item, gain := bestItem(g, place, content.StatHP); gain > 0 {
				return item, true
			}
		}
	}
	return Input{}, false
}

// needsRest reports whether a hero is short of HP or, in a party, of MP.
func needsRest(g *Game) bool {
	for place := range g.fighting() {
		if hero := g.hero(place); hero.HP*4 < hero.MaxHP*3 || len(g.party) > 1 && hero.MP*4 < hero.MaxMP*3 {
			return true
		}
	}
	return false
}

// worth rates a piece of equipment, or nothing.
func worth(item *content.Item) int {
	if item == nil {
		return 0
	}
	e := item.Equipment
	return 10*(signed(e.Attack)+signed(e.Defense)+signed(e.Magic)) + 5*signed(e.Speed) + signed(e.MaxHP) + signed(e.MaxMP)
}

// betterOffWith is the first hero who fights and would gain by wearing an item.
func betterOffWith(g *Game, item *content.Item) (place int, found bool) {
	for place := range g.fighting() {
		if g.CanWear(place, item) && worth(item) > worth(g.Worn(place, item.Equipment.Slot)) {
			return place, true
		}
	}
	return 0, false
}

// dress puts on a spare piece of equipment that is better than what someone wears.
func dress(g *Game) (Input, bool) {
	if len(g.state.bag) == 0 {
		return Input{}, false
	}
	for _, item := range g.project.Items {
		if item.Equipment == nil || g.Spare(item.ID) <= 0 {
			continue
		}
		if place, found := betterOffWith(g, item); found {
			return Input{Action: Use, Item: item.ID, Target: numberOf(g, place)}, true
		}
	}
	return Input{}, false
}
