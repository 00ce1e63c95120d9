// Package arenaview plays a match of the robot arena in the player. The scripts
// run in a worker process, so none of them can hang or crash the viewport.
package arenaview

import (
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/mode"
	"playbench/runtime/wire"
)

const (
	ticksPerTurn = mode.TicksPerSecond / arena.TurnsPerSecond
	// The scoreboard waits for the last explosion, and then stays a while.
	boardDelay = arena.TurnsPerSecond
	boardTurns = boardDelay + 3*arena.TurnsPerSecond
	// slowTurns is how long a frame may be late before the view says so.
	slowTurns = arena.TurnsPerSecond / 2

	// A paused run gets no ticks, so whatever starts or steps it waits for its frame.
	tickPatience  = 4 * time.Millisecond
	startPatience = 500 * time.Millisecond
	stepPatience  = 3 * time.Second
)

type stage int

const (
	fighting stage = iota
	roundOver
	// interrupted shows why a robot is disqualified, before the match starts again without it.
	interrupted
	matchOver
	// choosing is the title screen.
	choosing
)

type run struct {
	project *content.Project
	setup   wire.Setup
	host    mode.Host
	limits  worker.Limits
	feed    feed
	// checker parses new code, which can keep a compiler busy for good.
	checker worker.Worker
	title   title

	match  arena.Match
	colors []content.Color
	// stale marks the seats that fight with their last code that parsed.
	stale  []bool
	rounds []arena.Result
	errors []*arena.Note
	// failure is why the match cannot go on, if that is no robot's fault.
	failure error

	round int
	stage stage
	// waited counts the turns spent in a stage after the fighting, or without a frame during it.
	waited   int
	skipping bool
	ticks    int
	frame    arena.Frame
	effects  effects
}

var _ mode.Stepper = (*run)(nil)

// Start begins the match that the set-up names.
func Start(project *content.Project, setup wire.Setup, host mode.Host) (mode.Run, error) {
	return start(project, setup, host, worker.Limits{})
}

func start(project *content.Project, setup wire.Setup, host mode.Host, limits worker.Limits) (mode.Run, error) {
	titled := setup.Title && setup.Arena.Given == nil && setup.Arena.Exam == "" && len(project.Matches) > 0
	if titled {
		setup.Arena.Robot = ""
	}
	match, err := lineUp(project, setup)
	if err != nil {
		return nil, err
	}
	r := &run{project: project, setup: setup, host: host, limits: limits, stale: make([]bool, len(match.Entrants))}
	if titled {
		r.preview(match)
	} else {
		r.begin(match, 0)
	}
	return r, nil
}

// begin plays a match from one of its rounds, and keeps the results before it.
func (r *run) begin(match arena.Match, round int) {
	r.match, r.colors, r.rounds = match, arena.Colors(match.Entrants), r.rounds[:round]
	r.errors, r.failure = make([]*arena.Note, len(match.Entrants)), nil
	r.beginRound(round)
}

func (r *run) beginRound(round int) {
	r.round, r.stage, r.waited, r.skipping = round, fighting, 0, false
	r.frame, r.effects = r.match.Opening(round), effects{}
	r.feed.start(worker.Job{Match: r.match, Round: round, Limits: r.limits, Debug: true})
	r.takeFrame(startPatience)
}

func (r *run) Tick(in *input.Snapshot) {
	if r.stage == choosing {
		r.choose(in)
		return
	}
	if r.setup.Title && in.Cancelled() {
		r.host.Restart()
		return
	}
	if r.stage != fighting && r.waited >= boardDelay && (in.Confirmed() || in.Pressed(wire.MouseLeft)) {
		r.goOn()
		return
	}
	if r.ticks++; r.ticks%ticksPerTurn != 0 {
		return
	}
	switch {
	case r.skipping:
		r.skip(tickPatience)
	case r.stage == fighting:
		r.takeFrame(tickPatience)
	default:
		r.effects.age()
		if r.waited++; r.waited >= boardTurns && r.stage != matchOver {
			r.goOn()
		}
	}
}

// Step plays one turn, or leaves a scoreboard.
func (r *run) Step(in *input.Snapshot) {
	switch r.stage {
	case choosing:
		r.choose(in)
	case fighting:
		if r.takeFrame(stepPatience); r.stage != fighting {
			r.waited = boardDelay
		}
	case matchOver:
	default:
		r.goOn()
	}
}

// takeFrame shows the next turn, and reports whether there was one in time.
func (r *run) takeFrame(patience time.Duration) bool {
	frame, arrival := r.feed.next(patience)
	switch arrival {
	case late:
		r.waited++
	case ended:
		r.endRound()
	case arrived:
		r.frame, r.waited = frame, 0
		r.effects.age()
		r.effects.add(frame)
		if !r.skipping {
			r.report(frame.Notes)
			r.checkBreakpoints()
		}
	}
	return arrival == arrived
}

// skip takes frames, unseen, for a while.
func (r *run) skip(span time.Duration) {
	for until := time.Now().Add(span); r.skipping && time.Now().Before(until); {
		r.takeFrame(time.Until(until))
	}
}

func (r *run) checkBreakpoints() {
	for seat, script := range r.frame.Scripts {
		lines := r.setup.Arena.Breakpoints[r.match.Entrants[seat].Robot]
		if !r.stale[seat] && slices.ContainsFunc(script.Reached, func(line int) bool { return slices.Contains(lines, line) }) {
			r.host.Pause()
		}
	}
}

func (r *run) endRound() {
	outcome := r.feed.outcome
	r.report(outcome.Notes)
	r.stage, r.waited = roundOver, 0
	if r.skipping || outcome.Fault != nil || r.feed.err != nil {
		r.waited, r.skipping = boardDelay, false
	}
	switch {
	case r.feed.err != nil:
		r.stage, r.failure = matchOver, r.feed.err
		r.host.Log(wire.Line{Message: locale.M("arena.view.stopped", locale.Cause("Cause", r.failure)), Error: true})
	case outcome.Fault != nil:
		r.report([]arena.Note{*outcome.Fault})
		r.match, r.rounds, r.stage = r.match.Without(*outcome.Fault), nil, interrupted
		if r.contenders() < content.MinRobots {
			r.stage = matchOver
		}
	default:
		if r.rounds = append(r.rounds, outcome.Result); len(r.rounds) == r.match.Setup.Rounds {
			r.stage = matchOver
		}
	}
}

func (r *run) contenders() int {
	count := 0
	for _, entrant := range r.match.Entrants {
		if entrant.Fault == nil {
			count++
		}
	}
	return count
}

// goOn leaves the scoreboard.
func (r *run) goOn() {
	if r.stage == matchOver {
		r.host.Restart()
	} else {
		r.beginRound(len(r.rounds))
	}
}

func (r *run) Resting() bool {
	return r.stage == choosing || r.stage == matchOver && r.waited >= boardTurns
}

func (r *run) Command(command wire.Command) {
	if command.Arena == nil {
		return
	}
	if command.Arena.Breakpoints != nil {
		r.setup.Arena.Breakpoints = command.Arena.Breakpoints
	}
	switch {
	case !command.Arena.SkipRound || r.stage == matchOver || r.stage == choosing:
	case r.stage == fighting:
		r.skipping = true
		r.skip(startPatience)
	default:
		r.goOn()
	}
}

func (r *run) Close() {
	r.feed.close()
	r.checker.Close()
}
