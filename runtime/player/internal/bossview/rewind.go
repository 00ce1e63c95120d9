package bossview

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/replay"
)

// fightOf is nil for no game.
func fightOf(game mode.Game) *boss.Game {
	if game == nil {
		return nil
	}
	return game.(bossmode.Game).Game
}

func (v *view) Tape() *replay.Tape { return v.tape }

func (v *view) Show(tape *replay.Tape) {
	v.tape, v.game, v.effects, v.controller.dashFor = tape, fightOf(tape.Game()), effects{}, 0
	v.controller.focused = false
	if v.bot != nil { // What it has seen is of another moment.
		v.bot = bot.New(v.controls.Bot, v.seed)
	}
	v.show(playScreen)
	if v.game.Outcome() != boss.Playing {
		v.show(endScreen)
	}
	v.look()
}

func (v *view) Watch() {
	v.chooseMusic()
	if in, ok := v.tape.Forward(); ok {
		v.controller.focused = in.(*bossmode.Input).Boss.Focus
		v.stepped(false)
	}
}

// drawGhost draws the hero and the boss of the earlier run.
func (v *view) drawGhost(c *draw.Canvas, ghost *boss.Game) {
	if ghost == nil {
		return
	}
	ghost.Look(&v.ghost)
	for i := range v.ghost.Bodies {
		if b := &v.ghost.Bodies[i]; b.Boss {
			c.Sprite(b.Sprite, v.frame(b, b.Sprite, 1.3), draw.Ghostly())
		}
	}
	hero, style := &v.ghost.Hero, draw.Ghostly()
	if ghost.Outcome() == boss.Lost {
		style.Degrees = -90
	}
	r := v.frame(hero, hero.Sprite, 1.7)
	c.Ring(r.Middle(), r.H*0.7, 1.5, style.Tint)
	c.Sprite(hero.Sprite, r, style)
	c.Bar(draw.Around(foot(r).Add(0, 14), 34, 7), float64(hero.Health)/float64(hero.MaxHealth), style.Tint)
}
