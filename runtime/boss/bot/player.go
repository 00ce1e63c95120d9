// Package bot plays the boss mode. A bot gives only a player's inputs, and
// knows only the scenes that a player was shown, some time after they were shown.
package bot

import (
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Name is a bot's level of play.
type Name string

// The bots.
const (
	// Idle gives no input and holds its punch.
	Idle Name = "idle"
	// Novice reacts to what it saw.
	Novice Name = "novice"
	// Skilled also allows for its own lateness, and expects an attack whose rhythm it has seen.
	Skilled Name = "skilled"
)

// Names lists the bots from worst to best.
func Names() []Name { return []Name{Idle, Novice, Skilled} }

// Label is the bot's name in the catalogue.
func (n Name) Label() locale.ID { return locale.ID("boss.bot." + n) }

// MaxReaction is the latest that a bot can see.
const MaxReaction = 2 * content.Second

// Player chooses a bot. The zero value is none.
type Player struct {
	Name Name `json:"name,omitzero"`
	// Reaction is how late it sees. Nil is its usual: 0.25 s if skilled, else 0.5 s.
	Reaction *content.Ticks `json:"reaction,omitzero"`
}

// Lateness is the reaction time that applies.
func (p Player) Lateness() content.Ticks {
	switch {
	case p.Reaction != nil:
		return min(max(*p.Reaction, 0), MaxReaction)
	case p.Name == Skilled:
		return content.Second / 4
	default:
		return content.Second / 2
	}
}
