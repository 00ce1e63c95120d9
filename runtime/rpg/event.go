package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// EventKind says what happened, and so which fields of an [Event] are set.
type EventKind uint8

// The kinds of event.
const (
	Moved         EventKind = iota
	HitEdge                 // a move off the map
	HitWall                 // a move into a wall
	Drew                    // a random cell gave the outcome whose message is Name
	Dangling                // the cell refers to Name, which the project lacks
	BattleBegan             // with the monster Name
	HeroStruck              // with the attack Name, for Amount; Effective if the chart helped
	LackedMP                // for the attack Name
	MonsterStruck           // the monster Name dealt Amount
	MonsterFell             // the monster Name
	UsedItem                // the item Name
	LackedItem              // the item Name
	StatChanged             // Stat went up or down by Amount
	LevelledUp              // to the level Amount
	ShopOpened              // the shop Name
	Bought                  // the item Name, for Amount
	SoldOut                 // the item Name
	LackedGold              // for the item Name
	ShopClosed
	GameWon
	GameLost
	Cast     // the attack Name, which is the hero's if OnHero; any blow follows
	Poisoned // the fighter Name, like the next five
	Stunned
	Strengthened // by Amount percent
	PoisonHurt   // for Amount
	LostTurn
	MonsterHealed // by Amount
	Cured
	Fled
	Caught     // fleeing failed
	HeroFell   // in a fight that the story goes on from
	Learned    // the attack Name
	PutOn      // the item Name
	TookOff    // the item Name
	Useless    // the item Name does nothing when used
	GotItem    // Amount of the item Name
	GaveItem   // Amount of the item Name
	Said       // the words Name
	Answered   // with the words Name
	Teleported // to the map Name
	Relocated  // to the start of the map Name, the saved place being gone
	NoFooting  // a teleport leads into a wall of the map Name, or off it
	NoFight    // a boss fight cannot start, for the reason Name
	Looped     // the events Name set each other off for ever
	NoEffect   // the item Name was not used or bought, since it would change nothing
)

// Event is one thing that a step brought about.
type Event struct {
	Kind      EventKind
	Effective bool
	// OnHero tells which fighter an event of a battle is about.
	OnHero bool
	Name   content.Text
	// Sprite is the picture of the attack, item or monster.
	Sprite content.SpriteID
	Stat   content.HeroStat
	Amount int
	// Path is set if the event is a fault of the project, and is its place.
	Path content.Path
}

// Message words the event for a log. It returns false for a plain move.
func (e Event) Message() (locale.Message, bool) {
	id := [...]locale.ID{
		Moved:         "",
		HitEdge:       "rpg.event.edge",
		HitWall:       "rpg.event.wall",
		Drew:          "rpg.event.drew",
		Dangling:      "rpg.event.dangling",
		BattleBegan:   "rpg.event.battle",
		HeroStruck:    "rpg.event.hero-struck",
		LackedMP:      "rpg.event.no-mp",
		MonsterStruck: "rpg.event.monster-struck",
		MonsterFell:   "rpg.event.monster-fell",
		UsedItem:      "rpg.event.used",
		LackedItem:    "rpg.event.no-item",
		StatChanged:   "rpg.event.gained",
		LevelledUp:    "rpg.event.level",
		ShopOpened:    "rpg.event.shop",
		Bought:        "rpg.event.bought",
		SoldOut:       "rpg.event.sold-out",
		LackedGold:    "rpg.event.no-gold",
		ShopClosed:    "rpg.event.left",
		GameWon:       "rpg.event.won",
		GameLost:      "rpg.event.lost",
		Cast:          "rpg.event.cast",
		Poisoned:      "rpg.event.poisoned",
		Stunned:       "rpg.event.stunned",
		Strengthened:  "rpg.event.strengthened",
		PoisonHurt:    "rpg.event.poison-hurt",
		LostTurn:      "rpg.event.lost-turn",
		MonsterHealed: "rpg.event.monster-healed",
		Cured:         "rpg.event.cured",
		Fled:          "rpg.event.fled",
		Caught:        "rpg.event.caught",
		HeroFell:      "rpg.event.hero-fell",
		Learned:       "rpg.event.learned",
		PutOn:         "rpg.event.put-on",
		TookOff:       "rpg.event.took-off",
		Useless:       "rpg.event.useless",
		GotItem:       "rpg.event.got-item",
		GaveItem:      "rpg.event.gave-item",
		Said:          "rpg.event.said",
		Answered:      "rpg.event.answered",
		Teleported:    "rpg.event.teleported",
		Relocated:     "rpg.event.relocated",
		NoFooting:     "rpg.event.no-footing",
		NoFight:       "rpg.event.no-fight",
		Looped:        "rpg.event.looped",
		NoEffect:      "rpg.event.no-effect",
	}[e.Kind]
	name := locale.Wording("Name", e.Name)
	if e.Kind == StatChanged {
		name = locale.Nested("Name", locale.M(locale.ID("choice.HeroStat."+e.Stat)))
	}
	switch {
	case e.Effective:
		id = "rpg.event.effective"
	case e.Amount < 0:
		id = "rpg.event.dropped"
	}
	return locale.M(id, name, locale.Int("Amount", max(e.Amount, -e.Amount))), id != ""
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }

func (g *Game) dangling(id string) {
	path := g.StepPath()
	if path == "" {
		path = content.CellPath(g.state.mapID, g.state.at)
	}
	g.emit(Event{Kind: Dangling, Name: locale.Plain(id), Path: path})
}
