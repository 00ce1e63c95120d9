package wire

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

// RPG is the mode of the RPG.
const RPG Mode = "rpg"

// RPGSetup is how a run of the RPG starts.
type RPGSetup = rpg.Setup

// RPGCommand changes a run of the RPG: it is an input such as [rpg.SetLevel] or [rpg.SetFlag].
type RPGCommand = rpg.Input

// RPGBot names a bot of the RPG.
type RPGBot = rpg.BotName

// RPGStatus is the live values of a run of the RPG.
type RPGStatus struct {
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
	Bot RPGBot `json:"bot,omitzero"`
	// Enemy is nil outside a battle.
	Enemy *RPGEnemy `json:"enemy,omitzero"`
}

// RPGEnemy is the monster being fought.
type RPGEnemy struct {
	Monster content.ID[content.Monster] `json:"monster"`
	HP      int                         `json:"hp"`
	MaxHP   int                         `json:"maxHp"`
	Attack  int                         `json:"attack"`
	Defense int                         `json:"defense"`
}
