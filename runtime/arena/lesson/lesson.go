// Package lesson checks a robot against the goals of a task.
package lesson

import (
	"context"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// MatchOf is a task of goals as a robot plays it, with a round for each try. The robot need not be the project's.
func MatchOf(project *content.Project, task *content.Task, robot *content.Robot, language locale.Language) (arena.Match, error) {
	seated := &content.Match{Seats: task.Seats(robot.ID), Win: content.WinScore, Rounds: task.Tries, Rules: task.Rules}
	match := arena.Match{Setup: arena.SetupOf(seated, int64(task.Seed))}
	match.Entrants = []arena.Entrant{arena.EntrantOf(robot, language)}
	match.Setup.Rules.Turns = task.Seconds * arena.TurnsPerSecond
	match.Setup.Lesson = &arena.Lesson{Goals: task.Goals}
	if slices.ContainsFunc(task.Goals, func(g content.Goal) bool { return g.Kind == content.GoalBlocks }) {
		match.Setup.Lesson.Blocks = CountBlocks(robot)
	}
	for _, seat := range task.Opponents {
		opponent := project.Robots.Find(seat.Robot)
		if opponent == nil {
			return arena.Match{}, locale.M("arena.setup.no-robot", locale.String("ID", string(seat.Robot)))
		}
		match.Entrants = append(match.Entrants, arena.EntrantOf(opponent, language))
	}
	return match, match.Setup.Check(len(match.Entrants))
}

// CountBlocks counts those under a hat. A script counts as the blocks that it would become.
func CountBlocks(robot *content.Robot) (count int) {
	program, _, err := fromscript.Read(string(robot.Source))
	if robot.Blocks != nil {
		program = &robot.Blocks.Program
	} else if err != nil {
		return arena.NoBlocks
	}
	for _, stack := range program.Stacks {
		if len(stack.Blocks) == 0 {
			continue
		}
		if first := blocks.Find(stack.Blocks[0].Op); first != nil && first.Shape == blocks.Hat {
			count += len(stack.All()) - 1
		}
	}
	return count
}

// Verdict is how a robot did in every try of a task.
type Verdict struct {
	Tries int `json:"tries"`
	// Met is, for each goal, in how many tries it was met.
	Met []int `json:"met"`
	// Missed is the tries, counted from 0, in which some goal was not.
	Missed []int `json:"missed,omitempty"`
	// Share is from 0 to 1: the goals met, of all in all tries. Keeping to a limit counts only
	// in a try in which all else was achieved, so that a robot earns nothing by standing still.
	Share float64 `json:"share"`
	// Trouble is why the robot was disqualified, or else its first mistake, or nil.
	Trouble *arena.Note `json:"trouble,omitzero"`
}

// Passed reports that every goal was met in every try.
func (v Verdict) Passed() bool { return v.Share == 1 }

// Check plays a match that [MatchOf] made. It fails if an opponent is disqualified, which is no fault of the student's.
func Check(ctx context.Context, w *worker.Worker, match arena.Match) (Verdict, error) {
	goals, tries := match.Setup.Lesson.Goals, match.Setup.Rounds
	verdict, earned := Verdict{Tries: tries, Met: make([]int, len(goals))}, 0
	for try := range tries {
		outcome, err := w.Play(ctx, worker.Job{Match: match, Round: try, Quiet: true}, nil)
		switch fault := outcome.Fault; {
		case err != nil:
			return Verdict{}, err
		case fault != nil && fault.Seat > 0:
			return Verdict{}, locale.M("arena.grade.opponent", locale.Nested("Cause", fault.In(match.Entrants[fault.Seat].File)))
		case fault != nil:
			return Verdict{Tries: tries, Met: make([]int, len(goals)), Missed: []int{try}, Trouble: fault}, nil
		}
		for _, note := range outcome.Notes {
			if verdict.Trouble == nil && note.Seat == 0 && note.Alarms() {
				verdict.Trouble = &note
			}
		}
		counted := verdict.add(goals, outcome.Result.Goals)
		if earned += counted; counted < len(goals) {
			verdict.Missed = append(verdict.Missed, try)
		}
	}
	verdict.Share = float64(earned) / float64(max(1, tries*len(goals)))
	return verdict, nil
}

// add takes in one try, and returns how many of its goals count.
func (v *Verdict) add(goals []content.Goal, states []arena.GoalState) int {
	achieved, kept, complete := 0, 0, true
	for i, state := range states {
		switch limit := goals[i].Kind.IsLimit(); {
		case !state.Met:
			complete = complete && limit
			continue
		case limit:
			kept++
		default:
			achieved++
		}
		v.Met[i]++
	}
	if complete {
		return achieved + kept
	}
	return achieved
}
