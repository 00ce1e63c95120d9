package mode

import "playbench/runtime/wire"

// Recorder is a Host that only notes what was asked of it.
type Recorder struct {
	Lines []wire.Line
	// Dropped counts the lines past the most that Lines holds.
	Dropped                    int
	Paused, Restarted, Quitted bool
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

// Pause notes the request.
func (r *Recorder) Pause() { r.Paused = true }

// Restart notes the request.
func (r *Recorder) Restart() { r.Restarted = true }

// Quit notes the request.
func (r *Recorder) Quit() { r.Quitted = true }
