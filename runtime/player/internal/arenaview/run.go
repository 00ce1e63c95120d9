// Package arenaview plays a match of the robot arena in the player. The scripts
// run in a worker process, so none of them can hang or crash the viewport.
package arenaview

import (
	"runtime"
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

const (
	ticksPerTurn = session.TicksPerSecond / arena.TurnsPerSecond
	// The scoreboard waits for the last explosion, and then stays a while.
	boardDelay = arena.TurnsPerSecond
	boardTurns = boardDelay + 3*arena.TurnsPerSecond
	// slowTurns is how long a frame may be late before the view says so.
	slowTurns = arena.TurnsPerSecond / 2

	// A paused run gets no ticks, so whatever starts or steps it waits for its frame.
	tickTimeout   = 4 * time.Millisecond
	finishTimeout = 25 * time.Millisecond
	startTimeout  = 500 * time.Millisecond
	stepTimeout   = 3 * time.Second
)

type run struct {
	tape  *replay.Tape
	game  *arenamode.Game // The tape's, which only the tape may change.
	setup mode.Setup
	host  *session.Host

	// choosing shows the title screen over the opening of a match, and runs no script.
	choosing bool
	title    title

	// waited counts the turns spent in a stage after the fighting, or without a frame during it.
	waited   int
	skipping bool
	// finishing skips round after round, up to the match's scoreboard, or else to the round finishAt unless that is 0.
	finishing bool
	finishAt  int
	ticks     int
	effects   effects

	// stop is nil unless the debugger stands at a statement. stepped is the seat whose next one it is looking for.
	stop    *stop
	stepped int
	// explained is what the console has said of events in this round.
	explained map[string]bool
}

var _ session.Stepper = (*run)(nil)

func newRun(host *session.Host) *run {
	return &run{host: host, stepped: arena.Nobody, explained: map[string]bool{}}
}

// Start begins the match that the set-up names.
func Start(project *content.Project, setup mode.Setup, host *session.Host) (session.View, error) {
	r, asked := newRun(host), arenamode.SetupIn(setup)
	// Only the editor asks for a final, so the linker may leave it out of a web game.
	if runtime.GOOS != "js" && asked.Projects() && setup.Start == "" {
		return newFinal(*asked.Final, project, host), nil
	}
	r.choosing = setup.Title && setup.Start == "" && asked.Given == nil && asked.Exam == "" && len(project.Matches) > 0
	if r.choosing {
		setup = mode.Changed(setup, func(s *arenamode.Setup) { s.Robot = "" })
	}
	if err := r.load(project, setup); err != nil {
		return nil, err
	}
	r.open()
	return r, nil
}

// load puts a match on a new tape.
func (r *run) load(project *content.Project, setup mode.Setup) error {
	tape, err := replay.Start(arenamode.Mode(), project, setup)
	if err != nil {
		return err
	}
	r.Close()
	r.setup = setup
	r.Show(tape)
	return nil
}

// open runs the scripts of a round that has just begun up to their first commands.
func (r *run) open() {
	if !r.choosing && r.game.Stage == arenamode.Fighting && !r.game.Begun {
		r.effects, r.skipping, r.waited, r.stop = effects{}, false, 0, nil
		clear(r.explained)
		r.takeFrame(startTimeout)
	}
}

func (r *run) Tick(in *input.Snapshot) {
	r.host.Music(content.CueArena, "")
	if r.choosing {
		r.choose(in)
		return
	}
	if r.operateButtons(in) {
		return
	}
	if r.game.Stage != arenamode.Fighting && r.waited >= boardDelay && (in.Confirmed() || in.Pressed(wire.MouseLeft)) {
		r.goOn()
		return
	}
	if r.stop != nil && r.advance(arena.Nobody) {
		return
	}
	r.ticks++
	if r.ticks%ticksPerTurn != 0 {
		return
	}
	switch {
	case r.finishing:
		r.finish(finishTimeout)
	case r.skipping:
		r.skip(tickTimeout)
	case r.game.Stage == arenamode.Fighting:
		r.takeFrame(tickTimeout)
	default:
		r.effects.age()
		r.waited++
		if r.waited >= boardTurns && r.game.Stage != arenamode.MatchOver {
			r.goOn()
		}
	}
}

// Step plays one turn, or leaves a scoreboard.
func (r *run) Step(in *input.Snapshot) {
	switch {
	case r.choosing:
		r.choose(in)
	case r.game.Stage == arenamode.Fighting:
		clear(r.explained) // Whoever goes turn by turn wants to hear of every event.
		r.takeFrame(stepTimeout)
		if r.game.Stage != arenamode.Fighting {
			r.waited = boardDelay
		}
	case r.game.Stage != arenamode.MatchOver:
		r.goOn()
	}
}

// takeFrame shows the next turn, if it comes in time.
func (r *run) takeFrame(timeout time.Duration) {
	if !r.game.Ready(timeout) {
		r.waited++
		return
	}
	_ = r.tape.Play(nil) // The arena takes no input that could misfit.
	r.waited, r.stop = 0, nil
	if r.game.Stage != arenamode.Fighting {
		r.endRound()
		return
	}
	r.effects.age()
	r.effects.add(r.game.Frame)
	if !r.skipping {
		r.playSounds()
		r.report(r.game.Notes)
		r.advance(r.stepped)
	}
}

// skip takes frames, unseen, for a while.
func (r *run) skip(span time.Duration) {
	for until := time.Now().Add(span); r.skipping && time.Now().Before(until); {
		r.takeFrame(time.Until(until))
	}
}

// finish skips rounds for a while. It stops at a scoreboard that has trouble to tell.
func (r *run) finish(span time.Duration) {
	for until := time.Now().Add(span); r.finishing && time.Now().Before(until); {
		if r.game.Stage != arenamode.Fighting {
			r.goOn()
		}
		if r.finishAt > 0 && r.game.Round >= r.finishAt {
			r.finishing = false
			return
		}
		r.skipping = r.game.Stage == arenamode.Fighting
		r.skip(time.Until(until))
		r.finishing = r.game.Stage == arenamode.Fighting || r.game.Stage == arenamode.RoundOver
	}
}

func (r *run) endRound() {
	if r.game.Over() {
		r.host.Sound(content.CueVictory)
	}
	r.report(r.game.Notes)
	disqualified := slices.ContainsFunc(r.game.Notes, func(n arena.Note) bool { return n.Disqualifies() })
	if r.skipping || r.game.Failure != nil || disqualified {
		r.waited, r.skipping = boardDelay, false
	}
	if failure := r.game.Failure; failure != nil {
		r.host.Log(wire.Line{Message: locale.M("arena.view.stopped", locale.Cause("Cause", failure)), Error: true})
	}
}

// goOn leaves the scoreboard.
func (r *run) goOn() {
	if r.game.Over() {
		r.host.Restart()
		return
	}
	_ = r.tape.Play(nil) // As in takeFrame.
	r.open()
}

func (r *run) Edit(project *content.Project, edits []content.Edit) error {
	if r.choosing {
		if r.title.first >= len(project.Matches) {
			r.title.first = 0
		}
		return r.load(project, r.setup)
	}
	r.finishing = false
	err := r.tape.Edit(project, edits)
	if err == nil {
		r.open()
	}
	return err
}

func (r *run) Resting() bool {
	return r.choosing || r.game.Stage == arenamode.MatchOver && r.waited >= boardTurns
}

func (r *run) Command(payload mode.Payload) {
	command := mode.In[arenamode.Command](payload)
	if command == nil {
		return
	}
	if command.Breakpoints != nil {
		r.setup = mode.Changed(r.setup, func(s *arenamode.Setup) { s.Breakpoints = command.Breakpoints })
	}
	switch {
	case r.game.Stage == arenamode.MatchOver || r.choosing:
	case command.StepRobot != "":
		r.stepStatement(command.StepRobot)
	case command.SkipMatch || command.SkipTo > r.game.Round:
		r.finishing, r.finishAt = true, command.SkipTo
		r.finish(startTimeout)
	case !command.SkipRound:
	case r.game.Stage == arenamode.Fighting:
		r.skipping = true
		r.skip(startTimeout)
	default:
		r.goOn()
	}
}

func (r *run) Close() {
	if r.tape != nil {
		r.tape.Close()
	}
}
