package wire

import (
	"cmp"
	"reflect"
	"sync"
)

// mostWaitingLines bounds the memory behind a taker that has stopped.
const mostWaitingLines = 1000

// Mailbox passes replies from one goroutine to a slower one without making
// the first wait. Replies not yet taken merge: the newest frame and status
// win, and lines add up. The zero value is empty, and safe for concurrent use.
type Mailbox struct {
	mu      sync.Mutex
	waiting Reply
	full    bool
	spares  [][]byte
}

// Put adds a reply. It reports whether the taker has to be woken, which is so
// only for the first reply since the last Take.
func (m *Mailbox) Put(reply Reply) (wake bool) {
	if reflect.ValueOf(&reply).Elem().IsZero() {
		return false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	w := &m.waiting
	w.Lines = append(w.Lines, reply.Lines...)
	w.Lines = w.Lines[max(0, len(w.Lines)-mostWaitingLines):]
	w.Halted = w.Halted || reply.Halted
	w.Restarted = cmp.Or(reply.Restarted, w.Restarted)
	w.Picked, w.Drag = cmp.Or(reply.Picked, w.Picked), cmp.Or(reply.Drag, w.Drag)
	w.Setup = cmp.Or(reply.Setup, w.Setup)
	w.Timeline, w.Saved = cmp.Or(reply.Timeline, w.Timeline), append(w.Saved, reply.Saved...)
	if reply.Status != nil {
		w.Status = reply.Status
	}
	if reply.Frame != nil {
		if w.Frame != nil {
			m.spares = append(m.spares, w.Frame.Pixels)
		}
		w.Frame = reply.Frame
	}
	wake, m.full = !m.full, true
	return wake
}

// Take empties the mailbox.
func (m *Mailbox) Take() Reply {
	m.mu.Lock()
	defer m.mu.Unlock()
	reply := m.waiting
	m.waiting, m.full = Reply{}, false
	return reply
}

// Recycle gives back a frame that was taken and is no longer needed, or nil.
func (m *Mailbox) Recycle(frame *Frame) {
	if frame == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.spares = append(m.spares, frame.Pixels)
}

// Spare returns the memory of a frame that was dropped or recycled, or nil.
func (m *Mailbox) Spare() []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	last := len(m.spares) - 1
	if last < 0 {
		return nil
	}
	pixels := m.spares[last]
	m.spares = m.spares[:last]
	return pixels
}
