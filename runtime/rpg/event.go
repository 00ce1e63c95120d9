package rpg

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// EventKind says what happened, and so which fields of an [Event] are set. It is also its message in the catalogue.
type EventKind string

// The kinds of event.
const (
	Moved           EventKind = ""
	HitEdge         EventKind = "rpg.event.edge"           // a move off the map
	HitWall         EventKind = "rpg.event.wall"           // a move into a wall
	Drew            EventKind = "rpg.event.drew"           // a random cell gave the outcome whose message is Name
	Dangling        EventKind = "rpg.event.dangling"       // the cell refers to Name, which the project lacks
	BattleBegan     EventKind = "rpg.event.battle"         // with the monster Name
	HeroStruck      EventKind = "rpg.event.hero-struck"    // with the attack Name, for Amount; Effective if the chart helped
	LackedMP        EventKind = "rpg.event.no-mp"          // for the attack Name
	MonsterStruck   EventKind = "rpg.event.monster-struck" // the monster Name dealt Amount
	MonsterFell     EventKind = "rpg.event.monster-fell"   // the monster Name
	UsedItem        EventKind = "rpg.event.used"           // the item Name
	LackedItem      EventKind = "rpg.event.no-item"        // the item Name
	StatChanged     EventKind = "rpg.event.gained"         // Stat went up or down by Amount
	LevelledUp      EventKind = "rpg.event.level"          // to the level Amount
	ShopOpened      EventKind = "rpg.event.shop"           // the shop Name
	Bought          EventKind = "rpg.event.bought"         // the item Name, for Amount
	SoldOut         EventKind = "rpg.event.sold-out"       // the item Name
	LackedGold      EventKind = "rpg.event.no-gold"        // for the item Name
	ShopClosed      EventKind = "rpg.event.left"
	GameWon         EventKind = "rpg.event.won"
	GameLost        EventKind = "rpg.event.lost"
	Cast            EventKind = "rpg.event.cast"     // the attack Name, which is the hero's if OnHero; any blow follows
	Poisoned        EventKind = "rpg.event.poisoned" // the fighter Name, like the next five
	Stunned         EventKind = "rpg.event.stunned"
	Strengthened    EventKind = "rpg.event.strengthened" // by Amount percent
	PoisonHurt      EventKind = "rpg.event.poison-hurt"  // for Amount
	LostTurn        EventKind = "rpg.event.lost-turn"
	MonsterHealed   EventKind = "rpg.event.monster-healed" // by Amount
	Cured           EventKind = "rpg.event.cured"
	Fled            EventKind = "rpg.event.fled"
	Caught          EventKind = "rpg.event.caught"     // fleeing failed
	HeroFell        EventKind = "rpg.event.hero-fell"  // in a fight that the story goes on from
	Learned         EventKind = "rpg.event.learned"    // the attack Name
	PutOn           EventKind = "rpg.event.put-on"     // the item Name
	TookOff         EventKind = "rpg.event.took-off"   // the item Name
	Useless         EventKind = "rpg.event.useless"    // the item Name does nothing when used
	GotItem         EventKind = "rpg.event.got-item"   // Amount of the item Name
	GaveItem        EventKind = "rpg.event.gave-item"  // Amount of the item Name
	Said            EventKind = "rpg.event.said"       // the words Name
	Answered        EventKind = "rpg.event.answered"   // with the words Name
	Teleported      EventKind = "rpg.event.teleported" // to the map Name
	Relocated       EventKind = "rpg.event.relocated"  // to the start of the map Name, the saved place being gone
	TeleportBlocked EventKind = "rpg.event.no-footing" // a teleport leads into a wall of the map Name, or off it
	NoFight         EventKind = "rpg.event.no-fight"   // a boss fight cannot start, for the reason Name
	Looped          EventKind = "rpg.event.looped"     // the events Name set each other off for ever
	NoEffect        EventKind = "rpg.event.no-effect"  // the item Name was not used or bought, since it would change nothing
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

	// These are set for a battle that begins and a blow that the hero takes.
	monster *content.Monster
	attack  *content.MonsterAttack
}

// Message words the event for a log. It returns false for a plain move.
func (e Event) Message() (locale.Message, bool) {
	id, name := locale.ID(e.Kind), locale.Wording("Name", e.Name)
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
