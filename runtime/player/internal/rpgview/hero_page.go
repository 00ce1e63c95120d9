package rpgview

import (
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// A hero's page has the stats on the left and a list on the right.
func statRows() []draw.Rect {
	r := pagePanel()
	return draw.R(r.X+16, r.Y+108, 196, r.H-118).Grid(len(statsOf(rpg.Hero{})), 1, 0)
}

func sheetSlots(count int) []draw.Rect {
	r := pagePanel()
	return draw.R(r.X+220, r.Y+108, r.W-226, r.H-114).Grid(count, 1, 3)
}

type statValue struct {
	stat  content.HeroStat
	value int
}

// statsOf lists the stats that equipment can change.
func statsOf(h rpg.Hero) []statValue {
	return bonusOf(&content.Equipment{
		Attack: h.Attack, Defense: h.Defense, Magic: h.Magic, Speed: h.Speed, MaxHP: h.MaxHP, MaxMP: h.MaxMP,
	})
}

func bonusOf(e *content.Equipment) []statValue {
	return []statValue{
		{content.StatAttack, e.Attack}, {content.StatDefense, e.Defense}, {content.StatMagic, e.Magic},
		{content.StatSpeed, e.Speed}, {content.StatMaxHP, e.MaxHP}, {content.StatMaxMP, e.MaxMP},
	}
}

// changeBy is what choosing a piece of equipment would do to a hero: put it on in place of another, or take it off.
func (v *view) changeBy(place int, item *content.Item) []statValue {
	change, worn := bonusOf(item.Equipment), v.game.Worn(place, item.Equipment.Slot)
	if worn == item {
		change = bonusOf(&content.Equipment{})
	}
	if worn != nil {
		for i, old := range bonusOf(worn.Equipment) {
			change[i].value -= old.value
		}
	}
	return change
}

func changeColor(change int) draw.Color {
	if change < 0 {
		return paleRed
	}
	return draw.Green
}

// sheet is a page with a hero's stats beside some buttons.
func (v *view) sheet(place, rows int, buttons func() []draw.Button) page {
	drawSheet := func(c *draw.Canvas) {
		h, r := v.shown.party[place], pagePanel().Inset(10)
		v.drawHeroRow(c, h, draw.R(r.X, r.Y, r.W, 88))
		for i, s := range statsOf(h.Hero) {
			row := statRows()[i]
			c.Label(c.Tr.T(statLabel(s.stat)), row, draw.TextStyle{Color: heading})
			row.W -= 62
			c.Label(strconv.Itoa(s.value), row, draw.TextStyle{Align: draw.Right})
		}
	}
	return page{offer: func() { v.offerList(buttons(), sheetSlots(rows)) }, draw: drawSheet}
}

func (v *view) statusPage() page { return v.forAHero(v.statusOf) }

// statusOf lists the attacks that a hero knows.
func (v *view) statusOf(place int) page {
	return v.sheet(place, 5, func() (buttons []draw.Button) {
		h := v.shown.party[place]
		for _, a := range v.game.Project().Attacks {
			if h.Knows(a) {
				button := attackButton(a, h)
				button.Dim, button.Detail = false, func(c *draw.Canvas) { drawHelp(c, v.describeAttack(c.Tr, a)) }
				buttons = append(buttons, button)
			}
		}
		return buttons
	})
}

func (v *view) equipmentPage() page { return v.forAHero(v.equipmentOf) }

func (v *view) equipmentOf(place int) page {
	return v.sheet(place, 5, func() (buttons []draw.Button) {
		for _, slot := range content.Slot("").Options() {
			button := draw.Button{
				Label: locale.M("rpg.worn.none"), Note: locale.M(content.TypeOf[content.Slot]().OptionLabel(string(slot))),
				Dim: true, Choose: func() { v.chooseEquipment(place, slot) },
			}
			if item := v.game.Worn(place, slot); item != nil {
				button.Label, button.Sprite, button.Dim = draw.Worded(item.ShownName()), item.Sprite, false
				button.Detail = func(c *draw.Canvas) { drawHelp(c, describeItem(c.Tr, item, " · ")) }
			}
			buttons = append(buttons, button)
		}
		return buttons
	})
}

// chooseEquipment lists what a hero can wear in a slot, each with what it would change.
func (v *view) chooseEquipment(place int, slot content.Slot) {
	var buttons []draw.Button
	for _, item := range v.game.Project().Items {
		if v.game.Count(item.ID) == 0 || !v.game.CanWear(place, item) || item.Equipment.Slot != slot {
			continue
		}
		button := v.itemButton(item)
		if v.game.Worn(place, slot) == item {
			button.Note = locale.M("rpg.view.take-off")
		} else if v.game.Spare(item.ID) == 0 {
			button.Note = locale.M("rpg.view.in-use")
		}
		button.Detail = func(c *draw.Canvas) { v.drawChange(c, place, item) }
		button.Choose = func() {
			v.pop()
			v.play(rpg.Input{Action: rpg.Use, Item: item.ID, Target: place + 1})
		}
		buttons = append(buttons, button)
	}
	if len(buttons) == 0 {
		v.say(locale.M("rpg.view.nothing-fits"), draw.Orange)
		return
	}
	v.push(v.sheet(place, 5, func() []draw.Button { return buttons }))
}

func (v *view) drawChange(c *draw.Canvas, place int, item *content.Item) {
	drawHelp(c, describeItem(c.Tr, item, " · "))
	for i, change := range v.changeBy(place, item) {
		if change.value != 0 {
			style := draw.TextStyle{Color: changeColor(change.value), Align: draw.Right, Bold: true}
			c.Label(signed(change.value), statRows()[i], style)
		}
	}
}
