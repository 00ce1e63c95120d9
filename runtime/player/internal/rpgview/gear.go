package rpgview

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

// hasGear reports whether the game has items that the buttons beside the map leave out.
func hasGear(p *content.Project) bool {
	return slices.ContainsFunc(p.Items, func(item *content.Item) bool { return !rpg.Usable(item) })
}

func (v *view) offerGear() {
	var choices []draw.Button
	for _, carried := range v.game.Bag() {
		item := v.game.Project().Items.Find(carried.Item)
		button := v.itemButton(item)
		button.Detail = func(c *draw.Canvas) { v.drawItem(c, item) }
		if e := item.Equipment; e != nil && v.game.Worn(0, e.Slot) == item {
			button.Note = locale.M("rpg.worn")
		} else if !rpg.Usable(item) && carried.Count == 1 {
			button.Note = locale.Message{}
		}
		choices = append(choices, button)
	}
	slots := draw.R(margin, margin+counterHeight+4, windowSide, windowSide-counterHeight-4).Grid(7, 1, 3)
	v.menu.offer(choices, slots, draw.Button{Rect: lastButton(), Label: locale.M("rpg.back"), Choose: func() { v.open("") }})
}

func (v *view) controlGear(in *input.Snapshot) {
	if in.Cancelled() || in.Pressed(gearKey) {
		v.open("")
	} else {
		v.menu.update(in)
	}
}

func (v *view) drawGear(c *draw.Canvas) {
	top := draw.R(margin, margin, windowSide, counterHeight)
	c.Panel(top)
	hero, style := v.standingHero(c)
	v.drawFigure(c, hero, draw.Pt(top.X+58, top.Y+top.H-16), fighterSize, style)
	slots := content.Slot("").Options()
	for i, row := range draw.R(top.X+120, top.Y+8, top.W-128, top.H-16).Grid(len(slots), 1, 2) {
		label := c.Tr.T(content.TypeOf[content.Slot]().OptionLabel(string(slots[i])))
		c.Label(label, draw.R(row.X, row.Y, 62, row.H), draw.TextStyle{Size: draw.Small, Color: draw.Muted})
		icon, name := draw.R(row.X+62, row.Y+2, 32, 32), draw.R(row.X+100, row.Y, row.W-100, row.H)
		c.Fill(icon, draw.Night)
		if item := v.game.Worn(0, slots[i]); item != nil {
			c.Sprite(item.Sprite, icon, draw.SpriteStyle{})
			c.Label(c.Tr.Text(item.ShownName()), name, draw.TextStyle{})
		} else {
			c.Label(c.Tr.T("rpg.worn.none"), name, draw.TextStyle{Color: draw.Muted})
		}
	}
	v.drawItemPanels(c, "rpg.hint.gear")
}

// drawItemPanels draws what the shop and the bag share: the list, the hero and the log.
func (v *view) drawItemPanels(c *draw.Canvas, hint locale.ID) {
	v.drawLog(c, logPanel())
	v.drawHeroCard(c, draw.Pt(columnX, margin))
	v.menu.draw(c)
	c.Paragraph(c.KeyHint(hint), draw.R(columnX+2, 384, cardWidth, 44), draw.TextStyle{Size: draw.Small, Color: draw.Muted})
}

func (v *view) drawItem(c *draw.Canvas, item *content.Item) {
	about := draw.R(columnX, columnTop, cardWidth, 226)
	c.Panel(about)
	v.drawFigure(c, item.Sprite, draw.Pt(about.Middle().X, about.Y+78), 64, draw.SpriteStyle{})
	name := c.Tr.Text(item.ShownName())
	c.Label(name, draw.R(about.X+8, about.Y+88, about.W-16, 26), draw.TextStyle{Align: draw.Center, Bold: true})
	text := describe(c.Tr, item) + v.describeGear(c.Tr, item)
	if item.UsedAtOnce() {
		text += c.Tr.T("rpg.instant")
	} else {
		text += c.Tr.T("rpg.carried", locale.Int("Number", v.game.Count(item.ID)))
	}
	small := draw.TextStyle{Size: draw.Small, Color: draw.Muted, Align: draw.Center}
	c.Paragraph(text, draw.R(about.X+8, about.Y+116, about.W-16, 106), small)
}

// describeGear words what a piece of equipment adds, beside what the hero's present one does.
func (v *view) describeGear(tr *locale.Translator, item *content.Item) (text string) {
	e, worn := item.Equipment, &content.Equipment{}
	if e == nil {
		return ""
	}
	old := v.game.Worn(0, e.Slot)
	if old != nil {
		worn = old.Equipment
	}
	for _, line := range [...]struct {
		stat     content.HeroStat
		own, now int
	}{
		{content.StatAttack, e.Attack, worn.Attack}, {content.StatDefense, e.Defense, worn.Defense},
		{content.StatMaxHP, e.MaxHP, worn.MaxHP}, {content.StatMaxMP, e.MaxMP, worn.MaxMP},
	} {
		id := locale.ID("rpg.effect.points")
		if old != nil && old != item {
			id = "rpg.effect.instead"
		}
		if line.own != 0 || line.now != 0 {
			text += tr.T(id, locale.Nested("Stat", locale.M(statLabel(line.stat))),
				locale.String("Amount", signed(line.own)), locale.String("Now", signed(line.now))) + "\n"
		}
	}
	return text
}
