package rpgview

import (
	"image"

	"playbench/runtime/boss"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

// watchPause is how many ticks pass between the animation of a recorded input and the next.
func watchPause(last rpg.Action) int {
	switch {
	case last == rpg.Wait:
		return waitTicks
	case last.Offset() != image.Point{}:
		return 1
	default:
		return 6
	}
}

func played(game mode.Game) *rpgmode.Game { return game.(*rpgmode.Game) }

// step plays an input on the tape, and returns what came of it.
func (v *view) step(in rpg.Input) ([]rpg.Event, error) {
	if v.tape.Game().Over() {
		return nil, nil
	}
	err := v.tape.Play(new(rpgmode.InputOf(in)))
	return played(v.tape.Game()).Events, err
}

func (v *view) Tape() *replay.Tape { return v.tape }

func (v *view) Show(tape *replay.Tape) {
	game := played(tape.Game())
	v.tape, v.game, v.bot = tape, game.Game, newBotPlayer(v.bot.name)
	v.pending, v.log, v.floaters, v.shown, v.idle = nil, nil, draw.Floaters{}, shownState{}, 0
	v.question = nil
	v.overlay, v.stage, v.afterFight, v.travelled, v.reading = "", nil, nil, false, reading{age: revealTicks}
	for _, event := range game.Events {
		v.record(event)
	}
	v.settle()
	v.catchUp()
}

func (v *view) Watch() {
	v.playMusic()
	if v.stage != nil {
		v.watchFight()
		return
	}
	v.idle++
	v.clock++
	v.advance()
	unread := v.shown.screen == rpg.TalkScreen && v.reading.age < readingPauses*thinkTicks
	if len(v.pending) > 0 || v.sinceInput < watchPause(v.lastWatched) || v.stage != nil || unread || !v.sceneOver() {
		return
	}
	in, ok := v.tape.Forward()
	if !ok {
		return
	}
	if played := in.(*rpgmode.Input).RPG; played != nil {
		v.lastWatched = played.Action
	}
	v.animate(played(v.tape.Game()).Events)
}

func (v *view) watchFight() {
	if len(v.afterFight) > 0 {
		v.leaveFight()
	} else if _, ok := v.tape.Forward(); ok {
		if fight := v.game.Fight(); fight != nil { // A recorded edit replaces it.
			v.stage.Show(fight)
		}
		v.fought(played(v.tape.Game()).Events)
	}
}

// drawGhost draws the hero of the earlier run, a little aside, since the same
// inputs mostly lead to the same cell.
func (v *view) drawGhost(c *draw.Canvas) {
	ghost, ok := v.tape.Ghost().(*rpgmode.Game)
	if ok && ghost.Map() != nil && ghost.Map().ID == v.game.Map().ID {
		at := ghost.Position()
		v.drawGhostIn(c, ghost, draw.R(float64(at.X)+0.25, float64(at.Y)-0.1, 1, 1))
	}
}

func (v *view) drawGhostInBattle(c *draw.Canvas) {
	if ghost, ok := v.tape.Ghost().(*rpgmode.Game); ok {
		const side = fighterSize
		v.drawGhostIn(c, ghost, draw.R(margin+8, 150, side, side))
	}
}

// drawGhostIn draws the earlier hero in a square, over a line as long as its health.
func (v *view) drawGhostIn(c *draw.Canvas, ghost *rpgmode.Game, r draw.Rect) {
	sprite, _ := v.posed(ghost.Member(0).Sprite, rpg.Down)
	hero, style := ghost.Hero(), draw.Ghostly()
	if ghost.Outcome() == rpg.Lost {
		style.Degrees = -90
	}
	c.Sprite(sprite, r, style)
	c.Fill(draw.R(r.X, r.Y+r.H, r.W, r.H/10), draw.Night)
	c.Fill(draw.R(r.X, r.Y+r.H, r.W*float64(hero.HP)/float64(max(hero.MaxHP, 1)), r.H/10), style.Tint)
}

// ghostFight is the action fight that the earlier run is in, or nil.
func (v *view) ghostFight() *boss.Game {
	if ghost, ok := v.tape.Ghost().(*rpgmode.Game); ok {
		return ghost.Fight()
	}
	return nil
}
