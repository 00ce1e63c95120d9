package arena

import (
	"strconv"

	"playbench/runtime/locale"
)

// NoteKind says what a Note is about.
type NoteKind string

// The kinds of note.
const (
	NoteOutput       NoteKind = "output"       // what debug printed
	NoteEvent        NoteKind = "event"        // a handler ran, interrupted another or was dropped
	NoteWarning      NoteKind = "warning"      // output was cut short, or the script has no handler
	NoteError        NoteKind = "error"        // an uncaught error
	NoteDisqualified NoteKind = "disqualified" // the robot is out of the match
)

// Note is one line about a robot's script.
type Note struct {
	Kind NoteKind `json:"kind"`
	Seat int      `json:"seat"`
	// Round counts from 0.
	Round int `json:"round"`
	Turn  int `json:"turn"`
	// Line counts from 1, and is 0 if the note belongs to no line.
	Line    int            `json:"line,omitzero"`
	Message locale.Message `json:"message"`
}

// In words the note with its place, as "tank.js:12: cause".
func (n *Note) In(file string) locale.Message {
	if n.Line > 0 {
		file += ":" + strconv.Itoa(n.Line)
	}
	return locale.At(file, n.Message)
}

// Disqualifies reports whether there is a note and it puts its robot out of the match.
func (n *Note) Disqualifies() bool { return n != nil && n.Kind == NoteDisqualified }

// Alarms reports whether the note is of a mistake in the code. A warning before
// the first turn is: it tells of a handler that will never run.
func (n *Note) Alarms() bool {
	return n.Kind == NoteError || n.Disqualifies() || n.Kind == NoteWarning && n.Turn == 0
}

// Explain words the note with its place, or returns "" if there is no note.
func (n *Note) Explain(file string, tr *locale.Translator) string {
	if n == nil {
		return ""
	}
	return tr.Message(n.In(file))
}
