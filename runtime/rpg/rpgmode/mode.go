// Package rpgmode is the RPG's side of the contract in package mode.
package rpgmode

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// Name is the mode's name.
const Name mode.Name = "rpg"

// Mode describes the RPG.
func Mode() *mode.Mode {
	return &mode.Mode{
		Name:      Name,
		Begin:     begin,
		NewInputs: mode.InputsOf[Input],
		Bots:      []mode.BotName{mode.Novice, mode.Skilled},
		Lab:       lab(),
		Replayed:  func(run, _ mode.Setup) mode.Setup { return run.With(Setup{Setup: SetupIn(run).Setup}) },
		Restore:   mode.Restored[Setup],
	}
}

// Setup is how a run of the RPG starts.
type Setup struct {
	rpg.Setup
	// Bot, unless empty, plays in the author's place.
	Bot mode.BotName `json:"bot,omitzero"`
}

// Command changes a run as a tester may.
type Command struct {
	// Input is one such as [rpg.SetLevel] or [rpg.SetFlag].
	Input *rpg.Input `json:"input,omitzero"`
	// Bot hands the run to a bot or, if it points to no name, back to the author.
	Bot *mode.BotName `json:"bot,omitzero"`
}

// Status is the live values of a run of the RPG.
type Status struct {
	Screen  rpg.Screen  `json:"screen"`
	Outcome rpg.Outcome `json:"outcome"`
	// Map is empty in a test battle.
	Map content.ID[content.Map] `json:"map,omitzero"`
	// At is the hero's cell.
	At image.Point `json:"at"`
	// Difficulty is that of the hero's cell, or of a test battle.
	Difficulty int      `json:"difficulty"`
	Hero       rpg.Hero `json:"hero"`
	// Bag lists the items that the hero carries.
	Bag []rpg.Carried `json:"bag,omitzero"`
	// Flags lists the flags that are on.
	Flags []content.ID[content.Flag] `json:"flags,omitzero"`
	// Event is the path of the step that an event is waiting at, if one is.
	Event content.Path `json:"event,omitzero"`
	// Bot is empty once the author has taken over.
	Bot mode.BotName `json:"bot,omitzero"`
	// Enemy is nil outside a battle.
	Enemy *Enemy `json:"enemy,omitzero"`
}

// Enemy is the monster being fought.
type Enemy struct {
	Monster content.ID[content.Monster] `json:"monster"`
	HP      int                         `json:"hp"`
	MaxHP   int                         `json:"maxHp"`
	Attack  int                         `json:"attack"`
	Defense int                         `json:"defense"`
}

// Mode implements [mode.Own].
func (Setup) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Command) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Status) Mode() mode.Name { return Name }

// SetupIn is the RPG's part of a set-up.
func SetupIn(setup mode.Setup) Setup { return mode.PartOf[Setup](setup) }

// StatusIn is nil unless the live values are those of the RPG.
func StatusIn(status mode.Payload) *Status { return mode.In[Status](status) }

// Playing returns a set-up that plays the RPG from a start, with the same bot.
func Playing(setup mode.Setup, start rpg.Setup) mode.Setup {
	return setup.Playing(Setup{start, SetupIn(setup).Bot})
}
