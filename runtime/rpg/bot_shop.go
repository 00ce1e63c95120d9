package rpg

import (
	"image"

	"playbench/runtime/content"
)

const (
	// mostPurchases ends a visit to a shop whose goods are free and endless.
	mostPurchases = 20
	// sparePotions is how many of each healing item the skilled bot likes to carry, and one more for each companion.
	sparePotions = 2
	notForSale   = MaxStat + 1
)

// lastShop is what the skilled bot remembers of the last shop that it left.
type lastShop struct {
	known bool
	at    image.Point
	// upgradePrice and curePrice are the lowest, or notForSale.
	upgradePrice, curePrice int
	// gold is what the hero left with. It does not go back before it has more.
	gold      int
	purchases int
}

func badlyHurt(hero Hero) bool { return hero.HP*2 < hero.MaxHP }

func (e *lastShop) due(hero Hero) bool {
	return e.known && hero.Gold > e.gold && (hero.Gold >= e.upgradePrice || badlyHurt(hero) && hero.Gold >= e.curePrice)
}

// shop buys a cure if the hero needs one, then upgrades in the order listed, then spare potions.
func (b *Bot) shop(g *Game) Input {
	leave := Input{Action: Leave}
	if !b.skilled {
		return leave
	}
	hero := g.Hero()
	next := lastShop{known: true, at: g.Position(), upgradePrice: notForSale, curePrice: notForSale, gold: hero.Gold}
	choice, urgency := leave, 0
	for _, offer := range g.Offers() {
		if offer.Stock == 0 {
			continue
		}
		need := 0
		_, betterGear := betterOffWith(g, offer.Item)
		switch cures := gain(&hero, offer.Item, content.StatHP) > 0; {
		case offer.Item.Instant && isUpgrade(hero, offer.Item) || betterGear && g.Spare(offer.Item.ID) <= 0:
			next.upgradePrice, need = min(next.upgradePrice, offer.Price), 2
		case cures:
			next.curePrice = min(next.curePrice, offer.Price)
			if offer.Item.Instant && badlyHurt(hero) {
				need = 3
			} else if !offer.Item.Instant && g.Count(offer.Item.ID) < sparePotions+g.fighting()-1 {
				need = 1
			}
		}
		if need > urgency && offer.Price <= hero.Gold {
			choice, urgency = offer.Buy, need
		}
	}
	if urgency > 0 && b.lastShop.purchases < mostPurchases {
		b.lastShop.purchases++
		return choice
	}
	b.lastShop = next
	return leave
}

func isUpgrade(hero Hero, item *content.Item) bool {
	for i := range item.Effects {
		e := &item.Effects[i]
		if e.Stat != content.StatHP && e.Stat != content.StatMP && e.Stat != content.StatGold && hero.points(e) > 0 {
			return true
		}
	}
	return false
}
