package wire

import (
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Pointing is how the author edits in the game itself. The zero value is that the mouse only plays.
type Pointing struct {
	// On has the player outline and name what the pointer is over, and show handles.
	On bool `json:"on,omitzero"`
	// Selected is what the editor has open, and so whose handles show.
	Selected content.Path `json:"selected,omitzero"`
}

// Drag is the value that a handle has been dragged to. Each replaces the last, so any but the last may be dropped.
type Drag struct {
	Path  content.Path   `json:"path"`
	Value jsontext.Value `json:"value"`
	// Label names what is dragged.
	Label locale.ID `json:"label"`
}
