package rpgview

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const counterHeight = 128

func shopperFoot() draw.Point { return draw.Pt(110, margin+counterHeight-8) }

func (v *view) offerShop() {
	var choices []draw.Button
	for _, offer := range v.game.Offers() {
		note := locale.ID("rpg.offer.limited")
		switch offer.Stock {
		case rpg.Unlimited:
			note = "rpg.offer.unlimited"
		case 0:
			note = "rpg.offer.sold-out"
		}
		choices = append(choices, draw.Button{
			Label:  draw.Worded(offer.Item.ShownName()),
			Note:   locale.M(note, locale.Int("Price", offer.Price), locale.Int("Stock", offer.Stock)),
			Sprite: offer.Item.Sprite, Detail: func(c *draw.Canvas) { v.drawItem(c, offer.Item) },
			Dim:    offer.Stock == 0 || offer.Price > v.shown.hero.Gold || v.game.WouldBuyInVain(offer.Item),
			Choose: func() { v.play(offer.Buy) }, Path: content.Root.Join("items", string(offer.Item.ID)),
		})
	}
	slots := draw.R(margin, margin+counterHeight+4, windowSide, windowSide-counterHeight-4).Grid(6, 1, 4)
	v.menu.back = func() { v.play(rpg.Input{Action: rpg.Leave}) }
	leave := draw.Button{Rect: lastButton(), Label: locale.M("rpg.leave"), Sprite: "door", Choose: v.menu.back}
	v.menu.offer(choices, slots, leave)
}

func (v *view) drawShop(c *draw.Canvas) {
	v.drawCounter(c)
	v.drawLevelUp(c, shopperFoot().Add(0, -32))
	v.drawItemPanels(c, "rpg.hint.shop")
}

func (v *view) drawCounter(c *draw.Canvas) {
	const tile = 32
	for row, ground := range [...]content.SpriteID{"wall", "wall", "stone-floor", "stone-floor"} {
		for column := range windowSide / tile {
			c.Sprite(ground, draw.R(float64(margin+column*tile), float64(margin+row*tile), tile, tile), draw.SpriteStyle{})
		}
	}
	foot := shopperFoot()
	hero, style := v.standingHero(c)
	v.drawFigure(c, hero, foot, 64, style)
	v.drawFigure(c, "shopkeeper", foot.Add(170, 0), 64, draw.SpriteStyle{Frame: v.idleStep()})
	v.drawFigure(c, "chest", foot.Add(240, 0), 48, draw.SpriteStyle{})
	v.drawFigure(c, "shop", foot.Add(95, 0), 64, draw.SpriteStyle{})
	// The shop is gone for the moment in which leaving it is animated.
	if shop := v.game.Shop(); shop != nil {
		sign := draw.R(margin+62, margin+8, windowSide-124, 34)
		c.Panel(sign)
		c.Label(c.Tr.Text(shop.ShownName()), sign.Inset(6), draw.TextStyle{Color: draw.Gold, Align: draw.Center, Bold: true})
		c.Source(draw.R(margin, margin, windowSide, counterHeight), "/shops", string(shop.ID))
	}
}
