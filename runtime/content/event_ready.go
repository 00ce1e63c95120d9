package content

import (
	"image"

	"playbench/runtime/locale"
)

// worded is an entry of the catalogue as a text in both languages. Its id must be among [stockEntries].
func worded(id locale.ID) Text { return locale.InBoth(id) }

func narrate(id locale.ID) Step { return Step{Say: &SayStep{Speech: Speech{Text: worded(id)}}} }

func newEvent(id ID[Event], trigger EventTrigger, cell image.Point, sprite SpriteID, steps ...Step) Event {
	return Event{
		Entry:   Entry[Event]{ID: id, Name: worded("event." + locale.ID(id))},
		Trigger: trigger, At: PositionOf(cell), Sprite: sprite, Range: 3, Pace: 2, Steps: steps,
	}
}

// NewCharacter is an event that says hello.
func NewCharacter(cell image.Point) Event {
	hello := Speech{Speaker: worded("event.character"), Portrait: "villager", Text: worded("event.character.hello")}
	return newEvent("character", OnTalk, cell, "villager", Step{Say: &SayStep{Speech: hello}})
}

// NewDoor is an event that stands in the way until the hero spends a key on it.
func NewDoor(cell image.Point, key ID[Item]) Event {
	return newEvent("door", OnTalk, cell, "door", Step{If: &IfStep{
		Condition: Condition{Test: TestItem, Item: key, Amount: 1, Spend: true},
		Then:      []Step{{Erase: &EraseStep{}}},
		Else:      []Step{narrate("event.door.locked")},
	}})
}

// NewChest is an event that gives an item, gold or both, once. Either may be left zero.
func NewChest(cell image.Point, item ID[Item], gold int) Event {
	chest := newEvent("chest", OnTalk, cell, "chest")
	chest.Once, chest.Remains = true, "chest-open"
	if item != "" {
		chest.Steps = append(chest.Steps, Step{Give: &GiveStep{Carried{Item: item, Count: 1}}})
	}
	if gold != 0 {
		chest.Steps = append(chest.Steps, Step{Gold: &GoldStep{Amount: gold}})
	}
	return chest
}

// NewPortal is an event that takes the hero to a cell of a map, or with nil to its start.
func NewPortal(cell image.Point, to ID[Map], arrival *Position) Event {
	return newEvent("portal", OnStep, cell, "portal", Step{Teleport: &TeleportStep{Map: to, To: arrival}})
}

// NewScene is an event with no picture and no steps yet.
func NewScene(trigger EventTrigger, cell image.Point) Event {
	return newEvent("scene", trigger, cell, "")
}

// NewVictory is an event that lets the game go on after a boss.
func NewVictory(cell image.Point) Event {
	return newEvent("victory", OnVictory, cell, "", narrate("event.victory.onward"))
}

// KeySprite is what tells a key from other items.
const KeySprite SpriteID = "key"

// AddKey appends an item that is good for nothing but opening doors, and returns its id.
func (c *Change) AddKey() ID[Item] {
	key := c.addNamed("/items", "key", "event.key")
	c.Set(key.Join("sprite"), KeySprite)
	return ID[Item](key.Last())
}
