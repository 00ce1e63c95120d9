package rpgview

import (
	"slices"
	"strconv"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// A shop has its sign and its commands along the top, the goods on the left over the log, and the chosen one on the right.
func signPanel() draw.Rect  { return draw.R(margin, margin, draw.Width-2*margin, 52) }
func goodsPanel() draw.Rect { return draw.R(margin, 62, 404, 298) }
func goodPanel() draw.Rect  { return draw.R(414, 62, 220, hudTop-66) }

func (v *view) offerShop() {
	v.menu.back = func() { v.play(rpg.Input{Action: rpg.Leave}) }
	var buttons []draw.Button
	for _, offer := range v.game.Offers() {
		note := locale.ID("rpg.offer.limited")
		switch offer.Stock {
		case rpg.Unlimited:
			note = "rpg.offer.unlimited"
		case 0:
			note = "rpg.offer.sold-out"
		}
		price := locale.M(note, locale.Int("Price", offer.Price), locale.Int("Stock", offer.Stock))
		button := v.goodButton(offer.Item, price, offer.Buy)
		button.Dim = offer.Stock == 0 || offer.Price > v.shown.gold || v.game.WouldBuyInVain(offer.Item)
		buttons = append(buttons, button)
	}
	v.offerGoods(buttons, draw.Button{Label: locale.M("rpg.view.sell"), Choose: func() { v.push(v.sellingPage()) }})
}

func (v *view) sellingPage() page {
	offer := func() {
		var buttons []draw.Button
		for _, item := range v.game.Project().Items {
			if price := v.game.SellingPrice(item); price > 0 {
				note := locale.M("rpg.view.selling", locale.Int("Price", price), locale.Int("Number", v.game.Spare(item.ID)))
				buttons = append(buttons, v.goodButton(item, note, rpg.Input{Action: rpg.Sell, Item: item.ID}))
			}
		}
		v.offerGoods(buttons, draw.Button{Label: locale.M("rpg.view.buy"), Choose: v.pop})
	}
	drawEmpty := func(c *draw.Canvas) {
		if len(v.menu.list) == 0 {
			c.Label(c.Tr.T("rpg.view.sell.none"), goodsPanel().Inset(8), draw.TextStyle{Color: draw.Muted, Align: draw.Center})
		}
	}
	return page{offer: offer, draw: drawEmpty, lasting: true}
}

// offerGoods lists goods under the button that changes between buying and selling, if the rules have selling.
func (v *view) offerGoods(goods []draw.Button, change draw.Button) {
	sign := signPanel().Inset(6)
	leave := draw.Button{
		Rect: draw.R(sign.X+sign.W-120, sign.Y, 120, sign.H), Label: locale.M("rpg.leave"), Sprite: "door",
		Choose: func() { v.play(rpg.Input{Action: rpg.Leave}) },
	}
	change.Rect, change.Sprite = draw.R(leave.Rect.X-124, sign.Y, 120, sign.H), "coin"
	commands := []draw.Button{change, leave}
	if v.game.Project().Rules.SellShare == 0 {
		commands = commands[1:]
	}
	v.menu.offer(goods, goodsPanel().Inset(6).Grid(listRows, 1, 3), commands...)
}

func (v *view) goodButton(item *content.Item, note locale.Message, in rpg.Input) draw.Button {
	return draw.Button{
		Label: draw.Worded(item.ShownName()), Note: note, Sprite: item.Sprite, Path: content.Root.Join("items", string(item.ID)),
		Choose: func() { v.play(in) }, Detail: func(c *draw.Canvas) { v.drawGood(c, item) },
	}
}

func (v *view) drawShop(c *draw.Canvas) {
	v.drawDimWorld(c)
	v.drawHUD(c)
	sign := signPanel()
	c.Panel(sign)
	v.drawFace(c, "shopkeeper", draw.R(sign.X+6, sign.Y+6, 40, 40), false)
	// The shop is gone for the moment in which leaving it is animated.
	if shop := v.game.Shop(); shop != nil {
		name := c.Tr.Text(shop.ShownName())
		if len(v.pages) > 0 {
			name = c.Tr.T("rpg.view.sell.what")
		}
		c.Label(name, draw.R(sign.X+56, sign.Y, 316, sign.H), draw.TextStyle{Size: 22, Color: draw.Gold, Bold: true})
		c.Source(sign, "/shops", string(shop.ID))
	}
	c.Panel(goodsPanel())
	c.Panel(goodPanel())
	v.drawLog(c, draw.R(margin, 364, goodsPanel().W, 51))
	c.TouchCaption(c.Tr.T("field.Hero.gold") + ": " + strconv.Itoa(v.shown.gold))
	v.drawPage(c)
	addToCaption(c, v.recentLines(min(v.screenAge-1, noticeTicks)), 1)
	v.drawBursts(c)
	v.drawGains(c)
}

func (v *view) drawGood(c *draw.Canvas, item *content.Item) {
	r := goodPanel().Inset(12)
	c.TouchCaption(c.Controls.Caption + "\n" + c.Tr.Text(item.ShownName()) + ": " + describeItem(c.Tr, item, " · "))
	c.Glow(draw.Pt(r.X+24, r.Y+24), 34, draw.White.Fade(0.25))
	v.drawFitted(c, item.Sprite, draw.R(r.X, r.Y, 48, 48))
	c.Label(c.Tr.Text(item.ShownName()), draw.R(r.X+56, r.Y, r.W-56, 26), draw.TextStyle{Bold: true})
	if !item.UsedAtOnce() {
		carried := c.Tr.T("rpg.carried", locale.Int("Number", v.game.Count(item.ID)))
		c.Label(carried, draw.R(r.X+56, r.Y+26, r.W-56, 22), small(draw.Muted, draw.Left))
	}
	r.Y, r.H = r.Y+58, r.H-58
	if item.Equipment != nil {
		const pitch = 38
		r.H -= pitch * float64(len(v.shown.fighting()))
		for place := range v.shown.fighting() {
			v.drawFit(c, place, item, draw.R(r.X, r.Y+r.H+pitch*float64(place)+4, r.W, pitch-4))
		}
	}
	c.Paragraph(describeItem(c.Tr, item, "\n"), r, small(draw.Ink, draw.Left))
}

// drawFit says what a piece of equipment would do for a hero.
func (v *view) drawFit(c *draw.Canvas, place int, item *content.Item, r draw.Rect) {
	fits := v.game.CanWear(place, item)
	v.drawFace(c, v.shown.party[place].member.Sprite, draw.R(r.X, r.Y, r.H, r.H), !fits)
	text, color, changes := c.Tr.T("rpg.view.no-change"), draw.Muted, v.changeBy(place, item)
	switch first := slices.IndexFunc(changes, func(s statValue) bool { return s.value != 0 }); {
	case !fits:
		text = c.Tr.T("rpg.view.cannot-wear")
	case v.game.Worn(place, item.Equipment.Slot) == item:
		text = c.Tr.T("rpg.worn")
	case first >= 0:
		text, color = strings.Join(wordChanges(c.Tr, changes), ", "), changeColor(changes[first].value)
	}
	c.Label(text, draw.R(r.X+r.H+8, r.Y, r.W-r.H-8, r.H), small(color, draw.Left))
}
