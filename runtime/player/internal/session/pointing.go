package session

import (
	"bytes"

	"github.com/go-json-experiment/json"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/wire"
)

const (
	// gripRadius is how near to a handle the pointer takes hold of it.
	gripRadius = 12
	// dragThreshold is how far the pointer may slip in a click.
	dragThreshold = 5
)

// pointing is how the author edits in the game: by clicking on things and dragging handles.
type pointing struct {
	wire.Pointing
	pointer wire.Pointer
	// press is nil unless the button is down. Time stands still while it is.
	press *press
}

// press is what was under the pointer when the button went down.
type press struct {
	at    draw.Point
	under content.Path
	// handle is nil if there was none. Each of its moves starts from the content before.
	handle *draw.Handle
	before *content.Project

	moved bool
	// sent is the last value told to the editor.
	sent []byte
}

func (p *pointing) at() draw.Point { return draw.Pt(p.pointer.X, p.pointer.Y) }

// probe is nil unless the author points.
func (p *pointing) probe() *draw.Probe {
	if !p.On && p.press == nil {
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
		s.drag()
	}
	if request.Pick != nil {
		s.release()
		if *request.Pick && p.On {
			s.takeHold()
		}
	}
}

func (s *Session) takeHold() {
	var c draw.Canvas
	s.Draw(&c)
	at := s.pointing.at()
	handle := nearestHandle(c.Probe.Handles, at)
	s.pointing.press = &press{at: at, under: c.Probe.Target.Path, handle: handle, before: s.project}
	if handle != nil {
		s.news.Picked = handle.Opens
	}
}

// release ends a press, which picks if it was a click. A drag that has missed its handle does nothing.
func (s *Session) release() {
	p := s.pointing.press
	s.pointing.press = nil
	if p != nil && !p.moved && (p.handle == nil || p.handle.Opens == "") {
		s.news.Picked = p.under
	}
}

func (s *Session) drag() {
	p, at := s.pointing.press, s.pointing.at()
	if p == nil {
		return
	}
	p.moved = p.moved || at.Distance(p.at) >= dragThreshold
	if !p.moved || p.handle == nil {
		return
	}
	change := p.before.Change()
	fits := p.handle.Move(change, p.handle.At.Add(at.X-p.at.X, at.Y-p.at.Y))
	moved, _, err := change.Result()
	if !fits || err != nil {
		return
	}
	n, _ := moved.At(p.handle.Path)
	value, err := json.Marshal(n)
	if err == nil && !bytes.Equal(value, p.sent) {
		p.sent = value
		s.news.Drag = &wire.Drag{Path: p.handle.Path, Value: value, Label: p.handle.Label}
	}
}

// nearestHandle is nil if none is within reach.
func nearestHandle(handles []draw.Handle, at draw.Point) (nearest *draw.Handle) {
	least := float64(gripRadius)
	for i := range handles {
		if d := at.Distance(handles[i].At); d <= least {
			nearest, least = &handles[i], d
		}
	}
	return nearest
}
