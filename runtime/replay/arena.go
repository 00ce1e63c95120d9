package replay

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Stage is how far a round of the arena has come.
type Stage uint8

// The stages.
const (
	Fighting Stage = iota
	RoundOver
	// Interrupted follows a disqualification. The match then starts again without that robot.
	Interrupted
	MatchOver
)

// Arena is the Game of the robot arena. A step is a turn, the end of a round or
// the beginning of the next.
//
// A waiting script cannot be copied, so a clone is only a bookmark: its first
// step has a worker process play the round again up to there. Nothing that the
// fields refer to is ever changed in place.
type Arena struct {
	Match  *arena.Match
	Colors []content.Color
	// Stale marks the seats that fight with their last code that parsed.
	Stale []bool
	// Errors is each seat's latest error, or why it is disqualified.
	Errors []*arena.Note
	// Rounds is the results of those that are finished, and Round counts from 0.
	Rounds []arena.Result
	Round  int
	Stage  Stage
	Frame  arena.Frame
	// Begun is set once the scripts have run up to their first commands.
	Begun bool
	// Notes is what the scripts had to say in the last step.
	Notes []arena.Note
	// Failure is why the match cannot go on, if that is no robot's fault.
	Failure error

	project *content.Project
	setup   wire.Setup
	steps   int
	// openings is the number of steps played before each round.
	openings []int
	crew     *crew
}

func beginArena(project *content.Project, setup wire.Setup) (Game, error) {
	match, err := lineUp(project, setup)
	if err != nil {
		return nil, err
	}
	g := &Arena{project: project, setup: setup, Stale: make([]bool, len(match.Entrants)), crew: &crew{}}
	g.begin(match, 0)
	return g, nil
}

// begin plays a match from one of its rounds, and keeps the results before it.
func (g *Arena) begin(match arena.Match, round int) {
	g.Match, g.Colors, g.Rounds = &match, arena.Colors(match.Entrants), g.Rounds[:round]
	g.Errors, g.Failure = make([]*arena.Note, len(match.Entrants)), nil
	g.beginRound()
}

func (g *Arena) beginRound() {
	g.Round, g.Stage, g.Begun, g.Notes = len(g.Rounds), Fighting, false, nil
	g.Frame = g.Match.Opening(g.Round)
	g.openings = append(slices.Clip(g.openings[:g.Round]), g.steps)
}

// Limit sets what the scripts of this game and its clones may use.
func (g *Arena) Limit(limits worker.Limits) { g.crew.limits = limits }

// Ready waits a while for the scripts, and reports that Step will not have to.
func (g *Arena) Ready(patience time.Duration) bool {
	return g.Stage != Fighting || g.feed().await(time.After(patience))
}

func (g *Arena) feed() *feed {
	next := place{match: g.Match, round: g.Round}
	if g.Begun {
		next.turn = g.Frame.Turn + 1
	}
	return g.crew.feedAt(next)
}

// Step goes on by one step, and waits for the scripts if it must.
func (g *Arena) Step(Input) error {
	if g.steps++; g.Stage != Fighting {
		g.beginRound()
		return nil
	}
	f := g.feed()
	if frame, more := f.take(); more {
		g.Frame, g.Begun, g.Notes = frame, true, frame.Notes
	} else {
		g.endRound(f.outcome, f.err)
	}
	for _, note := range g.Notes {
		if note.Alarms() {
			g.Errors = slices.Clone(g.Errors)
			g.Errors[note.Seat] = &note
		}
	}
	return nil
}

func (g *Arena) endRound(outcome worker.Outcome, err error) {
	g.Stage, g.Notes = RoundOver, outcome.Notes
	switch {
	case err != nil:
		g.Stage, g.Failure = MatchOver, err
	case outcome.Fault != nil:
		g.Notes = append(g.Notes, *outcome.Fault)
		g.Match, g.Rounds, g.Stage = new(g.Match.Without(*outcome.Fault)), nil, Interrupted
		// Recorded moves are no answer to a match without that robot.
		if g.contenders() < content.MinRobots || g.Match.HasMoves() {
			g.Stage = MatchOver
		}
	default:
		if g.Rounds = append(slices.Clip(g.Rounds), outcome.Result); len(g.Rounds) == g.Match.Setup.Rounds {
			g.Stage = MatchOver
		}
	}
}

func (g *Arena) contenders() int {
	count := 0
	for _, entrant := range g.Match.Entrants {
		if entrant.Fault == nil {
			count++
		}
	}
	return count
}

// momentOf is where another run of the match, which g has played to its end, is
// in the same round and turn as now, or at the end of that round.
func (g *Arena) momentOf(now *Arena) int {
	if now.Round >= len(g.openings) {
		return g.steps
	}
	last := g.steps
	if now.Round+1 < len(g.openings) {
		last = g.openings[now.Round+1] - 1
	}
	return min(g.openings[now.Round]+now.steps-now.openings[now.Round], last)
}

// Name is what a seat is called, in each language that the project has it in.
func (g *Arena) Name(seat int) locale.Text {
	entrant := g.Match.Entrants[seat]
	if robot := g.project.Robots.Find(entrant.Robot); robot != nil {
		return robot.Name
	}
	return locale.Plain(entrant.Name)
}

// Result is the match as far as its finished rounds.
func (g *Arena) Result() arena.Result {
	return arena.Decide(g.Match.Setup.Win, g.Match.Entrants, g.Rounds)
}

// SetAids does nothing.
func (*Arena) SetAids(boss.Aids) {}

// Reseed does nothing: a round is played again from its seed, so it must keep it.
func (*Arena) Reseed(uint64) {}

// Clone returns a bookmark.
func (g *Arena) Clone() Game { return new(*g) }

// Checksum covers the tanks and the bullets. They move in floating point, so it
// may differ between kinds of processor.
func (g *Arena) Checksum() uint64 {
	var data []byte
	add := func(values ...float64) {
		for _, value := range values {
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(value))
		}
	}
	add(float64(g.Round), float64(g.Stage), float64(g.Frame.Turn))
	for _, t := range g.Frame.Tanks {
		add(t.X, t.Y, t.Heading, t.Turret, t.Radar, t.Velocity, t.Health, t.Heat)
	}
	for _, b := range g.Frame.Bullets {
		add(b.X, b.Y, b.Power)
	}
	h := fnv.New64a()
	h.Write(data)
	return h.Sum64()
}

// Over reports that the match is decided.
func (g *Arena) Over() bool { return g.Stage == MatchOver }

// AppendMarks marks rounds, hits, wrecks and the end.
func (g *Arena) AppendMarks(marks []wire.Mark) []wire.Mark {
	switch {
	case g.Stage == MatchOver:
		return append(marks, wire.Mark{Kind: wire.MarkWin, Label: g.Standing()})
	case g.Stage != Fighting:
		return marks
	case !g.Begun:
		return append(marks, wire.Mark{Kind: wire.MarkPhase, Label: locale.M("replay.mark.round", locale.Int("Round", g.Round+1))})
	}
	for _, burst := range g.Frame.Bursts {
		switch burst.Kind {
		case arena.Impact:
			marks = append(marks, wire.Mark{Kind: wire.MarkHit, Label: locale.M("replay.mark.shot", locale.Wording("Robot", g.Name(burst.Seat)))})
		case arena.Wreck:
			marks = append(marks, wire.Mark{Kind: wire.MarkDeath, Label: locale.M("replay.mark.wreck", locale.Wording("Robot", g.Name(burst.Seat)))})
		default:
		}
	}
	return marks
}

// Clock gives the round and the turn.
func (g *Arena) Clock() locale.Message {
	return locale.M("replay.clock.turn", locale.Int("Round", g.Round+1), locale.Int("Turn", g.Frame.Turn))
}

// Standing names the winner, with the points of every seat.
func (g *Arena) Standing() locale.Message {
	result := g.Result()
	var totals []string
	for _, score := range result.Scores {
		totals = append(totals, strconv.FormatFloat(score.Total(), 'f', 0, 64))
	}
	switch points := locale.String("Score", strings.Join(totals, " : ")); {
	case !g.Over():
		return locale.M("replay.standing.match-on", points)
	case result.Winner == arena.Nobody:
		return locale.M("replay.standing.match-tied", points)
	default:
		return locale.M("replay.standing.match-won", locale.Wording("Robot", g.Name(result.Winner)), points)
	}
}

// Pilot returns one that only lets the scripts go on.
func (*Arena) Pilot(bot.Player, uint64) Pilot { return func() (Input, bool) { return Input{}, true } }

// Close ends the worker processes of this game and its clones.
func (g *Arena) Close() error {
	g.crew.close()
	return nil
}
