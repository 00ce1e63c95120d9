package wire

import (
	"image"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
)

// Boss is the mode of the boss fight.
const Boss Mode = "boss"

// BossSetup is how a run of the boss fight starts.
type BossSetup struct {
	// Boss is the project's first if it is empty.
	Boss content.ID[content.Boss] `json:"boss,omitzero"`
	// Phase starts the fight at once, in that phase.
	Phase content.ID[content.Phase] `json:"phase,omitzero"`
	// At starts at that time of the waves.
	At content.Ticks `json:"at,omitzero"`
	// Distance is that of [boss.Setup].
	Distance *content.Decimal `json:"distance,omitzero"`
	// Minion tries that unit alone.
	Minion content.ID[content.Unit] `json:"minion,omitzero"`
	// Build is the upgrades that the hero starts with.
	Build    content.ID[content.Build] `json:"build,omitzero"`
	Controls BossControls              `json:"controls,omitzero"`
}

// BossControls are the tester's switches, which also change under a run.
type BossControls struct {
	Aids boss.Aids `json:"aids,omitzero"`
	// Boxes shows hit boxes and ranges.
	Boxes bool `json:"boxes,omitzero"`
	// Bot plays until the author presses a key, and starts again when its run ends.
	Bot bot.Player `json:"bot,omitzero"`
}

// BossCommand replaces the controls of a run of the boss fight.
type BossCommand = BossControls

// BossStatus is the live values of a run of the boss fight.
type BossStatus struct {
	Boss    content.ID[content.Boss] `json:"boss"`
	Outcome boss.Outcome             `json:"outcome"`
	// Clock is the time on the waves' timeline.
	Clock content.Ticks `json:"clock"`
	// Phase is empty until the boss appears. The next three are its own.
	Phase     content.ID[content.Phase] `json:"phase,omitzero"`
	Factor    content.Factor            `json:"factor,omitzero"`
	Health    int64                     `json:"health"`
	MaxHealth int64                     `json:"maxHealth"`
	// Playheads are the skills that the boss, the units and the hero are casting.
	Playheads []boss.Playhead `json:"playheads,omitzero"`

	// HeroCell is the cell of the arena that the hero is in.
	HeroCell   image.Point `json:"heroCell"`
	HeroHealth int64       `json:"heroHealth"`
	Enemies    int         `json:"enemies"`
	Shots      int         `json:"shots"`
	// TakenOver reports that the author has taken the controls from the bot.
	TakenOver bool `json:"takenOver,omitzero"`
}
