package rpg

import (
	"image"
	"slices"

	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// MaxBotSteps is where a bot's run is cut off. The ticks of a boss action fight do not count.
const MaxBotSteps = 100_000

// Bot plays one run. It knows only what the screen shows a player: it learns of
// cells from [Game.Seen] and of monsters from [Game.Enemy].
//
// The novice heads for the boss, and uses the strongest attack that it can pay for. It
// drinks to save its life, and gives no thought to elements or shops. The skilled
// bot explores from the start outwards, shops, and uses items and elements.
type Bot struct {
	skilled bool
	steps   int
	paths   pathfinder
	// guessed is set once the novice has tried the far end of the map.
	guessed bool
	// boss is the one that the skilled bot can see, if it has looked.
	boss struct {
		at            image.Point
		looked, found bool
	}
	lastShop lastShop
	memory   memory
	levers   levers
	enemies  [content.TroopSize]Enemy
	// fighter plays the boss action fight that is on.
	fighter *bot.Bot
}

// NewBot returns a bot that has seen nothing yet.
func NewBot(name mode.BotName) *Bot { return &Bot{skilled: name == mode.Skilled} }

// Next chooses an input. It returns false when the game is over, when the bot
// sees no way to end it, and after [MaxBotSteps].
func (b *Bot) Next(g *Game) (Input, bool) {
	if g.fight != nil {
		return b.tick(g)
	}
	b.fighter = nil
	if b.memory.fighting && !g.InBattle() {
		b.memory.fighting = false
		if slices.ContainsFunc(g.events, func(e Event) bool { return e.Kind == HeroFell }) {
			b.memory.lose()
		}
	}
	b.steps++
	if b.steps > MaxBotSteps {
		return Input{}, false
	}
	switch g.Screen() {
	case MapScreen:
		return b.travel(g)
	case TalkScreen:
		return b.talk(g)
	case BattleScreen:
		b.memory.fought, b.memory.fighting = true, true
		if b.skilled {
			// It thinks again after each battle, being stronger or more hurt.
			b.paths.dropRoute()
		}
		return b.fight(g)
	case SceneScreen:
		return Input{Action: Next}, true
	case ShopScreen:
		return b.shop(g), true
	case FightScreen, EndScreen:
	}
	return Input{}, false
}

// tick plays a boss action fight as the boss mode's bot of the same name does.
func (b *Bot) tick(g *Game) (Input, bool) {
	if b.fighter == nil || g.fight.Summary().Ticks == 0 {
		player := mode.Bot{Name: mode.Novice}
		if b.skilled {
			player.Name = mode.Skilled
		}
		b.fighter, b.memory.fighting = bot.New(player, uint64(g.roll(forBot))), true
	}
	return Input{Action: Tick, Fight: b.fighter.Next(g.fight)}, g.fight.Clock() < g.fight.Fight().Limit()
}

// Play has a bot play the run as far as it can, boss action fights included,
// and returns the number of inputs. It passes each step's events to each, unless
// that is nil. If the outcome is still [Playing], the run was cut off.
func (g *Game) Play(name mode.BotName, each func([]Event)) (steps int) {
	for b := NewBot(name); ; steps++ {
		in, ok := b.Next(g)
		if !ok {
			return steps
		}
		events, err := g.Step(in)
		if err != nil {
			return steps
		}
		if each != nil {
			each(events)
		}
	}
}

func (b *Bot) travel(g *Game) (Input, bool) {
	story := len(g.grid.Events) > 0 || len(g.state.away) > 0
	// After a plain step on bare floor there is nothing to think over.
	uneventful := len(g.events) == 1 && g.events[0].Kind == Moved && len(g.index.eventsIn(g.state.at)) == 0
	if !uneventful {
		if care, needed := b.lookAfterParty(g); needed {
			return care, true
		}
	}
	if story && !uneventful {
		b.noticeProgress(g)
	}
	if !b.paths.leadsOn(g) {
		b.paths.begin(g)
		switch {
		case story && b.planStory(g):
		case story && b.waits(g):
			return Input{Action: Wait}, true
		case story && b.searchAgain(g), !story && b.plan(g):
		default:
			return Input{}, false
		}
	}
	move := b.paths.take()
	if story {
		b.note(g, move)
	}
	return Input{Action: move}, true
}

func (b *Bot) lookAfterParty(g *Game) (Input, bool) {
	if b.skilled {
		if care, needed := mend(g); needed {
			return care, true
		}
	}
	return dress(g)
}

func (b *Bot) plan(g *Game) bool {
	if b.skilled {
		return b.planExploring(g)
	}
	if !g.project.Rules.Fog {
		return b.paths.toNearest(g, isBoss)
	}
	if !b.guessed {
		// Bosses tend to wait as far from the start as can be.
		b.guessed = true
		return b.paths.find(g, isFogged, true)
	}
	return b.paths.toNearest(g, isFogged)
}

func (b *Bot) planExploring(g *Game) bool {
	if b.lastShop.due(g.Hero()) {
		if shop := b.lastShop.at; b.paths.toNearest(g, func(s *seenCell) bool { return s.cell == shop }) {
			return true
		}
		b.lastShop.known = false
	}
	if b.readyForBoss(g) && b.paths.toNearest(g, isBoss) {
		return true
	}
	return b.paths.toNearest(g, isWorthAVisit) || b.paths.toNearest(g, isBoss)
}

// readyForBoss reports whether a boss is in plain sight and can be beaten
// with HP to spare for the way there.
func (b *Bot) readyForBoss(g *Game) bool {
	if !b.boss.looked {
		b.boss.found = !g.project.Rules.Fog && b.paths.toNearest(g, isBoss)
		b.boss.looked, b.boss.at = true, b.paths.goal
	}
	if !b.boss.found {
		return false
	}
	held := g.project.HeldAt(g.grid, b.boss.at)
	boss := g.project.Monsters.Find(held.Monster)
	if boss == nil || held.Troop != "" || len(boss.Events) > 0 {
		return false
	}
	fight := Forecast(g.project, g.Party(), MonsterAt(boss, g.grid.Difficulty(b.boss.at)))
	return fight.HeroWins && fight.HPLost*4 <= g.Hero().HP
}

func isFogged(s *seenCell) bool { return s.fogged }

func isBoss(s *seenCell) bool { return s.kind == content.CellBoss && !s.tried }

func isWorthAVisit(s *seenCell) bool {
	return s.fogged || !s.tried && s.kind != content.CellEmpty && s.kind != content.CellBoss
}
