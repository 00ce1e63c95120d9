package rpgview

import (
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

func (v *view) showFight() {
	if v.stage == nil {
		v.stage = bossview.NewStage(v.game.Fight(), fightHost{v.host, v})
	}
	v.script = nil
	v.stage.Show(v.game.Fight())
}

func (v *view) drawFight(c *draw.Canvas) { v.stage.Draw(c, v.ghostFight()) }

// tickFight plays one tick of a boss action fight, by the player's hands or the bot's.
func (v *view) tickFight(in *input.Snapshot) {
	if in.Any() && !in.Clicked() {
		v.bot = standIn{}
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
		next, goOn = v.bot.mind.Next(v.game)
		if !goOn {
			v.dismissBot()
			return
		}
	}
	events, _ := v.step(next) // A tick always fits a fight.
	v.fought(events)
}

// fought takes in a tick. What follows the last one is acted out when the stage is done.
func (v *view) fought(events []rpg.Event) {
	v.stage.Stepped()
	v.idle, v.sequel = 0, append(v.sequel, events...)
}

func (v *view) leaveFight() {
	sequel := v.sequel
	v.stage, v.sequel, v.shown.screen, v.fresh = nil, nil, rpg.MapScreen, true
	v.offerBag()
	v.enact(sequel)
}
