package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// goodKey names one of a shop's goods in a way that outlasts reordering them.
type goodKey struct {
	shop content.ID[content.Shop]
	item content.ID[content.Item]
	nth  int
}

// Unlimited is the stock of an offer that never sells out.
const Unlimited = -1

// Offer is one of the goods of the open shop.
type Offer struct {
	Item  *content.Item
	Price int
	// Stock is what is left, or [Unlimited].
	Stock int
	// Buy is the input that buys one.
	Buy Input
}

// Shop is the open shop, or nil.
func (g *Game) Shop() *content.Shop {
	if g.state.screen != ShopScreen {
		return nil
	}
	return g.shop
}

// Offers lists what the open shop sells, leaving out items that do not exist.
func (g *Game) Offers() []Offer {
	shop := g.Shop()
	if shop == nil {
		return nil
	}
	offers := make([]Offer, 0, len(shop.Goods))
	listed := map[content.ID[content.Item]]int{}
	for i := range shop.Goods {
		good := &shop.Goods[i]
		if offer, ok := g.offer(good, listed[good.Item]); ok {
			offers = append(offers, offer)
		}
		listed[good.Item]++
	}
	return offers
}

func (g *Game) offer(good *content.Good, nth int) (Offer, bool) {
	o := Offer{
		Item: g.project.Items.Find(good.Item), Price: bounded(good.Price), Stock: Unlimited,
		Buy: Input{Action: Buy, Item: good.Item, Number: nth},
	}
	if good.Limited {
		o.Stock = bounded(bounded(good.Stock) - g.state.sold.of(goodKey{g.shop.ID, good.Item, nth}))
	}
	return o, o.Item != nil
}

func (g *Game) findOffer(id content.ID[content.Item], nth int) (Offer, bool) {
	earlier := 0
	for i := range g.shop.Goods {
		if good := &g.shop.Goods[i]; good.Item == id {
			if earlier == nth {
				return g.offer(good, nth)
			}
			earlier++
		}
	}
	return Offer{}, false
}

func (g *Game) openShop(id content.ID[content.Shop]) {
	g.shop = g.project.Shops.Find(id)
	if g.shop == nil {
		g.dangling(string(id))
		return
	}
	g.state.screen, g.state.shopID = ShopScreen, id
	g.emit(Event{Kind: ShopOpened, Name: g.shop.ShownName()})
}

func (g *Game) leaveShop() {
	g.shop, g.state.shopID, g.state.screen = nil, "", MapScreen
	g.emit(Event{Kind: ShopClosed})
}

// WouldBuyInVain reports whether the rules refuse to sell an item now, because the hero would gain nothing by it.
func (g *Game) WouldBuyInVain(item *content.Item) bool {
	switch count := g.Count(item.ID); {
	case g.project.Rules.WasteItems:
		return false
	case item.Equipment != nil && count >= max(1, g.wearers(item)) && !g.project.AsksFor(item.ID):
		return true
	case item.UsedAtOnce():
		return !g.changedBy(func(trial *Game) { trial.receive(item, 1) })
	default:
		return count >= MaxCount
	}
}

// wearers is how many of the party can wear an item.
func (g *Game) wearers(item *content.Item) (count int) {
	for place := range g.party {
		if g.CanWear(place, item) {
			count++
		}
	}
	return count
}

// SellingPrice is what the shop would pay for an item now. It is 0 for one that nobody can spare, or that an event asks for.
func (g *Game) SellingPrice(item *content.Item) int {
	if g.project.Rules.SellShare <= 0 || g.Spare(item.ID) <= 0 || g.project.AsksFor(item.ID) {
		return 0
	}
	return g.project.SellingPrice(item)
}

func (g *Game) sell(id content.ID[content.Item]) error {
	item := g.project.Items.Find(id)
	if item == nil {
		return errNoItem(id)
	}
	price := g.SellingPrice(item)
	if price == 0 {
		return locale.M("rpg.not-bought", locale.String("ID", string(id)))
	}
	g.setCarried(id, g.Count(id)-1)
	g.setGold(g.Gold() + price)
	g.emit(Event{Kind: Sold, Name: item.ShownName(), Sprite: item.Sprite, Amount: price})
	return nil
}

func (g *Game) buy(id content.ID[content.Item], nth int) error {
	offer, ok := g.findOffer(id, nth)
	if !ok {
		return locale.M("rpg.not-sold", locale.String("ID", string(id)))
	}
	gold, name := g.Gold(), offer.Item.ShownName()
	switch {
	case offer.Stock == 0:
		g.emit(Event{Kind: SoldOut, Name: name})
	case gold < offer.Price:
		g.emit(Event{Kind: LackedGold, Name: name})
	case g.WouldBuyInVain(offer.Item):
		g.emit(Event{Kind: NoEffect, Name: name})
	default:
		g.setGold(gold - offer.Price)
		from := goodKey{g.shop.ID, id, nth}
		g.state.sold.set(from, g.state.sold.of(from)+1)
		g.emit(Event{Kind: Bought, Name: name, Sprite: offer.Item.Sprite, Amount: offer.Price})
		g.receive(offer.Item, 1)
	}
	return nil
}
