package rpg

import (
	"cmp"
	"image"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Screen is where the hero is, which decides the inputs that fit.
type Screen string

// The screens of a run. The title is not one: it comes before the run.
const (
	MapScreen    Screen = "map"
	BattleScreen Screen = "battle"
	ShopScreen   Screen = "shop"
	TalkScreen   Screen = "talk"
	SceneScreen  Screen = "scene"
	FightScreen  Screen = "fight"
	EndScreen    Screen = "end"
)

// Label is the screen's name in the catalogue.
func (s Screen) Label() locale.ID { return locale.ID("rpg.screen." + s) }

// Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// Label is the outcome's name in the catalogue.
func (o Outcome) Label() locale.ID { return locale.ID("rpg.outcome." + o) }

// Setup says how a run begins. The zero value is the game as a player gets it.
type Setup struct {
	// Map is the project's default if empty.
	Map content.ID[content.Map] `json:"map,omitzero"`
	// From is the hero's first cell, in place of the map's start. Difficulty
	// still counts from the map's start.
	From *content.Position `json:"from,omitzero"`
	// SkipOpening leaves out the events that entering the map would set off.
	SkipOpening bool `json:"skipOpening,omitzero"`
	// Level, unless 0, is that of everyone in the party.
	Level int `json:"level,omitzero"`
	// Battle makes the run one battle, which needs no map.
	Battle *TestBattle `json:"battle,omitzero"`
	// Save continues a saved run, with its own seed, in place of all the above.
	Save *Save `json:"save,omitzero"`
}

// TestBattle is a battle with a monster or a troop, as it would be at a distance from the start.
type TestBattle struct {
	Monster content.ID[content.Monster] `json:"monster"`
	// Troop, unless empty, is fought in place of the monster.
	Troop    content.ID[content.Troop] `json:"troop,omitzero"`
	Distance int                       `json:"distance"`
}

// Game is one run. It is not safe for concurrent use, but its clones are
// independent of it.
type Game struct {
	project *content.Project
	state   state
	events  []Event
	// fight is the part of the state that the boss mode holds.
	fight *boss.Game

	// These are the state's ids looked up in the project, since a list may be long.
	grid  *content.Map
	index mapIndex
	shop  *content.Shop
	// party holds positions in the state's members. It is never changed in place.
	party []int
}

// New begins a run, or says why the set-up cannot be played.
func New(p *content.Project, seed uint64, setup Setup) (*Game, error) {
	g := &Game{project: p, state: state{seed: seed, screen: MapScreen, outcome: Playing}}
	g.findMembers()
	var err error
	if setup.Save != nil {
		err = g.load(setup.Save)
	} else {
		err = g.start(setup)
	}
	if err != nil {
		return nil, err
	}
	for place := range g.party {
		g.levelUp(place)
	}
	if g.grid != nil && setup.Save == nil && !setup.SkipOpening {
		g.queueArrival("")
	}
	g.run()
	return g, nil
}

func (g *Game) start(setup Setup) error {
	if setup.Level != 0 {
		g.setLevel(setup.Level)
	}
	for place := range g.party {
		g.wearStartingEquipment(place)
	}
	test := setup.Battle
	if test == nil {
		return g.enterMap(setup)
	}
	cell := content.Object{Monster: test.Monster, Troop: test.Troop}
	if foes, missing := g.lineUp(cell.Foes(), 0); len(foes) == 0 {
		return locale.M("rpg.no-monster", locale.String("ID", missing))
	}
	g.beginBattle(cell.Foes(), test.Distance, testBattle)
	return nil
}

func (g *Game) enterMap(setup Setup) error {
	id := cmp.Or(setup.Map, g.project.Defaults.Map)
	m := g.project.Maps.Find(id)
	if m == nil {
		return locale.M("rpg.no-map", locale.String("ID", string(id)))
	}
	at := m.Start.Point()
	if setup.From != nil {
		at = setup.From.Point()
	}
	if !g.standable(m, at) {
		return locale.M("rpg.cannot-start", locale.Int("X", at.X), locale.Int("Y", at.Y))
	}
	g.goTo(m)
	g.putParty(at)
	return nil
}

// Events is what the last step brought about, or before the first what beginning did.
func (g *Game) Events() []Event { return g.events }

// Step plays one input. The events are valid until the next step. An input that
// does not fit the screen, or that names nothing in the project, is an error and
// changes nothing. After the end of the game every input is ignored.
func (g *Game) Step(in Input) ([]Event, error) {
	g.events = g.events[:0]
	if g.state.screen == EndScreen {
		return nil, nil
	}
	if err := g.act(in); err != nil {
		return nil, err
	}
	g.run()
	return g.events, nil
}

func (g *Game) act(in Input) error {
	if handled, err := g.adjust(in); handled {
		return err
	}
	switch screen, action := g.state.screen, in.Action; {
	case screen == MapScreen && action.Offset() != image.Point{}:
		g.move(action)
	case screen == MapScreen && action == Wait:
		g.passTime(false)
	case screen == MapScreen && action == Swap:
		return g.swap(in)
	case screen == MapScreen && action == Attack:
		return g.castOnMap(in)
	case (screen == MapScreen || screen == BattleScreen) && action == Use:
		return g.use(in.Item, in.Target)
	case screen == BattleScreen && action == Attack:
		return g.attack(in)
	case screen == BattleScreen && action == Guard:
		return g.guard()
	case screen == BattleScreen && action == Flee:
		return g.flee()
	case screen == FightScreen && action == Tick:
		g.tick(in.Fight)
	case screen == TalkScreen && (action == Next || action == Answer):
		return g.reply(in)
	case screen == SceneScreen && action == Next:
		g.resume()
	case screen == ShopScreen && action == Buy:
		return g.buy(in.Item, in.Number)
	case screen == ShopScreen && action == Sell:
		return g.sell(in.Item)
	case screen == ShopScreen && action == Leave:
		g.leaveShop()
	default:
		return locale.M(locale.ID("rpg.misfit." + screen))
	}
	return nil
}

// adjust does what an author can do on any screen, and returns false for any other input.
func (g *Game) adjust(in Input) (handled bool, err error) {
	switch in.Action { //nolint:exhaustive // The others are a player's.
	case SetHP:
		place, err := placeOf(in.Target, len(g.party), 0)
		if err != nil {
			return true, err
		}
		g.member(place).down = false
		g.setHP(place, clamp(in.Number, leastHP(&g.project.Rules), g.hero(place).MaxHP))
	case SetLevel:
		g.setLevel(in.Number)
	case SetGold:
		g.setGold(in.Number)
	case SetCount:
		return true, g.setCount(in.Item, in.Number)
	case SetFlag:
		g.state.flags = g.state.flags.with(in.Flag, in.Number != 0)
	default:
		return false, nil
	}
	return true, nil
}

func (g *Game) end(won bool) {
	outcome, kind := Lost, GameLost
	if won {
		outcome, kind = Won, GameWon
	}
	g.state.screen, g.state.outcome = EndScreen, outcome
	g.emit(Event{Kind: kind})
}

// Project is the content that the run is playing.
func (g *Game) Project() *content.Project { return g.project }

// Screen is where the hero is.
func (g *Game) Screen() Screen { return g.state.screen }

// Outcome is how the run stands.
func (g *Game) Outcome() Outcome { return g.state.outcome }

// Map is the map being played, or nil in a test battle.
func (g *Game) Map() *content.Map { return g.grid }

// Position is the hero's cell.
func (g *Game) Position() image.Point { return g.state.at }

// Ending is the step that ended the game, or nil.
func (g *Game) Ending() *content.EndingStep {
	if g.state.screen != EndScreen {
		return nil
	}
	written := g.step().Summary().Ending
	if written == nil {
		return nil
	}
	ending := *written
	ending.Text = g.project.Filled(ending.Text, g)
	return &ending
}
