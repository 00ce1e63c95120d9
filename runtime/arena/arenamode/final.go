package arenamode

import "playbench/runtime/arena/contest"

// Final is a tournament that has been played, to be shown to a class one match at a time.
type Final struct {
	Record *contest.Record `json:"record"`
	// Shown is how many of its results the class has seen.
	Shown int `json:"shown,omitzero"`
}

// Setup is the one that shows the final.
func (f Final) Setup() Setup {
	return Setup{Given: new(f.Record.Match(f.Record.Fixtures[0], 0)), Final: &f}
}

// Projects reports whether the set-up shows a final.
func (s Setup) Projects() bool { return s.Given != nil && s.Final != nil }
