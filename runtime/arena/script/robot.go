package script

import (
	"errors"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// deepestCall is how many calls may nest before recursion counts as endless.
const deepestCall = 10000

// robot is one script in one round.
type robot struct {
	round  *Round
	seat   int
	source string
	tank   *arena.Tank

	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	// ended is set when the script must unwind for good.
	ended bool

	*engine
	// shared and stopReason are how another goroutine stops the script.
	shared     atomic.Pointer[goja.Runtime]
	stopReason atomic.Pointer[locale.Message]

	scheduler
	output
	position
}

// engine is everything that holds on to a script's memory.
type engine struct {
	vm        *goja.Runtime
	program   *program
	this      *goja.Object
	spotEvent *goja.Object
	handlers  [arena.Hit + 1]handlerSlot
	// stringify and describe are String and Object.getOwnPropertyDescriptor as
	// they were before the script could replace them.
	stringify, describe goja.Callable
	// runProtected calls protected from inside the engine, which turns panics into errors.
	runProtected goja.Callable
	protected    func()
	// thrown is the last error that the API threw, and thrownMessage its translatable form.
	thrown        goja.Value
	thrownMessage locale.Message
	// rejected is the promises whose errors nothing has caught yet in this turn.
	rejected []*goja.Promise
}

func newRobot(round *Round, seat int, source string) *robot {
	r := &robot{round: round, seat: seat, source: source, output: output{reported: map[int]bool{}}}
	r.resume, r.stop = iter.Pull(r.run)
	return r
}

// act runs the script until it waits for the next turn.
func (r *robot) act(tank *arena.Tank) {
	round := r.round
	if round.Fault != nil {
		return
	}
	r.tank = tank
	if r.waitsOn() {
		r.countTurn()
		return
	}
	if round.options.Announce != nil {
		round.options.Announce(r.seat, 0)
	}
	round.slices++
	round.running.Store(round.slices<<seatBits | uint64(r.seat))
	r.resume()
	round.running.Store(0)
}

func (r *robot) release() (line int) {
	if r.engine != nil {
		line = r.currentLine()
	}
	r.stop()
	r.shared.Store(nil)
	r.engine = nil
	return line
}

// run is the robot's coroutine.
func (r *robot) run(yield func(struct{}) bool) {
	r.yield = yield
	traced := slices.Contains(r.round.options.Traced, r.seat)
	program := r.round.options.Cache.program(script{r.source, r.round.setup.Rules.BrowserScripts, traced})
	if mistake := program.mistake; mistake != nil {
		r.disqualify(mistake.Line, mistake.Message)
		return
	}
	r.startEngine(program)
	if !r.load() {
		r.skipTurn()
	}
	for !r.ended {
		waited := r.waits
		if !r.call(arena.NoEvent) || r.waits == waited {
			r.skipTurn()
		}
	}
}

func (r *robot) startEngine(program *program) {
	vm := goja.New()
	vm.SetMaxCallStackSize(deepestCall)
	vm.SetPromiseRejectionTracker(r.trackRejection)
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	vm.SetRandSource(r.round.setup.ScriptRandom(r.round.number, r.seat).Float64)
	vm.SetTimeSource(func() time.Time {
		return time.UnixMilli(int64(r.round.Turn()) * 1000 / arena.TurnsPerSecond)
	})
	r.engine = &engine{vm: vm, program: program}
	r.runProtected, _ = goja.AssertFunction(vm.ToValue(func(goja.FunctionCall) goja.Value {
		r.protected()
		return goja.Undefined()
	}))
	r.stringify, _ = goja.AssertFunction(vm.Get("String"))
	if r.round.options.Debug {
		r.describe, _ = goja.AssertFunction(vm.Get("Object").ToObject(vm).Get("getOwnPropertyDescriptor"))
	}
	if program.sites != nil {
		r.linesRun = map[int]bool{}
		r.define(vm.GlobalObject(), reportName, r.reportStatement)
	}
	if r.round.options.Announce != nil {
		r.announceLargeAllocations()
	}
	r.shared.Store(vm)
}

// protect runs Go code that may enter the script, as reading a property does
// if it has a getter, and reports whether it ended without an error.
func (r *robot) protect(run func()) bool {
	r.protected = run
	_, err := r.runProtected(goja.Undefined())
	return r.finishCall(err)
}

// finishCall deals with the way that a call into the script ended, and reports
// whether it was free of an uncaught error.
func (r *robot) finishCall(err error) bool {
	if r.ended {
		return true
	}
	if why := r.stopReason.Load(); why != nil {
		line := 0
		if interrupted, ok := errors.AsType[*goja.InterruptedError](err); ok {
			line = firstLine(interrupted.Stack())
		}
		r.disqualify(line, *why)
		return true
	}
	if r.abandoned {
		r.abandoned = false
		r.vm.ClearInterrupt()
		return true
	}
	if err == nil {
		return true
	}
	// The cases are the engine's own types: a script's exception can run code when unwrapped.
	switch err := err.(type) { //nolint:errorlint // See above.
	case *goja.StackOverflowError:
		r.disqualify(firstLine(err.Stack()), locale.M("arena.fault.recursion"))
	case *goja.Exception:
		r.reportError(firstLine(err.Stack()), err.Value())
	}
	return false
}

func (r *robot) disqualify(line int, why locale.Message) {
	r.round.Fault = new(r.noteOf(arena.NoteDisqualified, line, why))
	r.end()
}

// end unwinds whatever calls of the script are under way.
func (r *robot) end() {
	r.ended = true
	if r.engine != nil {
		r.vm.Interrupt(nil)
	}
}
