package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// report passes notes to the console. Events are explained only for the robot
// being worked on, and each way once in a round, or they would drown everything else.
func (r *run) report(notes []arena.Note) {
	for _, note := range notes {
		entrant := r.game.Match.Entrants[note.Seat]
		if note.Kind == arena.NoteEvent {
			said := note.Message.Error()
			if entrant.Robot == "" || entrant.Robot != arenamode.SetupIn(r.setup).Robot || r.explained[said] {
				continue
			}
			r.explained[said] = true
		}
		robot, cause := locale.Wording("Robot", r.game.Name(note.Seat)), note.Message
		line := wire.Line{Error: note.Alarms()}
		if r.game.HasBlocks(note.Seat) {
			cause = blocks.Reworded(cause)
		} else if line.Error {
			cause = note.In(entrant.File)
		}
		line.Message = locale.M("arena.view.note", robot, locale.Int("Turn", note.Turn), locale.Nested("Cause", cause))
		if note.Disqualifies() {
			line.Message = locale.M("arena.line.disqualified", robot, locale.Nested("Cause", cause))
		}
		if entrant.Robot != "" {
			line.Path, line.SourceLine = content.Root.Join("robots", string(entrant.Robot), "source"), note.Line
		}
		r.host.Log(line)
	}
}

func (r *run) Status() mode.Own {
	if r.choosing {
		return nil
	}
	status := arenamode.Status{Round: r.game.Round + 1, Rounds: r.game.Match.Setup.Rounds, Turn: r.game.Frame.Turn}
	status.Over, status.Sample, status.Goals = r.game.Over(), r.game.Match.HasMoves(), r.game.Frame.Goals
	for seat, score := range r.scores() {
		live := arenamode.Seat{
			Robot: r.game.Match.Entrants[seat].Robot, Name: r.game.Name(seat), Color: r.game.Colors[seat],
			Tank: r.game.Frame.Tanks[seat], Score: score, Error: r.game.Errors[seat], Stale: r.game.Stale[seat],
		}
		if r.game.Frame.Scripts != nil {
			live.Script = r.game.Frame.Scripts[seat]
		}
		if r.stop != nil && r.stop.seat == seat {
			live.Stop = &r.stop.statement
		}
		status.Seats = append(status.Seats, live)
	}
	return status
}

// scores is each seat's in the match so far, with the round that is being fought.
func (r *run) scores() []arena.Score {
	scores := r.game.Result().Scores
	if r.game.Stage == arenamode.Fighting {
		for seat, score := range r.game.Frame.Scores {
			scores[seat] = scores[seat].Plus(score)
		}
	}
	return scores
}
