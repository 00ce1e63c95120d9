package script

import (
	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// noPart stands for the part of a command that lasts exactly one turn.
const noPart = robotapi.Parts

// scheduler is the state behind the event rules.
type scheduler struct {
	// waits counts the turns that the script has waited.
	waits int
	// awaited is the part that it waits for now, or noPart.
	awaited robotapi.Part
	// loading is set until the robot is constructed, when it has no handlers yet.
	loading bool
	// running is the event whose handler runs, or NoEvent.
	running arena.Event
	// began is the count of waits at which the running handler was called.
	began int
	// next is the event to handle if the running handler ends in this turn.
	next arena.Event
	// abandoned is set while an outranked handler unwinds.
	abandoned bool
	// idlePart is the part that onIdle waits for, or noPart once it is done.
	idlePart robotapi.Part
	// putAside is the rest of the idle command while a handler uses its part.
	putAside float64
	// setTurns holds the turns that start with the next move.
	setTurns [robotapi.Parts]setTurn
}

type setTurn struct {
	angle   float64
	pending bool
}

// unwinding reports whether the script is on its way out of a call. It can still
// reach the API then, through a built-in such as forEach, and must do nothing.
func (r *robot) unwinding() bool { return r.ended || r.abandoned }

// order gives a part something to do.
func (r *robot) order(part robotapi.Part, amount float64) {
	if r.running != arena.NoEvent && part == r.idlePart && r.putAside == 0 {
		r.putAside = r.tank.Remaining[part]
	}
	r.tank.Remaining[part] = amount
}

// move starts the waiting setTurns along with the drive.
func (r *robot) move(distance float64) {
	for part, turn := range r.setTurns {
		if turn.pending {
			r.order(robotapi.Part(part), turn.angle)
		}
	}
	r.setTurns = [robotapi.Parts]setTurn{}
	r.order(robotapi.Drive, distance)
}

// await suspends the script until a part is done, and for at least one turn.
func (r *robot) await(part robotapi.Part) {
	if r.running == arena.NoEvent {
		r.awaitInIdle(part)
	} else {
		r.awaitInHandler(part)
	}
}

// skipTurn spends a turn that the script did not ask for.
func (r *robot) skipTurn() {
	r.line, r.idleLine = 0, 0
	r.awaitInIdle(noPart)
}

func (r *robot) awaitInIdle(part robotapi.Part) {
	r.idlePart = part
	for r.waitTurn(r.idlePart) {
		r.next = r.pickEvent()
		r.handleEvents()
		if r.idlePart == noPart || r.ended {
			r.line = r.idleLine
			return
		}
	}
}

func (r *robot) awaitInHandler(part robotapi.Part) {
	for r.waitTurn(part) {
		switch event := r.pickEvent(); {
		case event > r.running:
			r.explain("arena.event.interrupts", event, r.running)
			r.next, r.abandoned = event, true
			if part != noPart {
				r.tank.Remaining[part] = 0
			}
			r.vm.Interrupt(nil)
			return
		case event == r.running:
			r.next = event
		case event != arena.NoEvent:
			r.explain("arena.event.lower", event, r.running)
		}
		if part == noPart || r.tank.Remaining[part] == 0 {
			return
		}
	}
}

// waitTurn lets turns pass until one has an event or finds a part done, and reports whether the script may go on.
func (r *robot) waitTurn(part robotapi.Part) bool {
	r.awaited = part
	if r.next != arena.NoEvent {
		r.explain("arena.event.busy", r.next, r.next)
		r.next = arena.NoEvent
	}
	if !r.ended {
		r.reportRejections()
	}
	if r.ended || !r.yield(struct{}{}) {
		r.end()
		return false
	}
	r.countTurn()
	return true
}

// waitsOn reports whether the script would only go on waiting in this turn, and so need not be woken.
func (r *robot) waitsOn() bool {
	return r.awaited != noPart && r.tank.Events == 0 && r.tank.Remaining[r.awaited] != 0
}

func (r *robot) countTurn() {
	r.waits++
	r.printedThisTurn = 0
	if r.idlePart != noPart && r.putAside == 0 && r.tank.Remaining[r.idlePart] == 0 {
		r.idlePart = noPart
	}
}

// pickEvent is the highest event of this turn that the script has a handler for.
func (r *robot) pickEvent() arena.Event {
	picked := arena.NoEvent
	if r.tank.Events == 0 || r.loading {
		return picked
	}
	for event := arena.Hit; event > arena.NoEvent; event-- {
		switch {
		case !r.tank.Events.Has(event) || r.handler(event) == nil:
		case picked == arena.NoEvent:
			picked = event
		default:
			r.explain("arena.event.outranked", event, picked)
		}
	}
	return picked
}

// handleEvents runs handlers, for as many turns as they take, until none is due.
func (r *robot) handleEvents() {
	for r.next != arena.NoEvent && !r.ended {
		r.running, r.next, r.line = r.next, arena.NoEvent, 0
		r.began = r.waits
		r.explain("arena.event.runs", r.running, arena.NoEvent)
		succeeded := r.call(r.running)
		r.running, r.line = arena.NoEvent, r.idleLine
		if r.putAside != 0 {
			r.tank.Remaining[r.idlePart], r.putAside = r.putAside, 0
		}
		if !succeeded && r.waitTurn(noPart) {
			r.next = r.pickEvent()
		}
	}
}

// handler is the script's function for an event, or nil.
func (r *robot) handler(event arena.Event) goja.Callable {
	h := &r.handlers[event]
	if h.read == nil {
		h.read = func() { h.latest = r.this.Get(event.Handler()) }
	}
	h.latest = nil
	r.protect(h.read)
	if object, _ := h.latest.(*goja.Object); object != h.object {
		h.object = object
		h.function, _ = goja.AssertFunction(h.latest)
	}
	return h.function
}

// handlerSlot lets a handler be read afresh each time without allocating.
type handlerSlot struct {
	read     func()
	latest   goja.Value
	object   *goja.Object
	function goja.Callable
}

// call runs a handler or onIdle, and reports whether it was free of an uncaught error.
func (r *robot) call(event arena.Event) bool {
	function := r.handlers[event].function // An event's has just been read, to pick it.
	if event == arena.NoEvent {
		function = r.handler(event)
	}
	if function == nil || r.ended {
		return true
	}
	var err error
	if event == arena.EnemySpot {
		_, err = function(r.this, r.newSpotEvent())
	} else {
		_, err = function(r.this)
	}
	return r.finishCall(err)
}

// explain tells someone who is debugging what became of an event.
func (r *robot) explain(id locale.ID, event, other arena.Event) {
	if r.round.options.Debug {
		message := locale.M(id, locale.String("Event", event.Handler()), locale.String("Other", other.Handler()))
		r.note(arena.NoteEvent, r.line, message)
	}
}
