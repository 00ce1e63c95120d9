package mappane

import (
	"image"

	"playbench/runtime/content"
)

// furtherEventTools are those that only the menus offer.
func furtherEventTools() []eventTool {
	return []eventTool{
		{"story.place.house", "house", (*board).placeHouseDoor},
		{"story.place.inn", "innkeeper", placing(content.NewInnkeeper)},
		{"story.place.shopkeeper", "shopkeeper", (*board).placeShopkeeper},
		{"story.place.sign", "sign", placing(content.NewSign)},
		{"story.place.lever", "lever", (*board).placeLever},
		{"story.place.quest", "herb", (*board).placeQuest},
	}
}

// placing places an event that needs nothing but its cell.
func placing(event func(cell image.Point) content.Event) func(*board, image.Point) {
	return func(b *board, cell image.Point) {
		b.do("story.add-event", func(c *content.Change) { addEvent(c, b.id, event(cell)) })
	}
}

func (b *board) placeShopkeeper(cell image.Point) {
	b.do("story.add-event", func(c *content.Change) {
		addDefaultsFor(c, content.CellShop)
		addEvent(c, b.id, content.NewShopkeeper(cell, c.Project().Shops[0].ID))
	})
}

// placeLever has the next click place the gate that it opens.
func (b *board) placeLever(cell image.Point) {
	var flag content.ID[content.Flag]
	b.do("story.add-event", func(c *content.Change) {
		var events []content.Event
		flag, events = c.NewLever(cell)
		for _, e := range events {
			addEvent(c, b.id, e)
		}
	})
	gate := func(cell image.Point) content.Event { return content.NewGate(cell, flag) }
	b.setTool(eventTool{label: "story.place.gate", place: placing(gate)}.tool())
}

// placeQuest has the next clicks, on this map or on others, place the herbs.
func (b *board) placeQuest(cell image.Point) {
	var counter content.ID[content.Variable]
	b.do("story.add-event", func(c *content.Change) {
		var giver content.Event
		counter, giver = c.NewFetchQuest(cell)
		addEvent(c, b.id, giver)
	})
	b.offerHerbs(counter, content.HerbsToFetch)
}

func (b *board) offerHerbs(counter content.ID[content.Variable], left int) {
	if left == 0 {
		return
	}
	b.setTool(eventTool{label: "story.place.herb", place: func(b *board, cell image.Point) {
		b.do("story.add-event", func(c *content.Change) { addEvent(c, b.id, content.NewHerb(cell, counter)) })
		b.offerHerbs(counter, left-1)
	}}.tool())
}

// placeHouseDoor also makes the room behind it. On a map with art, the house has a door of its own to show.
func (b *board) placeHouseDoor(cell image.Point) {
	m, doorstep := b.current(), cell.Add(image.Pt(0, 1))
	if b.env.Doc.Project().Obstacles(m).Always(doorstep) {
		doorstep = cell
	}
	b.do("story.add-event", func(c *content.Change) {
		door := content.NewHouseDoor(cell, addRoom(c, b.id, doorstep), nil)
		if b.env.Doc.Project().Obstacles(m).Tile(cell.Sub(image.Pt(0, 1))) {
			door.Sprite = ""
		}
		addEvent(c, b.id, door)
	})
}
