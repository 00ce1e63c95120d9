package rpgview

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// The menu has its commands on the left, and beside them a page over its help.
func commandColumn() draw.Rect { return draw.R(margin, margin, 148, hudTop-2*margin+2) }
func pagePanel() draw.Rect     { return draw.R(158, margin, 476, 314) }
func helpPanel() draw.Rect     { return draw.R(158, 324, 476, hudTop-328) }

func splitPanels(moreHelp float64) (page, help draw.Rect) {
	page, help = pagePanel(), helpPanel()
	page.H, help.Y, help.H = page.H-moreHelp, help.Y-moreHelp, help.H+moreHelp
	return page, help
}

func hasEquipment(p *content.Project) bool {
	return slices.ContainsFunc(p.Items, func(item *content.Item) bool { return item.Equipment != nil })
}

func (v *view) menuCommands() []draw.Button {
	var commands []draw.Button
	add := func(label locale.ID, offered bool, choose func()) {
		if offered {
			index := len(commands)
			commands = append(commands, draw.Button{Label: locale.M(label), Choose: func() {
				v.keepPages(0)
				v.menu.Selected = index
				choose()
			}})
		}
	}
	opens := func(open func() page) func() { return func() { v.push(open()) } }
	p := v.game.Project()
	add("rpg.items", true, opens(v.itemsPage))
	add("rpg.view.spells", slices.ContainsFunc(p.Attacks, worksOnMap), opens(v.spellsPage))
	add("rpg.view.equipment", hasEquipment(p), opens(v.equipmentPage))
	add("rpg.view.status", true, opens(v.statusPage))
	add("rpg.view.order", !v.shown.alone(), opens(v.orderPage))
	add("rpg.view.quests", len(p.Quests) > 0, opens(v.questsPage))
	add("save.save", true, func() { v.openSaves(saveScreen) })
	add("rpg.exit", true, v.askToQuit)

	const most = 9
	slots := commandColumn().Inset(6).Grid(most, 1, 3)
	for i := range commands {
		commands[i].Rect = slots[i]
	}
	return append(commands, draw.Button{Rect: slots[most-1], Label: locale.M("rpg.back"), Choose: func() { v.menu.back() }})
}

func (v *view) chooseCommand(label locale.ID) {
	for _, command := range v.menuCommands() {
		if command.Label.ID == label {
			command.Choose()
		}
	}
}

func (v *view) offerMenu() {
	v.menu.back = func() { v.open("") }
	v.menu.offer(nil, nil, v.menuCommands()...)
	rows := v.heroButtons(func(place int) {
		v.chooseCommand("rpg.view.status")
		if !v.shown.alone() {
			v.push(v.statusOf(place))
		}
	})
	v.menu.aside = rows[:min(len(rows), len(v.heroSlots()))]
	for i := range v.menu.aside {
		v.menu.aside[i].Rect = v.heroSlots()[i]
	}
}

// offerList gives a page of the menu its buttons. The commands beside it still take a click.
func (v *view) offerList(list []draw.Button, slots []draw.Rect) {
	v.menu.offer(list, slots)
	v.menu.aside, v.menu.lit = v.menuCommands(), new(v.pages[0].below.Selected)
}

func (v *view) controlPartyMenu(in *input.Snapshot) {
	if in.Pressed(itemsKey, equipmentKey, wire.PadStart) {
		v.open("")
	} else {
		v.menu.update(in)
	}
}

// drawDimWorld is what the menu and a shop stand on.
func (v *view) drawDimWorld(c *draw.Canvas) {
	if v.game.Map() != nil {
		v.drawWorld(c)
	}
	c.Fill(draw.Screen(), draw.Night.Fade(0.55))
	c.Source(draw.Screen(), "")
}

func (v *view) drawMenu(c *draw.Canvas) {
	v.drawDimWorld(c)
	v.drawHUD(c)
	c.Panel(commandColumn())
	more := 0.0
	if len(v.pages) > 0 {
		more = v.pages[len(v.pages)-1].moreHelp
	}
	upper, lower := splitPanels(more)
	c.Panel(upper)
	c.Panel(lower)
	if len(v.pages) == 0 {
		v.drawWhereabouts(c)
	}
	v.drawPage(c)
	r := helpPanel()
	news := v.recentLines(min(v.screenAge-1, noticeTicks))
	drawLines(c, news, draw.R(r.X+12, r.Y+r.H-26, r.W-24, 20))
	addToCaption(c, news, 1)
	v.drawBursts(c)
	v.drawGains(c)
}

// drawWhereabouts names the map, over the first quest that is not done.
func (v *view) drawWhereabouts(c *draw.Canvas) {
	r := helpPanel().Inset(12)
	c.Label(c.Tr.Text(v.game.Map().ShownName()), draw.R(r.X, r.Y-4, r.W, 24), draw.TextStyle{Color: draw.Gold, Bold: true})
	for _, quest := range v.game.Quests() {
		if !quest.Done {
			c.Paragraph(c.Tr.Text(quest.Text), draw.R(r.X, r.Y+24, r.W, 42), small(draw.Ink, draw.Left))
			return
		}
	}
}

func drawHelp(c *draw.Canvas, text string) {
	r := helpPanel()
	c.TouchCaption(text)
	c.Paragraph(text, draw.R(r.X+12, r.Y+6, r.W-24, 60), small(draw.Ink, draw.Left))
}

// helping draws a message as a page's help.
func helping(message locale.Message) func(*draw.Canvas) {
	return func(c *draw.Canvas) { drawHelp(c, c.Tr.Message(message)) }
}

// drawIfEmpty says why a page has no buttons.
func (v *view) drawIfEmpty(c *draw.Canvas, why locale.ID) {
	if len(v.menu.list) == 0 {
		c.TouchCaption(c.Tr.T(why))
		c.Label(c.Tr.T(why), pagePanel().Inset(12), draw.TextStyle{Color: draw.Muted, Align: draw.Center})
	}
}

func (v *view) heroSlots() []draw.Rect {
	if len(v.shown.party) > content.PartySize {
		return pagePanel().Inset(6).Grid(2*content.PartySize, 2, 3)
	}
	return pagePanel().Inset(6).Grid(content.PartySize, 1, 3)
}

func (v *view) heroButtons(choose func(place int)) (buttons []draw.Button) {
	for place, h := range v.shown.party {
		buttons = append(buttons, draw.Button{
			Label: draw.Worded(*h.member.Name), Note: v.shown.health(rpg.Fighter{Index: place}), Choose: func() { choose(place) },
			Paint: func(c *draw.Canvas, r draw.Rect, selected bool) {
				c.ButtonFace(r, selected)
				v.drawMember(c, place, r.Inset(5))
			},
		})
	}
	return buttons
}

func (v *view) drawMember(c *draw.Canvas, place int, r draw.Rect) {
	if len(v.shown.party) <= content.PartySize {
		v.drawHeroRow(c, v.shown.party[place], r)
		return
	}
	v.drawChip(c, v.shown.party[place], r)
	tag := levelTag(c, v.shown.party[place])
	if place >= content.PartySize {
		c.Fill(r, draw.Night.Fade(0.35))
		tag = c.Tr.T("rpg.view.reserve")
	}
	c.Label(tag, draw.R(r.X, r.Middle().Y-23, r.W, 17), small(draw.Gold, draw.Right))
}

// heroesPage asks for one of the party.
func (v *view) heroesPage(question locale.Message, choose func(place int)) page {
	return page{offer: func() { v.offerList(v.heroButtons(choose), v.heroSlots()) }, draw: helping(question)}
}

// forAHero is the page of a lone hero, and otherwise one that asks whose page to open.
func (v *view) forAHero(pageOf func(place int) page) page {
	if v.shown.alone() {
		return pageOf(0)
	}
	return v.heroesPage(locale.M("rpg.view.whose"), func(place int) { v.push(pageOf(place)) })
}

func (v *view) orderPage() page {
	return v.heroesPage(locale.M("rpg.view.order.first", locale.Int("Count", content.PartySize)), func(one int) {
		question := locale.M("rpg.view.order.second", locale.Wording("Name", *v.shown.party[one].member.Name))
		v.push(v.heroesPage(question, func(other int) {
			v.pop()
			v.play(rpg.Input{Action: rpg.Swap, By: one + 1, Target: other + 1})
			v.menu.Selected = min(other, len(v.menu.visible)-1)
		}))
		v.menu.Selected = min(one, len(v.menu.visible)-1)
	})
}

func (v *view) questsPage() page {
	const moreHelp = 96
	list, text := splitPanels(moreHelp)
	offer := func() {
		var open, done []draw.Button
		for _, quest := range v.game.Quests() {
			button := draw.Button{
				Label: draw.Worded(quest.Quest.ShownName()), Sprite: "scroll",
				Path: content.Root.Join("quests", string(quest.Quest.ID)),
				Detail: func(c *draw.Canvas) {
					c.TouchCaption(c.Tr.Text(quest.Text))
					c.Paragraph(c.Tr.Text(quest.Text), text.Inset(14), draw.TextStyle{})
				},
			}
			if quest.Done {
				button.Sprite, button.Note, button.Dim = "star", locale.M("rpg.view.quest.done"), true
				done = append(done, button)
			} else {
				open = append(open, button)
			}
		}
		v.offerList(append(open, done...), list.Inset(6).Grid(5, 1, 3))
	}
	drawEmpty := func(c *draw.Canvas) { v.drawIfEmpty(c, "rpg.view.quests.none") }
	return page{offer: offer, draw: drawEmpty, lasting: true, moreHelp: moreHelp}
}
