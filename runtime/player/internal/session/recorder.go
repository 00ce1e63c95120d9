package session

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/wire"
)

// Recorder is a Host that only notes what was asked of it.
type Recorder struct {
	Lines []wire.Line
	// Dropped counts the lines past the most that Lines holds.
	Dropped                    int
	Paused, Restarted, Quitted bool
	// Effects holds each cue once.
	Effects  []content.Cue
	MusicCue content.Cue
	OwnMusic content.ID[content.Sound]
	// Confined is set where there is no window to close and no menu to go back to.
	Confined bool
	// Storage is the store, or nil for one in memory.
	Storage disk.Store
}

var _ Host = (*Recorder)(nil)

const mostLines = 200

// Log notes a line.
func (r *Recorder) Log(line wire.Line) {
	if len(r.Lines) < mostLines {
		r.Lines = append(r.Lines, line)
	} else {
		r.Dropped++
	}
}

// Sound notes a cue.
func (r *Recorder) Sound(cue content.Cue) {
	if !slices.Contains(r.Effects, cue) {
		r.Effects = append(r.Effects, cue)
	}
}

// Music notes what should be playing.
func (r *Recorder) Music(cue content.Cue, own content.ID[content.Sound]) {
	r.MusicCue, r.OwnMusic = cue, own
}

// Store returns the storage.
func (r *Recorder) Store() disk.Store {
	if r.Storage == nil {
		r.Storage = disk.MemoryStore{}
	}
	return r.Storage
}

// Pause notes the request.
func (r *Recorder) Pause() { r.Paused = true }

// Restart notes the request.
func (r *Recorder) Restart() { r.Restarted = true }

// Quit notes the request.
func (r *Recorder) Quit() { r.Quitted = true }

// CanLeave is true unless the game is confined.
func (r *Recorder) CanLeave() bool { return !r.Confined }
