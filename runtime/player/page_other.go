//go:build !js

package player

import (
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/shell"
)

// page is nothing outside a browser, where the system turns touches into clicks.
type page struct{}

func (*page) poll(*shell.Shell)  {}
func (*page) show(draw.Controls) {}
