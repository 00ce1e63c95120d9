package session

import (
	"bytes"
	"math"

	"github.com/go-json-experiment/json"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/wire"
)

const (
	// gripRadius is how near to a handle the pointer takes hold of it.
	gripRadius = 10
	// dragThreshold keeps a click on a handle from rounding its value.
	dragThreshold = 3
)

// pointing is how the author edits in the game: by clicking on things and dragging handles.
type pointing struct {
	wire.Pointing
	pointer wire.Pointer
	// drag is nil unless a handle is held. Time stands still while one is.
	drag *drag
}

// drag is a handle as it was when it was taken hold of.
type drag struct {
	handle  draw.Handle
	before  *content.Project
	pressed draw.Point
	// under is the content that the handle stood on.
	under content.Path
	moved bool
	// sent is the last value told to the editor.
	sent []byte
}

func (p *pointing) at() draw.Point { return draw.Pt(p.pointer.X, p.pointer.Y) }

// probe is nil unless the author points.
func (p *pointing) probe() *draw.Probe {
	if !p.On && p.drag == nil {
		return nil
	}
	return &draw.Probe{Pointer: p.at(), Selected: p.Selected}
}

// point obeys the parts of a request that are about pointing.
func (s *Session) point(request wire.Request) {
	p := &s.pointing
	if request.Pointing != nil {
		p.Pointing = *request.Pointing
	}
	if request.Pointer != nil {
		p.pointer = *request.Pointer
		s.dragHandle()
	}
	if request.Pick != nil {
		s.release()
		if *request.Pick && p.On {
			s.pick()
		}
	}
}

// release lets go of a handle. One that was only clicked does not hide what it stands on.
func (s *Session) release() {
	if d := s.pointing.drag; d != nil && !d.moved && d.handle.Opens == "" {
		s.news.Picked = d.under
	}
	s.pointing.drag = nil
}

// pick takes hold of the handle under the pointer, or else tells the editor what is there.
func (s *Session) pick() {
	var c draw.Canvas
	s.Draw(&c)
	at := s.pointing.at()
	if handle := nearestHandle(c.Probe.Handles, at); handle != nil {
		s.pointing.drag = &drag{handle: *handle, before: s.project, pressed: at, under: c.Probe.Target.Path}
		s.news.Picked = handle.Opens
	} else {
		s.news.Picked = c.Probe.Target.Path
	}
}

func (s *Session) dragHandle() {
	d, at := s.pointing.drag, s.pointing.at()
	if d == nil || !d.moved && distance(at, d.pressed) < dragThreshold {
		return
	}
	d.moved = true
	change := d.before.Change()
	fits := d.handle.Move(change, d.handle.At.Add(at.X-d.pressed.X, at.Y-d.pressed.Y))
	moved, _, err := change.Result()
	if !fits || err != nil {
		return
	}
	n, _ := moved.At(d.handle.Path)
	value, err := json.Marshal(n)
	if err == nil && !bytes.Equal(value, d.sent) {
		d.sent = value
		s.news.Drag = &wire.Drag{Path: d.handle.Path, Value: value, Label: d.handle.Label}
	}
}

// nearestHandle is nil if none is within reach.
func nearestHandle(handles []draw.Handle, at draw.Point) (nearest *draw.Handle) {
	least := float64(gripRadius)
	for i := range handles {
		if d := distance(handles[i].At, at); d <= least {
			nearest, least = &handles[i], d
		}
	}
	return nearest
}

func distance(a, b draw.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
