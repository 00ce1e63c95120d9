package script_test

import (
	"fmt"
	"slices"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
	"playbench/runtime/content"
)

const sitter = `prototype.onIdle = function () {};`

func at(x, y, heading float64) *arena.Start {
	return &arena.Start{Point: arena.Point{X: x, Y: y}, Heading: heading}
}

// duel has the given starts, or else one robot in the middle and one in a corner.
func duel(starts ...*arena.Start) arena.Setup {
	if starts == nil {
		starts = []*arena.Start{at(400, 300, 0), at(750, 550, 0)}
	}
	return arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 1, Seed: 1, Starts: starts}
}

// once is a script, on one line, whose onIdle runs a body the first time only.
func once(body string) string {
	return "var ran = false; prototype.onIdle = function () { if (ran) return; ran = true; " + body + " };"
}

// fight is a round that has been played, with a frame for each turn from 0.
type fight struct {
	frames []arena.Frame
	fault  *arena.Note
	result arena.Result
}

func play(t *testing.T, setup arena.Setup, turns int, sources ...string) fight {
	t.Helper()
	return playWith(t, script.Options{Debug: true}, setup, turns, sources...)
}

func playWith(t *testing.T, options script.Options, setup arena.Setup, turns int, sources ...string) fight {
	t.Helper()
	entrants := make([]arena.Entrant, len(sources))
	for seat, source := range sources {
		entrants[seat].Source = source
	}
	round := script.NewRound(setup, 0, entrants, options)
	defer round.Close()
	round.Begin()
	frames := []arena.Frame{round.Frame()}
	for len(frames) <= turns && !round.Over() {
		round.Step()
		frames = append(frames, round.Frame())
	}
	return fight{frames, round.Fault, round.Result()}
}

func (f fight) notes(kind arena.NoteKind, seat int) []arena.Note {
	var notes []arena.Note
	for _, frame := range f.frames {
		for _, note := range frame.Notes {
			if note.Kind == kind && note.Seat == seat {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// said is the first robot's notes of a kind, each as "turn text".
func (f fight) said(kind arena.NoteKind) []string {
	var lines []string
	for _, note := range f.notes(kind, 0) {
		lines = append(lines, fmt.Sprint(note.Turn, " ", note.Message.Error()))
	}
	return lines
}

func (f fight) wantPrinted(t *testing.T, want ...string) {
	t.Helper()
	if got := f.said(arena.NoteOutput); !slices.Equal(got, want) {
		t.Errorf("printed %q, want %q (errors: %q)", got, want, f.said(arena.NoteError))
	}
}

func (f fight) wantExplained(t *testing.T, want string) {
	t.Helper()
	if got := f.said(arena.NoteEvent); !slices.Contains(got, want) {
		t.Errorf("explained %q, want %q among them", got, want)
	}
}

func (f fight) tank(turn int) arena.Readings { return f.frames[turn].Tanks[0] }
