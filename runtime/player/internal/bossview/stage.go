package bossview

import (
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
)

// Stage shows a fight that another game has started, and that that game steps.
type Stage struct {
	v view
	// byHand is set from a person's input until the tick that it is for.
	byHand bool
}

// NewStage shows a fight, which if it has not begun waits behind its title card. Its Quit button calls quit.
func NewStage(game *boss.Game, host *session.Host, quit func()) *Stage {
	s := &Stage{v: view{host: host, quit: quit, staged: true}}
	if game.Summary().Ticks == 0 {
		s.v.show(titleScreen)
	}
	s.Show(game)
	return s
}

// Show takes in the fight again, after an edit.
func (s *Stage) Show(game *boss.Game) {
	s.v.game = game
	s.v.look()
}

// Read spends a tick on the keys. It returns a person's input, and whether the fight is to be stepped.
func (s *Stage) Read(in *input.Snapshot, botPlays bool) (command boss.Input, goOn bool) {
	v := &s.v
	v.screenAge++
	switch {
	case v.screen == titleScreen && botPlays:
		v.show(playScreen)
	case v.screen == playScreen && in.Pauses():
		v.show(pauseScreen)
	case v.screen == playScreen:
		command = v.controller.read(in, &v.scene, v.camera())
		command.Pick, goOn = v.upgradeMenu.read(in, len(v.game.Offer()), botPlays)
		s.byHand = !botPlays
	case v.screen != titleScreen || v.screenAge > offerGuardTicks: // The key that ended the dialogue may come again.
		v.operateMenu(in)
	}
	return command, goOn
}

// Stepped takes in the tick that has just been played.
func (s *Stage) Stepped() {
	s.v.screen = playScreen
	s.v.stepped(s.byHand)
	s.byHand = false
}

// Music is what the boss's phases have asked for, or empty.
func (s *Stage) Music() content.ID[content.Sound] { return s.v.phaseMusic() }

// Done reports that the fight is over, and its last moment has been seen.
func (s *Stage) Done() bool { return s.v.screen == endScreen && s.v.screenAge >= endPauseTicks-1 }

// Draw draws the fight, and an earlier one as a ghost unless that is nil.
func (s *Stage) Draw(c *draw.Canvas, ghost *boss.Game) { s.v.drawWith(c, ghost) }
