package player

import (
	"reflect"
	"syscall/js"

	"github.com/go-json-experiment/json"

	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/shell"
)

// page is the exported page round a web game: see touch.js in package standalone. Touches come from it,
// because Ebitengine misses a tap that is shorter than a frame, and keeps a touch that the system has cancelled.
type page struct{ shown *draw.Controls }

func (*page) poll(game *shell.Shell) {
	text := js.Global().Call("playbenchEvents")
	var events []shell.PageEvent
	if text.IsNull() || json.Unmarshal([]byte(text.String()), &events) != nil {
		return
	}
	for _, e := range events {
		game.Take(e)
	}
}

func (p *page) show(controls draw.Controls) {
	if p.shown != nil && reflect.DeepEqual(*p.shown, controls) {
		return
	}
	p.shown = &controls
	if text, err := json.Marshal(controls); err == nil {
		js.Global().Call("playbenchShow", string(text))
	}
}
