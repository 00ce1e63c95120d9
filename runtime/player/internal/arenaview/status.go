package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// name is what a seat is called, in each language that the project has it in.
func (r *run) name(seat int) locale.Text {
	entrant := r.match.Entrants[seat]
	if robot := r.project.Robots.Find(entrant.Robot); robot != nil {
		return robot.Name
	}
	return locale.Plain(entrant.Name)
}

// report passes notes to the console. Events are explained only for the robot
// being worked on, or they would drown everything else.
func (r *run) report(notes []arena.Note) {
	for _, note := range notes {
		entrant := r.match.Entrants[note.Seat]
		if note.Kind == arena.NoteEvent && (entrant.Robot == "" || entrant.Robot != r.setup.Arena.Robot) {
			continue
		}
		robot, cause := locale.Wording("Robot", r.name(note.Seat)), note.Message
		line := wire.Line{Error: note.Kind == arena.NoteError || note.Disqualifies()}
		if line.Error {
			r.errors[note.Seat], cause = &note, note.In(entrant.File)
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

// standing is the match as far as its finished rounds.
func (r *run) standing() arena.Result {
	return arena.Decide(r.match.Setup.Win, r.match.Entrants, r.rounds)
}

func (r *run) Status() wire.Status {
	if r.stage == choosing {
		return wire.Status{}
	}
	status := &wire.ArenaStatus{Round: r.round + 1, Rounds: r.match.Setup.Rounds, Turn: r.frame.Turn, Over: r.stage == matchOver}
	for seat, score := range r.standing().Scores {
		live := wire.ArenaSeat{
			Robot: r.match.Entrants[seat].Robot, Name: r.name(seat), Color: r.colors[seat],
			Tank: r.frame.Tanks[seat], Score: score, Error: r.errors[seat], Stale: r.stale[seat],
		}
		if r.frame.Scripts != nil {
			live.Script = r.frame.Scripts[seat]
		}
		if r.stage == fighting {
			live.Score = score.Plus(r.frame.Scores[seat])
		}
		status.Seats = append(status.Seats, live)
	}
	return wire.Status{Arena: status}
}
