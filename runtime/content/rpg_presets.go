package content

import "playbench/runtime/locale"

// AddFirstShop adds a shop of potions and equipment that one or two battles pay for, and returns its id.
func (c *Change) AddFirstShop() ID[Shop] {
	hero := c.project.Hero
	restores := func(stat HeroStat, amount int) []Effect {
		return []Effect{{Stat: stat, Amount: max(1, amount), Measure: Points}}
	}
	var goods []Good
	sell := func(id ID[Item], price int, item Item) {
		item.Entry = Entry[Item]{ID: id, Name: worded("template.item." + locale.ID(id))}
		if items := c.project.Items; items.Find(id) == nil {
			c.Insert("/items", len(items), item)
		}
		goods = append(goods, Good{Item: id, Price: price, Stock: 1})
	}
	sell("potion", 20, Item{Sprite: "potion-red", Effects: restores(StatHP, hero.HP/2)})
	sell("ether", 30, Item{Sprite: "potion-blue", Effects: restores(StatMP, hero.MP)})
	sell("sword", 100, Item{Sprite: "sword", Equipment: &Equipment{Slot: SlotWeapon, Attack: max(1, hero.Attack/2)}})
	sell("armor", 80, Item{Sprite: "armor", Equipment: &Equipment{Slot: SlotArmor, Defense: max(1, hero.Defense)}})
	shop := c.Add("/shops")
	c.Set(shop.Join("goods"), goods)
	return ID[Shop](shop.Last())
}

// AddEncounters adds a table that draws the default monster, and returns its id.
func (c *Change) AddEncounters() ID[EncounterTable] {
	table := c.Add("/encounterTables")
	c.Set(table.Join("encounters"), []Encounter{{Foes: Foes{Monster: c.project.Defaults.Monster}, Weight: 1}})
	return ID[EncounterTable](table.Last())
}

// AddBattleLine gives a monster an event in which it speaks as the battle begins, and returns its path.
func (c *Change) AddBattleLine(id ID[Monster]) Path {
	event := c.addBattleEvent(id, "talk", "event.battle.talk", "event.battle.talk.words")
	c.Set(event.Join("trigger"), OnRound)
	return event
}

// AddCallForHelp gives a monster an event in which it calls in two of the default monster when it is hurt.
// If those could call for help in their turn, without end, it calls minions that are made for it.
func (c *Change) AddCallForHelp(id ID[Monster]) Path {
	helper := c.project.Defaults.Monster
	if usual := c.project.Monsters.Find(helper); usual == nil || helper == id || len(usual.Events) > 0 {
		helper = c.addMinion(id)
	}
	summon := Step{Summon: &SummonStep{Monster: helper, Count: 2}}
	return c.addBattleEvent(id, "help", "event.battle.help", "event.battle.help.words", summon)
}

// addMinion adds a copy of a monster with a third of its HP and half of its attack.
func (c *Change) addMinion(id ID[Monster]) ID[Monster] {
	master := c.project.Monsters.Find(id)
	minion := c.addVariant(master, "monsters.minion")
	c.Set(minion.Join("hp", "base"), max(1, master.HP.Base/3))
	c.Set(minion.Join("hp", "growth"), master.HP.Growth/3)
	c.Set(minion.Join("attack", "base"), master.Attack.Base/2)
	c.Set(minion.Join("attack", "growth"), master.Attack.Growth/2)
	return ID[Monster](minion.Last())
}

// addVariant adds a copy of a monster without its events, and names it after the original.
func (c *Change) addVariant(original *Monster, name locale.ID) Path {
	variant := c.Duplicate(MonsterPath(original.ID))
	named := func(language locale.Language) string {
		return locale.New(language).T(name, locale.Wording("Name", original.ShownName()))
	}
	c.Set(variant.Join("name"), locale.Both(named(locale.English), named(locale.Korean)))
	c.Set(variant.Join("events"), List[BattleEvent]{})
	return variant
}

// AddNextPhase adds a copy of a monster that hits harder, and an event in which it becomes that when it is hurt.
func (c *Change) AddNextPhase(id ID[Monster]) Path {
	const harder = 4 // It gains a quarter.
	first := c.project.Monsters.Find(id)
	next := c.addVariant(first, "monsters.next-form")
	c.Set(next.Join("attack", "base"), min(first.Attack.Base+max(1, first.Attack.Base/harder), 1_000_000))
	shake := Step{Shake: &ShakeStep{Power: 6, Duration: Duration{Seconds: One / 2}}}
	change := Step{Transform: &TransformStep{Monster: ID[Monster](next.Last())}}
	return c.addBattleEvent(id, "phase", "event.battle.phase", "event.battle.phase.words", shake, change)
}

func (c *Change) addBattleEvent(id ID[Monster], key string, name, words locale.ID, then ...Step) Path {
	monster := c.project.Monsters.Find(id)
	speech := Speech{Speaker: monster.ShownName(), Portrait: monster.Sprite, Text: worded(words)}
	event := c.addNamed(MonsterPath(id).Join("events"), key, name)
	c.Set(event.Join("steps"), append([]Step{{Say: &SayStep{Speech: speech}}}, then...))
	return event
}
