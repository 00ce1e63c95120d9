package app

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// workArea is the size in pixels of the main screen without its task bars, which Fyne does not tell. GLFW must have started.
func workArea() image.Point {
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		if _, _, width, height := monitor.GetWorkarea(); width > 0 && height > 0 {
			return image.Pt(width, height)
		}
	}
	return image.Pt(1280, 720) // Some remote desktops name no screen.
}
