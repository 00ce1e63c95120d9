package fairness

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
)

// move is the keys of one tick: a direction or standing, and perhaps a dash.
type move uint8

const (
	// standing comes after the eight directions that keys give, so that anyone can follow an escape.
	standing move = 8
	dashing  move = 16
)

var still = standing.input()

func (m move) input() boss.Input {
	const u = plane.Unit
	directions := [...]plane.Direction{
		{Y: u}, {Y: -u}, {X: u}, {X: -u}, {X: u, Y: u}, {X: -u, Y: -u}, {X: u, Y: -u}, {X: -u, Y: u}, standing: {},
	}
	return boss.Input{HoldPunch: true, Move: directions[m&^dashing], Dash: m&dashing != 0}
}

// Way is what the hero does about an attack.
type Way struct {
	// Time is how long the hero stands still after the first sign.
	Time content.Ticks

	// leaves is how long it stands from the start of the fight, before its moves.
	leaves content.Ticks
	moves  []move
}

// Waits is the way's Time, or nil for no way.
func (w *Way) Waits() *content.Ticks {
	if w == nil {
		return nil
	}
	return &w.Time
}

// Record makes a replay of one of the answer's ways. It goes on for a moment so that the end can be seen, but for no further hit.
func (a *Answer) Record(fight *boss.Fight, subject Subject, way *Way) (*replay.Recording, error) {
	const afterwards = content.Second / 2
	s := subject.Setup(a.Place)
	setup := bossmode.Setup{
		Boss: fight.Boss.ID, Phase: s.Phase, Minion: s.Minion, Stand: s.Stand, Distance: s.Distance,
		Controls: bossmode.Controls{Aids: s.Aids},
	}
	if a.shielded {
		setup.SafeFor = way.leaves
	}
	tape, err := replay.Start(bossmode.Mode(), fight.Project, mode.Setup{Seed: Seed, Parts: mode.Pack(setup)})
	if err != nil {
		return nil, err
	}
	defer tape.Close()
	for _, m := range slices.Concat(slices.Repeat([]move{standing}, int(way.leaves)), way.moves) {
		if err := tape.Play(&bossmode.Input{Boss: m.input()}); err != nil {
			return nil, err
		}
	}
	ahead := tape.Game().(bossmode.Game).Game.Clone()
	for left := afterwards; left > 0 && !struckBy(ahead, now(ahead)+1); left-- {
		if err := tape.Play(&bossmode.Input{Boss: still}); err != nil {
			return nil, err
		}
	}
	return tape.Recording(), nil
}
