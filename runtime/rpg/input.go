package rpg

import (
	"image"
	"slices"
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
	Sell   Action = "sell"
	Flee   Action = "flee"
	Guard  Action = "guard"
	// Wait lets characters walk while the hero stands still.
	Wait Action = "wait"
	// Swap has two heroes change places in the party.
	Swap Action = "swap"
	// Next goes on from a scene, or from words that ask no question.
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
	// Target is the hero or the monster that an attack, an item, Swap or SetHP is for, from 1. It may be left out.
	Target int `json:"target,omitzero"`
	// By is the hero, from 1, who uses an attack on the map or who swaps.
	By int `json:"by,omitzero"`
	// Item is what Use, Buy, Sell and SetCount act on.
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

// ParseWord reads a word of the command line: up, down, left, right, wait, leave, flee, guard, next, answer:N,
// use:ID, buy:ID, sell:ID, swap:N or else an attack's id. Any may end in @N, for its target. In a battle,
// an attack that is named like another word is the attack.
func (g *Game) ParseWord(word string) Input {
	word, target, aimed := strings.Cut(word, "@")
	in := Input{Action: Attack, Attack: content.ID[content.Attack](word)}
	verb, object, hasObject := strings.Cut(word, ":")
	switch action := Action(strings.ToLower(verb)); {
	case g.state.screen == BattleScreen && g.project.Attacks.Find(in.Attack) != nil:
	case hasObject && (action == Use || action == Buy || action == Sell):
		in = Input{Action: action, Item: content.ID[content.Item](object)}
	case hasObject && action == Answer:
		in = Input{Action: action, Number: ordinal(object)}
	case hasObject && action == Swap:
		in = Input{Action: action, By: ordinal(object)}
	case !hasObject && slices.Contains([]Action{Up, Down, Left, Right, Wait, Leave, Flee, Guard, Next}, action):
		in = Input{Action: action}
	default:
		in.By = g.firstToKnow(in.Attack)
	}
	if aimed {
		in.Target = ordinal(target)
	}
	return in
}

// ordinal reads a number from 1. Anything else gives one that no list has.
func ordinal(word string) int {
	if number, err := strconv.Atoi(word); err == nil && number > 0 {
		return number
	}
	return -1
}

// firstToKnow is the number of the first hero who knows an attack, or 0.
func (g *Game) firstToKnow(id content.ID[content.Attack]) int {
	a := g.project.Attacks.Find(id)
	return 1 + slices.IndexFunc(g.Party(), func(h Hero) bool { return a != nil && h.Knows(a) })
}
