package rpgview

import (
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// thinkTicks is a bot's pause before each input, so that its play can be followed.
const thinkTicks = 10

// readingPauses is how many times longer it waits at words.
const readingPauses = 6

// botPlayer is the bot that plays in the author's place. Its zero value is nobody.
type botPlayer struct {
	name   mode.BotName
	bot    *rpg.Bot
	waited int
}

func newBotPlayer(name mode.BotName) botPlayer { return botPlayer{name: name, bot: rpg.NewBot(name)} }

// letBotPlay gives the bot its turn after a pause, unless the author takes over.
func (v *view) letBotPlay(in *input.Snapshot, pause int) {
	b := &v.bot
	if b.name == "" || v.overlay != "" || v.stage != nil || v.game.Screen() == rpg.EndScreen {
		return
	}
	if in.Any() && !in.Clicked() { // A click may only be giving the game the keyboard.
		*b = botPlayer{}
		return
	}
	if len(v.pending) > 0 || !v.sceneOver() {
		return
	}
	if v.shown.screen == rpg.TalkScreen {
		pause *= readingPauses
	}
	if v.shown.screen == rpg.SceneScreen || v.shown.screen == rpg.MapScreen {
		pause = min(pause, 1)
	}
	b.waited++
	if b.waited <= pause {
		return
	}
	b.waited = 0
	if next, ok := b.bot.Next(v.game); ok {
		v.play(next)
	} else {
		v.stopBot()
	}
}

func (v *view) stopBot() {
	v.bot = botPlayer{}
	v.host.Log(wire.Line{Message: locale.M("rpgplay.bot-stuck"), Error: true})
}
