package rpgview

import (
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

func (v *view) showFight() {
	if v.stage == nil {
		v.stage = bossview.NewStage(v.game.Fight(), v.host, v.askToQuit) // The whole run would go with it.
	}
	v.pending = nil
	v.stage.Show(v.game.Fight())
}

// drawFight leaves the boss mode its own look.
func (v *view) drawFight(c *draw.Canvas) {
	c.Theme = nil
	v.stage.Draw(c, v.ghostFight())
	c.Theme = &v.theme
}

// tickFight plays one tick of a boss action fight, by the player's hands or the bot's.
func (v *view) tickFight(in *input.Snapshot) {
	if in.Any() && !in.Clicked() {
		v.bot = botPlayer{}
	}
	command, goOn := v.stage.Read(in, v.bot.name != "")
	if v.stage.Done() {
		v.leaveFight()
	}
	if !goOn {
		return
	}
	next := rpg.Input{Action: rpg.Tick, Fight: command}
	if v.bot.name != "" {
		next, goOn = v.bot.bot.Next(v.game)
		if !goOn {
			v.stopBot()
			return
		}
	}
	events, _ := v.step(next) // A tick always fits a fight.
	v.fought(events)
}

// fought takes in a tick. What follows the last one is animated when the stage is done.
func (v *view) fought(events []rpg.Event) {
	v.stage.Stepped()
	v.idle, v.afterFight = 0, append(v.afterFight, events...)
}

func (v *view) leaveFight() {
	afterFight := v.afterFight
	v.stage, v.afterFight = nil, nil
	v.enter(rpg.MapScreen)
	v.animate(afterFight)
}
