package rpgview

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const listRows = 7

// itemButton is dim if the item would do nothing for anyone.
func (v *view) itemButton(item *content.Item) draw.Button {
	wasted := true
	for place := range v.game.Party() {
		wasted = wasted && v.game.WouldWaste(item, place)
	}
	return draw.Button{
		Label: draw.Worded(item.ShownName()), Note: locale.M("rpg.count", locale.Int("Number", v.game.Count(item.ID))),
		Sprite: item.Sprite, Dim: wasted, Path: content.Root.Join("items", string(item.ID)),
	}
}

func (v *view) itemsPage() page {
	offer := func() {
		var usable, others []draw.Button
		for _, carried := range v.game.Bag() {
			item := v.game.Project().Items.Find(carried.Item)
			button := v.itemButton(item)
			button.Detail = func(c *draw.Canvas) { drawHelp(c, describeItem(c.Tr, item, " · ")) }
			forOne := item.Equipment != nil || rpg.Usable(item) && !item.ForAll
			button.Choose = func() { v.useOnMap(button.Label, forOne, rpg.Input{Action: rpg.Use, Item: item.ID}) }
			if item.Equipment != nil && v.game.Spare(item.ID) == 0 {
				button.Note = locale.M("rpg.worn")
			}
			if rpg.Usable(item) {
				usable = append(usable, button)
			} else {
				others = append(others, button)
			}
		}
		v.offerList(append(usable, others...), pagePanel().Inset(6).Grid(2*listRows, 2, 3))
	}
	return page{offer: offer, draw: func(c *draw.Canvas) { v.drawIfEmpty(c, "rpg.items.none") }, lasting: true}
}

// useOnMap asks whom an item or a spell is for, if that is a question, and goes on asking while there is more of it.
func (v *view) useOnMap(name locale.Message, forOne bool, in rpg.Input) {
	if !forOne || v.shown.alone() {
		v.play(in)
		return
	}
	v.push(v.heroesPage(locale.M("rpg.view.for-whom", locale.Nested("Name", name)), func(place int) {
		in.Target = place + 1
		v.play(in)
		if in.Action == rpg.Use && v.game.Count(in.Item) == 0 && len(v.pages) > 0 {
			v.pop()
		}
	}))
	v.menu.Selected = v.mostHurt().Index
}

// worksOnMap reports whether an attack heals.
func worksOnMap(a *content.Attack) bool {
	heals := func(e content.AttackEffect) bool { return e.Kind == content.EffectHeal }
	return a.Target.Friendly() && (a.Multiplier > 0 || slices.ContainsFunc(a.Effects, heals))
}

// spellsPage lists the healing spells of the whole party.
func (v *view) spellsPage() page {
	offer := func() {
		var buttons []draw.Button
		for place, h := range v.shown.party {
			for _, a := range v.game.Project().Attacks {
				if !h.Knows(a) || !worksOnMap(a) {
					continue
				}
				button, in := attackButton(a, h), rpg.Input{Action: rpg.Attack, Attack: a.ID, By: place + 1}
				button.Note = locale.M("rpg.view.spell", locale.Wording("Name", *h.member.Name), locale.Int("MP", a.MP))
				button.Detail = func(c *draw.Canvas) { drawHelp(c, v.describeAttack(c.Tr, a)) }
				button.Choose = func() { v.useOnMap(button.Label, a.Target == content.OneAlly, in) }
				buttons = append(buttons, button)
			}
		}
		v.offerList(buttons, pagePanel().Inset(6).Grid(listRows, 1, 3))
	}
	return page{offer: offer, draw: func(c *draw.Canvas) { v.drawIfEmpty(c, "rpg.view.spells.none") }, lasting: true}
}
