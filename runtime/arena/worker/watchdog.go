package worker

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"sync/atomic"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
	"playbench/runtime/locale"
)

const (
	watchEvery = 10 * time.Millisecond
	// stopTime is how much processor time a disqualified script gets to stop.
	stopTime = 200 * time.Millisecond
)

// watchdog holds a round's scripts to their limits. It samples which script is
// running instead of timing each, which would cost more than most turns do.
type watchdog struct {
	round  *script.Round
	limits Limits
	// giveUp reports a script that cannot be stopped.
	giveUp func(arena.Note)
	done   chan struct{}
	// memoryHigh asks the player to call blameForMemory when the turn is over.
	memoryHigh atomic.Bool

	slice     script.Slice
	sliceTime time.Duration
	// sliceMemory is what was in use when the present slice was first seen.
	sliceMemory int64
	roundTime   [arena.MaxRobots]time.Duration
	// stopReason is why the present slice is being stopped, and overdue for how long.
	stopReason *locale.Message
	overdue    time.Duration
}

func startWatchdog(round *script.Round, limits Limits, giveUp func(arena.Note)) *watchdog {
	// The collector keeps garbage from looking like a leak.
	debug.SetMemoryLimit(2 * limits.memory())
	w := &watchdog{round: round, limits: limits, giveUp: giveUp, done: make(chan struct{})}
	go w.watch()
	return w
}

func (w *watchdog) stop() { close(w.done) }

func (w *watchdog) watch() {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	lastClock, lastUsed := time.Now(), processorTime()
	for {
		select {
		case <-w.done:
			return
		case <-ticker.C:
		}
		// Processor time includes the collector's on another core, so it can outrun the clock.
		clock, used := time.Now(), processorTime()
		if !w.sample(min(clock.Sub(lastClock), used-lastUsed)) {
			return
		}
		lastClock, lastUsed = clock, used
	}
}

// sample charges the running script, and reports whether to go on watching.
func (w *watchdog) sample(elapsed time.Duration) bool {
	slice, memory := w.round.Running(), memoryInUse()
	if memory > w.limits.memory()*3/2 {
		w.memoryHigh.Store(true)
	}
	if slice != 0 {
		w.roundTime[slice.Seat()] += elapsed
	}
	if slice != w.slice {
		w.slice, w.sliceTime, w.sliceMemory, w.stopReason, w.overdue = slice, 0, memory, nil, 0
	} else {
		w.sliceTime += elapsed
	}
	switch {
	case slice == 0:
		return true
	case w.stopReason == nil:
		w.stopReason = w.reasonToStop(memory)
	default:
		w.overdue += elapsed
	}
	if w.stopReason == nil {
		return true
	}
	w.round.Disqualify(slice.Seat(), *w.stopReason)
	if w.overdue > stopTime || w.overdue > 0 && memory > 5*w.limits.memory() {
		w.giveUp(w.round.StuckFault(slice.Seat()))
		return false
	}
	return true
}

// reasonToStop says why the running script must stop, or returns nil.
func (w *watchdog) reasonToStop(memory int64) *locale.Message {
	seconds := func(d time.Duration) locale.Arg {
		return locale.String("Seconds", strconv.FormatFloat(d.Seconds(), 'f', -1, 64))
	}
	switch {
	// A script is blamed for memory only if it is seen to add to it. Otherwise the
	// memory may be another's, and blameForMemory finds out whose.
	case memory > 3*w.limits.memory() && memory-w.sliceMemory > w.limits.memory()/2:
		return new(outOfMemory(w.limits))
	// The collector can slow a script that fills memory so much that its time runs out first.
	case w.sliceTime >= w.limits.slice() && (memory > 3*w.limits.memory() || memory-w.sliceMemory > w.limits.memory()):
		return new(outOfMemory(w.limits))
	case w.sliceTime >= w.limits.slice():
		return new(locale.M("arena.fault.loop", seconds(w.limits.slice())))
	case w.roundTime[w.slice.Seat()] >= w.limits.round():
		return new(locale.M("arena.fault.slow", seconds(w.limits.round())))
	default:
		return nil
	}
}

// blameForMemory runs between turns. If the scripts hold more than their limit, it ends
// them one by one and blames the one that frees most, who need not be the one
// that allocated last.
func (w *watchdog) blameForMemory(job Job) *arena.Note {
	held := memoryHeld()
	w.memoryHigh.Store(false)
	if held <= w.limits.memory() {
		return nil
	}
	fault := arena.Note{Kind: arena.NoteDisqualified, Round: job.Round, Turn: w.round.Turn(), Message: outOfMemory(w.limits)}
	most := int64(math.MinInt64)
	for seat, entrant := range job.Match.Entrants {
		if entrant.Fault != nil || entrant.Moves != nil {
			continue
		}
		line := w.round.Release(seat)
		left := memoryHeld()
		if held-left > most {
			most, fault.Seat, fault.Line = held-left, seat, line
		}
		held = left
	}
	return &fault
}

func outOfMemory(limits Limits) locale.Message {
	return locale.M("arena.fault.memory", locale.Int("Limit", limits.memoryMiB()))
}

// memoryInUse includes garbage.
func memoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64()) //nolint:gosec // No heap is that large.
}

func memoryHeld() int64 {
	runtime.GC()
	return memoryInUse()
}
