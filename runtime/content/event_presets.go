package content

import (
	"image"

	"playbench/runtime/locale"
)

func speak(speaker locale.ID, portrait SpriteID, words locale.ID) Speech {
	return Speech{Speaker: worded(speaker), Portrait: portrait, Text: worded(words)}
}

func setFlag(flag ID[Flag], on bool) Step { return Step{SetFlag: &FlagStep{Flag: flag, On: on}} }

func playSound(cue Cue) Step { return Step{Sound: &SoundStep{Sound: ID[Sound](cue)}} }

func fade(out bool) Step {
	return Step{Fade: &FadeStep{Out: out, Duration: Duration{Seconds: One / 2}}}
}

// addNamed appends a new entry that is called by an entry of the catalogue, and returns its path.
func (c *Change) addNamed(list Path, id string, name locale.ID) Path {
	entries := c.node(list)
	if entries == nil {
		return list
	}
	entry := entries.NewElement()
	entry.nameAfter(id, worded(name))
	return c.Insert(list, entries.Len(), entry.pointer())
}

func (c *Change) addFlag(id string, name locale.ID) ID[Flag] {
	return ID[Flag](c.addNamed("/flags", id, name).Last())
}

// NewSign is an event that shows words.
func NewSign(cell image.Point) Event {
	return newEvent("sign", OnTalk, cell, "sign", narrate("event.sign.words"))
}

// NewInnkeeper is a character who heals the party for gold.
func NewInnkeeper(cell image.Point) Event {
	const sprite, price = "innkeeper", 10
	say := func(words locale.ID) Step {
		return Step{Say: &SayStep{Speech: speak("event.innkeeper", sprite, words)}}
	}
	rest := Step{If: &IfStep{
		Condition: Condition{Test: TestGold, Amount: price, Spend: true},
		Then:      []Step{fade(true), {Heal: &HealStep{HP: 100, MP: 100}}, fade(false), say("event.innkeeper.morning")},
		Else:      []Step{say("event.innkeeper.poor")},
	}}
	return newEvent("innkeeper", OnTalk, cell, sprite, Step{Choice: &ChoiceStep{
		Speech:  speak("event.innkeeper", sprite, "event.innkeeper.offer"),
		Answers: []Answer{{Text: worded("event.yes"), Steps: []Step{rest}}, {Text: worded("event.no")}},
	}})
}

// NewShopkeeper is a character who opens a shop.
func NewShopkeeper(cell image.Point, shop ID[Shop]) Event {
	const sprite = "shopkeeper"
	hello := Step{Say: &SayStep{Speech: speak("event.shopkeeper", sprite, "event.shopkeeper.hello")}}
	return newEvent("shopkeeper", OnTalk, cell, sprite, hello, Step{Shop: &ShopStep{Shop: shop}})
}

// NewLever adds a flag, and returns it with the two events that turn it on and off from one cell.
func (c *Change) NewLever(cell image.Point) (flag ID[Flag], events []Event) {
	flag = c.addFlag("lever", "event.lever")
	off := newEvent("lever", OnTalk, cell, "lever", playSound(CueBump), setFlag(flag, true))
	on := newEvent("lever-pulled", OnTalk, cell, "lever-on", playSound(CueBump), setFlag(flag, false))
	off.HiddenBy, on.ShownBy = flag, flag
	return flag, []Event{off, on}
}

// NewGate is an event that stands in the way until a flag is on.
func NewGate(cell image.Point, openedBy ID[Flag]) Event {
	gate := newEvent("gate", OnTalk, cell, "door", narrate("event.gate.shut"))
	gate.HiddenBy = openedBy
	return gate
}

// HerbsToFetch is how many a new fetch quest asks for.
const HerbsToFetch = 3

// NewFetchQuest adds a quest with its flags and the variable that counts its herbs, and returns that with the character who asks.
func (c *Change) NewFetchQuest(cell image.Point) (counter ID[Variable], giver Event) {
	const sprite, reward = "elder", 100
	begun, done := c.addFlag("quest-begun", "event.quest.begun"), c.addFlag("quest-done", "event.quest.done")
	counter = ID[Variable](c.addNamed("/variables", "herbs", "event.quest.herbs").Last())
	// The texts name the variable by its id, which is the same in both languages.
	counted := func(id locale.ID) Text {
		in := func(language locale.Language) string {
			return locale.New(language).T(id, locale.String("Found", "{"+string(counter)+"}"), locale.Int("Needed", HerbsToFetch))
		}
		return locale.Both(in(locale.English), in(locale.Korean))
	}
	quest := c.addNamed("/quests", "herbs", "event.quest")
	c.Set(quest.Join("text"), counted("event.quest.log"))
	c.Set(quest.Join("begunBy"), begun)
	c.Set(quest.Join("doneBy"), done)

	say := func(words Text) Step {
		return Step{Say: &SayStep{Speech: Speech{Speaker: worded("event.herbalist"), Portrait: sprite, Text: words}}}
	}
	count := Step{If: &IfStep{
		Condition: Condition{Test: TestVariable, Variable: counter, Amount: HerbsToFetch},
		Then:      []Step{say(worded("event.herbalist.reward")), {Gold: &GoldStep{Amount: reward}}, setFlag(done, true)},
		Else:      []Step{say(counted("event.herbalist.ask")), setFlag(begun, true)},
	}}
	return counter, newEvent("herbalist", OnTalk, cell, sprite, Step{If: &IfStep{
		Condition: Condition{Test: TestFlag, Flag: done, Amount: 1},
		Then:      []Step{say(worded("event.herbalist.thanks"))},
		Else:      []Step{count},
	}})
}

// NewHerb is an event that adds one to a variable, once.
func NewHerb(cell image.Point, counter ID[Variable]) Event {
	count := Step{Variable: &VariableStep{Variable: counter, Change: AddValue, Amount: 1}}
	herb := newEvent("herb", OnTalk, cell, "herb", count, playSound(CueCoin), narrate("event.herb.found"))
	herb.Once = true
	return herb
}

// NewHouseDoor is an event that leads to a cell of a map, or with nil to its start.
func NewHouseDoor(cell image.Point, to ID[Map], arrival *Position) Event {
	return newEvent("house-door", OnStep, cell, "house-door", Step{Teleport: &TeleportStep{Map: to, To: arrival}})
}

// AddRoom adds a bare map for the inside of a house, and returns its id.
// Its door, in the bottom row, leads out to a cell of a map.
func (c *Change) AddRoom(size, door image.Point, outside ID[Map], doorstep image.Point) ID[Map] {
	room := c.addNamed("/maps", "house", "event.house")
	c.Set(room.Join("cells"), Cells{NewGrid[Cell](size, nil)})
	c.Set(room.Join("start"), PositionOf(door.Sub(image.Pt(0, 1))))
	c.Set(room.Join("evenDifficulty"), true)
	id, exit := ID[Map](room.Last()), NewHouseDoor(door, outside, new(PositionOf(doorstep)))
	exit.Sprite = ""
	c.AddEvent(id, exit)
	return id
}
