package rpg

import (
	"cmp"
	"slices"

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
	MonsterStruck   EventKind = "rpg.event.monster-struck" // with the attack Name, for Amount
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
	Cast            EventKind = "rpg.event.cast"   // the attack Name; any blows follow
	Missed          EventKind = "rpg.event.missed" // with the attack Name
	Guarded         EventKind = "rpg.event.guarded"
	StateBegan      EventKind = "rpg.event.state"       // State, for Amount turns
	StateHurt       EventKind = "rpg.event.state-hurt"  // State dealt Amount
	StateEnded      EventKind = "rpg.event.state-ended" // State, before its time
	LostTurn        EventKind = "rpg.event.lost-turn"
	MonsterHealed   EventKind = "rpg.event.monster-healed" // by Amount
	MemberFell      EventKind = "rpg.event.member-fell"    // while others stand
	Revived         EventKind = "rpg.event.revived"        // with Amount of HP
	Summoned        EventKind = "rpg.event.summoned"       // the monster Name
	Transformed     EventKind = "rpg.event.transformed"    // into the monster Name, with Amount of HP
	BattleWon       EventKind = "battle-won"               // its rewards follow
	Joined          EventKind = "rpg.event.joined"         // the hero Name
	JoinedReserve   EventKind = "rpg.event.reserve"        // the hero Name
	Departed        EventKind = "rpg.event.departed"       // the hero Name
	Sold            EventKind = "rpg.event.sold"           // the item Name, for Amount
	QuestBegan      EventKind = "rpg.event.quest"          // the quest Name
	QuestDone       EventKind = "rpg.event.quest-done"     // the quest Name
	Sounded         EventKind = "sounded"                  // Sound is to be played
	NeedsBattle     EventKind = "rpg.event.needs-battle"   // a step was left out
	NeedsMap        EventKind = "rpg.event.needs-map"      // a step was left out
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
	Kind EventKind
	// Effective is set if the element chart helped a blow.
	Effective, Critical bool
	// To is the fighter that the event is about, and By the one who used the attack or the item.
	By, To Fighter
	Name   content.Text
	// Sprite is the picture of the attack, item, state or fighter.
	Sprite  content.SpriteID
	Element content.ID[content.Element]
	State   *content.State
	Sound   content.ID[content.Sound]
	Stat    content.HeroStat
	Amount  int
	// Enemies is the monsters as they are once a battle has begun, or one has been summoned or transformed.
	Enemies []Enemy
	// Path is set if the event is a fault of the project, and is its place.
	Path content.Path

	// who and user are the names of To and By. several is set unless one hero faces at most one monster.
	who, user *content.Text
	several   bool
	// These are set for what a monster does.
	monster *content.Monster
	attack  *content.MonsterAttack
}

// User is the name of the fighter who used the attack. It is zero for an event that has none.
func (e *Event) User() content.Text { return *cmp.Or(e.user, &content.Text{}) }

// Message words the event for a log. It returns false for one that needs no words.
func (e *Event) Message() (locale.Message, bool) {
	id, name := locale.ID(e.Kind), locale.Wording("Name", e.Name)
	if e.Kind == StatChanged {
		name = locale.Nested("Name", locale.M(locale.ID("choice.HeroStat."+e.Stat)))
	}
	switch {
	case e.Effective:
		id = "rpg.event.effective"
	case e.Kind == BattleBegan && len(e.Enemies) > 1:
		id = "rpg.event.battle.troop"
	case e.Amount < 0:
		id = "rpg.event.dropped"
	}
	if e.several && e.who != nil && slices.Contains(namedWhenSeveral[:], e.Kind) {
		id += ".named"
	}
	who := locale.Wording("Who", *cmp.Or(e.who, &content.Text{}))
	message := locale.M(id, name, who, locale.Wording("User", e.User()), locale.Int("Amount", max(e.Amount, -e.Amount)))
	if e.Critical {
		message = locale.M("rpg.event.critical", locale.Nested("Blow", message))
	}
	return message, e.Kind != Moved && e.Kind != Sounded && e.Kind != BattleWon
}

// namedWhenSeveral holds the kinds whose message need not say whom it is about while one hero faces one monster.
var namedWhenSeveral = [...]EventKind{HeroStruck, MonsterStruck, Cast, StatChanged, LevelledUp, Learned, UsedItem, PutOn, TookOff}

func (g *Game) emit(e Event) {
	e.several = len(g.party) > 1 || len(g.state.battle.foes) > 1
	g.events = append(g.events, e)
}

func (g *Game) emitAbout(f Fighter, e Event) {
	e.To, e.who = f, g.nameOf(f)
	g.emit(e)
}

func (g *Game) dangling(id string) {
	path := g.StepPath()
	if path == "" {
		path = content.CellPath(g.state.mapID, g.state.at)
	}
	g.emit(Event{Kind: Dangling, Name: locale.Plain(id), Path: path})
}
