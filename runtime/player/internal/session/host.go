package session

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/wire"
)

// Host notes what a run asks of the player, from within any call to the run.
// Pause, Restart and Quit take effect when that call returns.
type Host struct {
	Lines []wire.Line
	// Dropped counts the lines past the most that Lines holds.
	Dropped                    int
	Paused, Restarted, Quitted bool
	// Effects holds each cue once.
	Effects  []content.Cue
	MusicCue content.Cue
	OwnMusic content.ID[content.Sound]
	// Frozen is the time, in ticks, that the next tick is to be held back.
	Frozen float64
	// Impact is the player's own setting.
	Impact Impact
	// Confined is set if Quit leads only to the mode's own title screen, as in a browser.
	Confined bool
	// Storage is the store, or nil for one in memory.
	Storage disk.Store
}

const mostLines = 200

// Log adds a line to the editor's console. A flood is cut short.
func (h *Host) Log(line wire.Line) {
	if len(h.Lines) < mostLines {
		h.Lines = append(h.Lines, line)
	} else {
		h.Dropped++
	}
}

// Sound plays the effect of a cue.
func (h *Host) Sound(cue content.Cue) {
	if !slices.Contains(h.Effects, cue) {
		h.Effects = append(h.Effects, cue)
	}
}

// Music says what should be playing: a scene's own music or, if that is
// empty, the cue's. Saying it again changes nothing, so say it in every Tick.
func (h *Host) Music(cue content.Cue, own content.ID[content.Sound]) {
	h.MusicCue, h.OwnMusic = cue, own
}

// Store keeps saves and settings. A play-test's lasts until the editor closes.
func (h *Host) Store() disk.Store {
	if h.Storage == nil {
		h.Storage = disk.MemoryStore{}
	}
	return h.Storage
}

// Pause pauses a play-test, as at a breakpoint.
func (h *Host) Pause() { h.Paused = true }

// Restart starts a new run with the same set-up.
func (h *Host) Restart() { h.Restarted = true }

// Quit closes the game's own window, or restarts a play-test.
func (h *Host) Quit() { h.Quitted = true }
