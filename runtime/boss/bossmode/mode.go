// Package bossmode is the boss fight's side of the contract in package mode.
package bossmode

import (
	"image"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Name is the mode's name.
const Name mode.Name = "boss"

// Mode describes the boss fight.
func Mode() *mode.Mode {
	return &mode.Mode{
		Name:      Name,
		Begin:     new(fights).begin,
		NewInputs: mode.InputsOf[Input],
		Bots:      []mode.BotName{mode.Idle, mode.Novice, mode.Skilled, mode.Population},
		Lab:       lab(),
		Replayed:  replayed,
		Restore:   restore,
		Aids:      func(setup mode.Setup) mode.Value { return mode.ValueOf(SetupIn(setup).Controls.InForce()) },
	}
}

// Setup is how a run of the boss fight starts.
type Setup struct {
	// Boss is the project's first if it is empty.
	Boss content.ID[content.Boss] `json:"boss,omitzero"`
	// Phase starts the fight at once, in that phase.
	Phase content.ID[content.Phase] `json:"phase,omitzero"`
	// At starts at that time of the waves.
	At content.Ticks `json:"at,omitzero"`
	// Distance is that of [boss.Setup].
	Distance *content.Decimal `json:"distance,omitzero"`
	// Stand is that of [boss.Setup].
	Stand *plane.Vec `json:"stand,omitzero"`
	// SafeFor is that of [boss.Setup].
	SafeFor content.Ticks `json:"safeFor,omitzero"`
	// Minion tries that unit alone.
	Minion content.ID[content.Unit] `json:"minion,omitzero"`
	// Build is the upgrades that the hero starts with.
	Build    content.ID[content.Build] `json:"build,omitzero"`
	Controls Controls                  `json:"controls,omitzero"`
}

// Controls are the tester's switches, which are also the command that changes them under a run.
type Controls struct {
	Aids boss.Aids `json:"aids,omitzero"`
	// Boxes shows hit boxes and ranges.
	Boxes bool `json:"boxes,omitzero"`
	// NoTrails hides the next seconds, which a paused fight otherwise shows.
	NoTrails bool `json:"noTrails,omitzero"`
	// Bot plays until the author presses a key, and starts again when its run ends.
	Bot mode.Bot `json:"bot,omitzero"`
	// Waiting lets neither side die until the author moves. It does nothing while a bot plays.
	Waiting bool `json:"waiting,omitzero"`
}

// InForce is the aids that a run has under the controls.
func (c Controls) InForce() boss.Aids {
	if c.Waiting && c.Bot.Name == "" {
		c.Aids.Invincible, c.Aids.Endless = true, true
	}
	return c.Aids
}

// Status is the live values of a run of the boss fight.
type Status struct {
	Boss    content.ID[content.Boss] `json:"boss"`
	Outcome boss.Outcome             `json:"outcome"`
	// Clock is the time on the waves' timeline.
	Clock content.Ticks `json:"clock"`
	// Phase is empty until the boss appears. The next three are its own.
	Phase     content.ID[content.Phase] `json:"phase,omitzero"`
	Factor    content.Factor            `json:"factor,omitzero"`
	Health    int64                     `json:"health"`
	MaxHealth int64                     `json:"maxHealth"`
	// Playheads are the skills that the boss, the units and the hero are casting, and the sequence's steps under way.
	Playheads []boss.Playhead `json:"playheads,omitzero"`

	// HeroCell is the cell of the arena that the hero is in.
	HeroCell   image.Point `json:"heroCell"`
	HeroHealth int64       `json:"heroHealth"`
	Enemies    int         `json:"enemies"`
	Shots      int         `json:"shots"`
	// TakenOver reports that the author has taken the controls, from the bot or in a run that was waiting.
	TakenOver bool `json:"takenOver,omitzero"`
}

// Mode implements [mode.Own].
func (Setup) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Controls) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Status) Mode() mode.Name { return Name }

// SetupIn is the boss fight's part of a set-up.
func SetupIn(setup mode.Setup) Setup { return mode.PartOf[Setup](setup) }

// StatusIn is nil unless the live values are those of a boss fight.
func StatusIn(status mode.Payload) *Status { return mode.In[Status](status) }

func replayed(run, tester mode.Setup) mode.Setup {
	shown := SetupIn(tester).Controls
	return mode.Changed(run, func(s *Setup) {
		s.Controls = Controls{Aids: s.Controls.InForce(), Boxes: shown.Boxes, NoTrails: shown.NoTrails}
	})
}

func restore(stored mode.Setup, format int) (mode.Setup, error) {
	setup, err := mode.Restored[Setup](stored, format)
	s := SetupIn(setup)
	if !within(s.Distance, MaxDistance) || !within(s.Controls.Aids.KillRatio, content.One) {
		return setup, mode.ErrRange()
	}
	return setup, err
}

// MaxDistance is the most that a set-up's Distance may be.
const MaxDistance = 10_000 * content.One

func within(n *content.Decimal, most content.Decimal) bool { return n == nil || *n >= 0 && *n <= most }
