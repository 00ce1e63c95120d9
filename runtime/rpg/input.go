package rpg

import (
	"image"
	"strconv"
	"strings"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

// Action is the kind of an input.
type Action string

// What a player can do.
const (
	Up     Action = "up"
	Down   Action = "down"
	Left   Action = "left"
	Right  Action = "right"
	Attack Action = "attack"
	Use    Action = "use"
	Buy    Action = "buy"
	Leave  Action = "leave"
	Flee   Action = "flee"
	// Next goes on from words that ask no question.
	Next   Action = "next"
	Answer Action = "answer"
	// Tick plays one tick of a boss action fight.
	Tick Action = "tick"
)

// What an author can do to a run in progress. None costs a turn.
const (
	SetHP    Action = "set-hp"
	SetLevel Action = "set-level"
	SetGold  Action = "set-gold"
	SetCount Action = "set-count"
	SetFlag  Action = "set-flag"
)

// Moves lists the four actions that move the hero.
func Moves() [4]Action { return [4]Action{Up, Down, Left, Right} }

// Offset is the way that a move goes, and zero for any other action.
func (a Action) Offset() image.Point {
	for i, move := range Moves() {
		if a == move {
			return moveOffsets()[i]
		}
	}
	return image.Point{}
}

// moveOffsets is in the order of [Moves].
func moveOffsets() [4]image.Point { return [4]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} }

// Input is one step of a run.
type Input struct {
	Action Action                     `json:"action"`
	Attack content.ID[content.Attack] `json:"attack,omitzero"`
	// Item is what Use, Buy and SetCount act on.
	Item content.ID[content.Item] `json:"item,omitzero"`
	// Flag is what SetFlag turns on, or with a Number of 0 off.
	Flag content.ID[content.Flag] `json:"flag,omitzero"`
	// Number is the value that SetHP, SetLevel, SetGold or SetCount sets. For Buy it
	// tells apart, from 0, the offers of a shop that lists an item twice. For
	// Answer it is the place in the choice's list, from 1.
	Number int `json:"number,omitzero"`
	// Fight is what the player does in a Tick.
	Fight boss.Input `json:"fight,omitzero"`
}

// ParseWord reads a word of the command line: up, down, left, right, leave, flee,
// next, answer:N, use:ID, buy:ID or else an attack's id. In a battle, an attack that is named
// like a move is the attack.
func (g *Game) ParseWord(word string) Input {
	attack := Input{Action: Attack, Attack: content.ID[content.Attack](word)}
	if g.state.screen == BattleScreen && g.project.Attacks.Find(attack.Attack) != nil {
		return attack
	}
	verb, item, hasItem := strings.Cut(word, ":")
	switch action := Action(strings.ToLower(verb)); {
	case hasItem && (action == Use || action == Buy):
		return Input{Action: action, Item: content.ID[content.Item](item)}
	case hasItem && action == Answer:
		number, _ := strconv.Atoi(item) // No answer has the number 0.
		return Input{Action: action, Number: number}
	case !hasItem && (action == Leave || action == Flee || action == Next || action.Offset() != image.Point{}):
		return Input{Action: action}
	default:
		return attack
	}
}
