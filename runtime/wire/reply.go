package wire

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// MaxFrameWidth bounds the memory of a frame. The game is narrower even where it fills the height of a 6K display.
const MaxFrameWidth = 4608

// Reply is a message from the player. Parts left zero say nothing.
type Reply struct {
	Lines []Line `json:"lines,omitzero"`
	// Restarted is why the player had to start a new run after an edit.
	Restarted *locale.Message `json:"restarted,omitzero"`
	// Halted reports that the run has paused itself, as at a breakpoint.
	Halted bool `json:"halted,omitzero"`
	// Status is the live values of the run, and empty but not nil if it could not start.
	Status mode.Payload `json:"status,omitzero"`
	Frame  *Frame       `json:"frame,omitzero"`

	// Picked is the content that made what the author has clicked on.
	Picked content.Path `json:"picked,omitzero"`
	Drag   *Drag        `json:"drag,omitzero"`

	// Setup is how runs start now that the player has gone back to a kept run.
	Setup    *mode.Setup `json:"setup,omitzero"`
	Timeline *Timeline   `json:"timeline,omitzero"`
	// Saved answers the requests to save, in their order.
	Saved []Saved `json:"saved,omitzero"`
}

// Line is a line for the editor's console.
type Line struct {
	Message locale.Message `json:"message"`
	// Error marks a fault, as opposed to news.
	Error bool `json:"error,omitzero"`
	// Path, if set, is the content that a click on the line goes to.
	Path content.Path `json:"path,omitzero"`
	// SourceLine, unless zero, is the line of code at Path, counted from 1.
	SourceLine int `json:"sourceLine,omitzero"`
}

// Frame is a picture of the game, in the shape of its screen.
type Frame struct {
	// Revision is that of the content that the picture shows.
	Revision Revision `json:"revision"`
	// Number counts the frames drawn, so a gap is frames dropped.
	Number uint64 `json:"number"`
	Width  int    `json:"width"`
	// Handles reports that the picture shows something to drag.
	Handles bool `json:"handles,omitzero"`
	// Pixels are opaque RGBA, tightly packed.
	Pixels []byte `json:"-"`
}

// Height is the frame's height in pixels.
func (f *Frame) Height() int { return f.Width * ScreenHeight / ScreenWidth }

// Resize sets the width and makes Pixels the right length, in the same memory
// if it is large enough.
func (f *Frame) Resize(width int) {
	f.Width = width
	if size := 4 * width * f.Height(); size <= cap(f.Pixels) {
		f.Pixels = f.Pixels[:size]
	} else {
		f.Pixels = make([]byte, size)
	}
}

// Image returns an image that shares the frame's pixels.
func (f *Frame) Image() *image.RGBA {
	return &image.RGBA{Pix: f.Pixels, Stride: 4 * f.Width, Rect: image.Rect(0, 0, f.Width, f.Height())}
}
