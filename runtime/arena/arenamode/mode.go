// Package arenamode is the robot arena's side of the contract in package mode.
package arenamode

import (
	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Name is the mode's name.
const Name mode.Name = "arena"

// Mode describes the robot arena.
func Mode() *mode.Mode {
	return &mode.Mode{
		Name:      Name,
		Begin:     begin,
		NewInputs: mode.InputsOf[struct{}],
		Lab:       lab(),
		Replayed:  replayed,
		Restore:   restore,
		Scripts: &mode.Scripts{
			Debugged:     debugged,
			Recoded:      recoded,
			BeginAt:      beginAt,
			ServeIfChild: worker.ServeIfChild,
			NewCheck:     func() mode.Check { return new(worker.Auditor).Problems },
		},
	}
}

// Setup is how a run of the robot arena starts. The zero value plays the
// project's first match.
type Setup struct {
	// Match is the match to play.
	Match content.ID[content.Match] `json:"match,omitzero"`
	// Robot is the robot being worked on, whose events are explained in the
	// console. If the match does not have it, it takes the first seat.
	Robot content.ID[content.Robot] `json:"robot,omitzero"`
	// Exam, if set, is played instead of Match: by Robot, with the exam's own seed.
	Exam content.ID[content.Exam] `json:"exam,omitzero"`
	// Task, if set, is played instead of either: by Robot, or else by the task's starter.
	Task content.ID[content.Task] `json:"task,omitzero"`
	// Given, if set, is played instead of them all, with its own seed. Its robots
	// need not be the project's, and edits do not reach it.
	Given *arena.Match `json:"given,omitzero"`
	// Final, while Given is set too, is a tournament to show to a class in its place.
	Final       *Final      `json:"final,omitzero"`
	Breakpoints Breakpoints `json:"breakpoints,omitempty"`
	// Unassisted turns fire assist and browser scripts off, as format 1 had them, where there is no match to take the rules from.
	Unassisted bool `json:"unassisted,omitzero"`
}

// ExamIn is the exam that the set-up plays, if any. Without its robot a match is played instead.
func (s Setup) ExamIn(project *content.Project) *content.Exam {
	if s.Given != nil || s.TaskIn(project) != nil || project.Robots.Find(s.Robot) == nil {
		return nil
	}
	return project.Exams.Find(s.Exam)
}

// MatchIn is the match that the set-up names, or else the project's first, or nil.
func (s Setup) MatchIn(project *content.Project) *content.Match {
	if match := project.Matches.Find(s.Match); match != nil || len(project.Matches) == 0 {
		return match
	}
	return project.Matches[0]
}

// Breakpoints is the lines, counted from 1, at which each robot pauses the run.
// The pause comes before each statement that begins on the line.
type Breakpoints map[content.ID[content.Robot]][]int

// Command changes a run of the robot arena.
type Command struct {
	// Breakpoints, unless nil, replaces those of the run. To keep them across
	// restarts, put them in the set-up too.
	Breakpoints Breakpoints `json:"breakpoints,omitzero"`
	// SkipRound plays the rest of the round unseen.
	SkipRound bool `json:"skipRound,omitzero"`
	// SkipMatch plays all that is left of the match unseen.
	SkipMatch bool `json:"skipMatch,omitzero"`
	// SkipTo, unless 0, plays unseen up to the beginning of a later round, counted from 0.
	SkipTo int `json:"skipTo,omitzero"`
	// StepRobot, if set, pauses the run before the next statement of that robot.
	StepRobot content.ID[content.Robot] `json:"stepRobot,omitzero"`
}

// Status is the live values of a run of the robot arena.
type Status struct {
	// Round counts from 1.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	Turn   int `json:"turn"`
	// Over is set when the whole match is decided.
	Over  bool   `json:"over,omitzero"`
	Seats []Seat `json:"seats"`
	// Sample is set in a replay's sample rounds, which earn no mark.
	Sample bool `json:"sample,omitzero"`
	// Goals is how those of a task stand in this round.
	Goals []arena.GoalState `json:"goals,omitempty"`
	// Shown is how many of a final's results the class has seen.
	Shown int `json:"shown,omitzero"`
}

// Seat is the live values of one robot.
type Seat struct {
	// Robot is empty for a robot that is not the project's.
	Robot content.ID[content.Robot] `json:"robot,omitzero"`
	Name  content.Text              `json:"name"`
	Color content.Color             `json:"color"`
	Tank  arena.Readings            `json:"tank"`
	// Script is the line that it waits on, its running handler and its fields.
	Script arena.ScriptState `json:"script"`
	// Stop is the statement before which the debugger stands, or nil.
	Stop *arena.Statement `json:"stop,omitzero"`
	// Score covers the match so far.
	Score arena.Score `json:"score"`
	// Error is its latest uncaught error, or why it is disqualified.
	Error *arena.Note `json:"error,omitzero"`
	// Stale is set while its code in the project does not parse, and the last
	// code that did fights on. Lines then refer to that code.
	Stale bool `json:"stale,omitzero"`
}

// Mode implements [mode.Own].
func (Setup) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Command) Mode() mode.Name { return Name }

// Mode implements [mode.Own].
func (Status) Mode() mode.Name { return Name }

// SetupIn is the arena's part of a set-up.
func SetupIn(setup mode.Setup) Setup { return mode.PartOf[Setup](setup) }

// StatusIn is nil unless the live values are those of the arena.
func StatusIn(status mode.Payload) *Status { return mode.In[Status](status) }

func replayed(run, tester mode.Setup) mode.Setup {
	s, debugging := SetupIn(withEntrants(run, forgetFolder)), SetupIn(tester)
	s.Breakpoints, s.Final = debugging.Breakpoints, nil
	if s.Given != nil {
		s.Robot = debugging.Robot
	}
	if run.Start != "" {
		s.Given = nil // It is left over from an earlier run, and may be an exam.
	}
	return run.With(s)
}

func restore(stored mode.Setup, format int) (mode.Setup, error) {
	setup, err := mode.Restored[Setup](stored, format)
	if format < 2 {
		setup = mode.Changed(setup, func(s *Setup) { s.Unassisted = true })
	}
	return setup, err
}
