package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// report passes notes to the console. Events are explained only for the robot
// being worked on, or they would drown everything else.
func (r *run) report(notes []arena.Note) {
	for _, note := range notes {
		entrant := r.game.Match.Entrants[note.Seat]
		if note.Kind == arena.NoteEvent && (entrant.Robot == "" || entrant.Robot != r.setup.Arena.Robot) {
			continue
		}
		robot, cause := locale.Wording("Robot", r.game.Name(note.Seat)), note.Message
		line := wire.Line{Error: note.Alarms()}
		if line.Error {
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

func (r *run) Status() wire.Status {
	if r.choosing {
		return wire.Status{}
	}
	status := &wire.ArenaStatus{Round: r.game.Round + 1, Rounds: r.game.Match.Setup.Rounds, Turn: r.game.Frame.Turn, Over: r.game.Stage == replay.MatchOver}
	status.Sample = r.game.Match.HasMoves()
	for seat, score := range r.game.Result().Scores {
		live := wire.ArenaSeat{
			Robot: r.game.Match.Entrants[seat].Robot, Name: r.game.Name(seat), Color: r.game.Colors[seat],
			Tank: r.game.Frame.Tanks[seat], Score: score, Error: r.game.Errors[seat], Stale: r.game.Stale[seat],
		}
		if r.game.Frame.Scripts != nil {
			live.Script = r.game.Frame.Scripts[seat]
		}
		if r.game.Stage == replay.Fighting {
			live.Score = score.Plus(r.game.Frame.Scores[seat])
		}
		status.Seats = append(status.Seats, live)
	}
	return wire.Status{Arena: status}
}
