// Package mode is the contract between a kind of game and all that plays it: replays,
// the balance lab, the player, the editor's play panel and the commands.
//
// A mode is a package that returns a [Mode], and a line in the list of each program.
// It owes four things:
//
//   - A run is content, a [Setup] and inputs. Begin makes a [Game] from the first two, and
//     the same inputs then always give the same states, on any goroutine and in any process.
//   - Its input is a type of its own, which [InputsOf] logs and stores.
//   - Its set-up, commands and live values are types of its own too. They travel in a
//     [Payload], which nothing but the mode's own code opens.
//   - Its [Lab] says which numbers can be tuned, and notes how one run of a bot went.
//
// With that it plays, rewinds, takes edits, is saved as a replay or a named start, and is
// swept and tuned. A view in the player, a part of the play panel and flags on the command
// line attach to it in those programs' lists. Its words in the catalogue end with its name.
//
// Whatever not every mode has is a field that may be left zero, or an interface that its
// Game may implement, as [Aided] and [Scripted] are. Extend the contract in the same way.
package mode

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Name is what files, flags and the catalogue call a mode.
type Name string

// Label is the mode's name as an author reads it.
func (n Name) Label() locale.Message { return locale.M(locale.ID("play.mode." + n)) }

// Mode describes a kind of game. Its functions are safe for concurrent use.
type Mode struct {
	Name Name
	// Begin starts a game, or returns a locale.Message that says why it cannot be played.
	// Every number of the project is within its range. The set-up's Start is not its concern.
	Begin func(project *content.Project, setup Setup) (Game, error)
	// NewInputs returns an empty log. It is [InputsOf] for the mode's input.
	NewInputs func() Inputs
	// Bots lists those that a game's Pilot knows.
	Bots []BotName
	Lab  Lab

	// Replayed, if set, returns a run's set-up for playing it from its log: without a bot or anything
	// private, and with the tester's choice of what only changes how it is shown.
	Replayed func(run, tester Setup) Setup
	// Restore, if set, checks a set-up from a file whose project has a format, and brings it up to date.
	Restore func(stored Setup, format int) (Setup, error)
	// Aids is set if its games are [Aided]. It returns those that a set-up asks for.
	Aids func(setup Setup) Value
	// Scripts is set if its games are [Scripted].
	Scripts *Scripts
}

// List is the modes of a program, in the order in which it offers them.
type List []*Mode

// Find returns the mode of a name, or says that there is none.
func (l List) Find(name Name) (*Mode, error) {
	i := slices.IndexFunc(l, func(m *Mode) bool { return m.Name == name })
	if i < 0 {
		return nil, locale.M("play.unknownMode", locale.String("Mode", string(name)))
	}
	return l[i], nil
}

// Names lists the modes' names.
func (l List) Names() []Name {
	names := make([]Name, len(l))
	for i, m := range l {
		names[i] = m.Name
	}
	return names
}

// Owner is the mode that the content at a path belongs to, or nil.
func (l List) Owner(path content.Path) *Mode {
	for _, m := range l {
		if slices.Contains(m.Lab.Content, path.Head(1)) {
			return m
		}
	}
	return nil
}
