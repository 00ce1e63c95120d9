package mappane

import "playbench/runtime/content"

// furnish gives a project with no shop, or no random table, the starter's when
// the first such cell is painted, so that the cell does something at once.
func furnish(c *content.Change, painted content.Cell) {
	switch p := c.Project(); {
	case painted == content.CellShop && len(p.Shops) == 0:
		starter := content.Starter()
		shop := starter.Shops.Find(starter.Defaults.Shop)
		for _, good := range shop.Goods {
			if items := c.Project().Items; items.Find(good.Item) == nil {
				c.Insert("/items", len(items), starter.Items.Find(good.Item))
			}
		}
		c.Insert("/shops", 0, shop)
		c.Set(defaultField(painted), shop.ID)
	case painted == content.CellRandom && len(p.RandomTables) == 0:
		starter := content.Starter()
		c.Insert("/randomTables", 0, starter.RandomTables.Find(starter.Defaults.RandomTable))
		c.Set(defaultField(painted), starter.Defaults.RandomTable)
	}
}
