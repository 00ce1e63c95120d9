package arenamode

import (
	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
)

// mostRemembered is about how many bytes of frames a match keeps.
const mostRemembered = 64 << 20

// turn is what a round gives at one place: a frame or, after the last, how the round ended.
type turn struct {
	frame arena.Frame
	ended *ending
}

type ending struct {
	outcome worker.Outcome
	err     error
}

// history holds the latest turns that workers have played, so that going back to one runs no script.
type history struct {
	turns map[place]turn
	// order has the oldest first.
	order []place
	bytes int
}

func (h *history) add(at place, t turn) {
	if h.turns == nil {
		h.turns = map[place]turn{}
	}
	h.turns[at], h.order = t, append(h.order, at)
	h.bytes += t.size()
	for h.bytes > mostRemembered && len(h.order) > 1 {
		oldest := h.order[0]
		h.bytes -= h.turns[oldest].size()
		delete(h.turns, oldest)
		h.order = h.order[1:]
	}
}

// size estimates the bytes that a turn holds.
func (t turn) size() int {
	const frameBytes, tankBytes, smallBytes, noteBytes = 400, 320, 64, 1000
	f := t.frame
	size := frameBytes + tankBytes*len(f.Tanks) + smallBytes*(len(f.Bullets)+len(f.Bursts)) + noteBytes*len(f.Notes)
	for _, script := range f.Scripts {
		for _, field := range script.Fields {
			size += smallBytes + len(field.Name) + len(field.Value)
		}
	}
	return size
}
