package arenamode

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
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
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

// Game is the [mode.Game] of the robot arena. A step is a turn, the end of a round or
// the beginning of the next.
//
// A waiting script cannot be copied, so a clone is only a place in the match. It takes the turns that
// its original has seen from memory; for others a worker process plays the round again up to there.
// Nothing that the fields refer to is ever changed in place.
type Game struct {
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
	setup   mode.Setup
	// asked is the arena's part of the set-up.
	asked Setup
	steps int
	// openings is the number of steps played before each round.
	openings []int
	workers  *workers
}

var _ mode.Scripted = (*Game)(nil)

func begin(project *content.Project, setup mode.Setup) (mode.Game, error) {
	match, err := matchOf(project, setup)
	if err != nil {
		return nil, err
	}
	g := &Game{project: project, setup: setup, asked: SetupIn(setup), workers: &workers{}}
	g.Stale = make([]bool, len(match.Entrants))
	g.begin(match, 0)
	return g, nil
}

// begin plays a match from one of its rounds, and keeps the results before it.
func (g *Game) begin(match arena.Match, round int) {
	g.Match, g.Colors, g.Rounds = &match, arena.Colors(match.Entrants), g.Rounds[:round]
	g.Errors, g.Failure = make([]*arena.Note, len(match.Entrants)), nil
	g.beginRound()
}

func (g *Game) beginRound() {
	g.Round, g.Stage, g.Begun, g.Notes = len(g.Rounds), Fighting, false, nil
	g.Frame = g.Match.Opening(g.Round)
	g.openings = append(slices.Clip(g.openings[:g.Round]), g.steps)
}

// Ready waits a while for the scripts, and reports that Step will not have to.
func (g *Game) Ready(patience time.Duration) bool {
	if g.Stage != Fighting || g.workers.remembers(g.next()) {
		return true
	}
	feed := g.workers.feedAt(g.next())
	return patience > 0 && feed.await(time.After(patience))
}

// next is the place of the turn to come.
func (g *Game) next() place {
	next := place{match: g.Match, round: g.Round}
	if g.Begun {
		next.turn = g.Frame.Turn + 1
	}
	return next
}

// Step goes on by one step, and waits for the scripts if it must.
func (g *Game) Step(mode.Input) error {
	g.steps++
	if g.Stage != Fighting {
		g.beginRound()
		return nil
	}
	if turn := g.workers.turnAt(g.next()); turn.ended == nil {
		g.Frame, g.Begun, g.Notes = turn.frame, true, turn.frame.Notes
	} else {
		g.endRound(turn.ended.outcome, turn.ended.err)
	}
	for _, note := range g.Notes {
		if note.Alarms() {
			g.Errors = slices.Clone(g.Errors)
			g.Errors[note.Seat] = &note
		}
	}
	return nil
}

func (g *Game) endRound(outcome worker.Outcome, err error) {
	g.Stage, g.Notes = RoundOver, outcome.Notes
	switch {
	case err != nil:
		g.Stage, g.Failure = MatchOver, err
	case outcome.Fault != nil:
		g.Notes = append(slices.Clip(g.Notes), *outcome.Fault)
		g.Match, g.Rounds, g.Stage = new(g.Match.Without(*outcome.Fault)), nil, Interrupted
		// Recorded moves are no answer to a match without that robot.
		if g.contenders() < content.MinRobots || g.Match.HasMoves() || g.Match.Setup.Lesson != nil {
			g.Stage = MatchOver
		}
	default:
		g.Rounds = append(slices.Clip(g.Rounds), outcome.Result)
		if len(g.Rounds) == g.Match.Setup.Rounds {
			g.Stage = MatchOver
		}
	}
}

func (g *Game) contenders() int {
	count := 0
	for _, entrant := range g.Match.Entrants {
		if entrant.Fault == nil {
			count++
		}
	}
	return count
}

// MomentOf is the same round and turn, or the end of that round, since rounds differ in length.
func (g *Game) MomentOf(other mode.Game) int {
	now := other.(*Game)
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
func (g *Game) Name(seat int) locale.Text {
	entrant := g.Match.Entrants[seat]
	if robot := g.project.Robots.Find(entrant.Robot); robot != nil {
		return robot.Name
	}
	return locale.Plain(entrant.Name)
}

// Result is the match as far as its finished rounds.
func (g *Game) Result() arena.Result {
	return arena.Decide(g.Match.Setup.Win, g.Match.Entrants, g.Rounds)
}

// Reseed does nothing: a round is played again from its seed, so it must keep it.
func (*Game) Reseed(uint64) {}

// Clone returns a game at the same place.
func (g *Game) Clone() mode.Game { return new(*g) }

// Checksum covers the tanks and the bullets. They move in floating point, so it
// may differ between kinds of processor.
func (g *Game) Checksum() uint64 {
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
func (g *Game) Over() bool { return g.Stage == MatchOver }

// AppendMarks marks rounds, hits, wrecks and the end.
func (g *Game) AppendMarks(marks []mode.Mark) []mode.Mark {
	switch {
	case g.Stage == MatchOver:
		return append(marks, mode.Mark{Kind: mode.MarkWin, Label: g.Standing()})
	case g.Stage != Fighting:
		return marks
	case !g.Begun:
		label := locale.M("replay.mark.round", locale.Int("Round", g.Round+1))
		return append(marks, mode.Mark{Kind: mode.MarkPhase, Label: label})
	}
	mark := func(kind mode.MarkKind, label locale.ID, seat, by int) {
		m := mode.Mark{Kind: kind, Label: locale.M(label, locale.Wording("Robot", g.Name(seat)))}
		if robot := g.Match.Entrants[by].Robot; robot != "" {
			m.Path = content.Root.Join("robots", string(robot))
		}
		marks = append(marks, m)
	}
	for _, burst := range g.Frame.Bursts {
		if burst.Kind == arena.Impact {
			mark(mode.MarkHit, "replay.mark.shot", burst.Seat, burst.By)
		}
		if burst.Kind == arena.Wreck {
			mark(mode.MarkDeath, "replay.mark.wreck", burst.Seat, burst.Seat)
		}
	}
	return marks
}

// Clock gives the round and the turn.
func (g *Game) Clock() locale.Message {
	return locale.M("replay.clock.turn", locale.Int("Round", g.Round+1), locale.Int("Turn", g.Frame.Turn))
}

// Standing names the winner, with the points of every seat.
func (g *Game) Standing() locale.Message {
	if g.Match.Setup.Lesson != nil {
		return locale.M("task.tries-met", locale.Int("Met", g.TriesMet()), locale.Int("Tries", g.Match.Setup.Rounds))
	}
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
func (*Game) Pilot(mode.Bot, uint64) mode.Pilot {
	return func() (mode.Input, bool) { return nil, true }
}

// Close ends the worker processes of this game and its clones.
func (g *Game) Close() { g.workers.close() }
