package wire

import (
	"playbench/runtime/arena"
	"playbench/runtime/content"
)

// Arena is the mode of the robot arena.
const Arena Mode = "arena"

// ArenaSetup is how a run of the robot arena starts. The zero value plays the
// project's first match.
type ArenaSetup struct {
	// Match is the match to play.
	Match content.ID[content.Match] `json:"match,omitzero"`
	// Robot is the robot being worked on, whose events are explained in the
	// console. If the match does not have it, it takes the first seat.
	Robot content.ID[content.Robot] `json:"robot,omitzero"`
	// Exam, if set, is played instead of Match: by Robot, with the exam's own seed.
	Exam content.ID[content.Exam] `json:"exam,omitzero"`
	// Given, if set, is played instead of either, with its own seed. Its robots
	// need not be the project's, and edits do not reach it.
	Given       *arena.Match `json:"given,omitzero"`
	Breakpoints Breakpoints  `json:"breakpoints,omitempty"`
	// Unassisted turns fire assist off where the project has no match to take the rules from.
	Unassisted bool `json:"unassisted,omitzero"`
}

// ExamIn is the exam that the set-up plays, if any. Without its robot a match is played instead.
func (s ArenaSetup) ExamIn(project *content.Project) *content.Exam {
	if s.Given != nil || project.Robots.Find(s.Robot) == nil {
		return nil
	}
	return project.Exams.Find(s.Exam)
}

// MatchIn is the match that the set-up names, or else the project's first, or nil.
func (s ArenaSetup) MatchIn(project *content.Project) *content.Match {
	if match := project.Matches.Find(s.Match); match != nil || len(project.Matches) == 0 {
		return match
	}
	return project.Matches[0]
}

// Breakpoints is the lines, counted from 1, at which each robot pauses the run.
// The pause comes in the turn in which the line calls a command, or any other
// method of the robot but a reading.
type Breakpoints map[content.ID[content.Robot]][]int

// ArenaCommand changes a run of the robot arena.
type ArenaCommand struct {
	// Breakpoints, unless nil, replaces those of the run. To keep them across
	// restarts, put them in the set-up too.
	Breakpoints Breakpoints `json:"breakpoints,omitzero"`
	// SkipRound plays the rest of the round unseen.
	SkipRound bool `json:"skipRound,omitzero"`
	// SkipMatch plays all that is left of the match unseen.
	SkipMatch bool `json:"skipMatch,omitzero"`
}

// ArenaStatus is the live values of a run of the robot arena.
type ArenaStatus struct {
	// Round counts from 1.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	Turn   int `json:"turn"`
	// Over is set when the whole match is decided.
	Over  bool        `json:"over,omitzero"`
	Seats []ArenaSeat `json:"seats"`
	// Sample is set in a replay's sample rounds, which earn no mark.
	Sample bool `json:"sample,omitzero"`
}

// ArenaSeat is the live values of one robot.
type ArenaSeat struct {
	// Robot is empty for a robot that is not the project's.
	Robot content.ID[content.Robot] `json:"robot,omitzero"`
	Name  content.Text              `json:"name"`
	Color content.Color             `json:"color"`
	Tank  arena.Readings            `json:"tank"`
	// Script is the line that it waits on, its running handler and its fields.
	Script arena.ScriptState `json:"script"`
	// Score covers the match so far.
	Score arena.Score `json:"score"`
	// Error is its latest uncaught error, or why it is disqualified.
	Error *arena.Note `json:"error,omitzero"`
	// Stale is set while its code in the project does not parse, and the last
	// code that did fights on. Lines then refer to that code.
	Stale bool `json:"stale,omitzero"`
}
