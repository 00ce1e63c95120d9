package app

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"playbench/runtime/locale"
)

// checkGraphics opens and closes a hidden window, and says what to do if it
// cannot. Fyne would panic or exit instead. Call it on the main goroutine.
func checkGraphics() (err error) {
	missing := locale.ID("graphics.no-display")
	defer func() {
		// GLFW's bindings panic at the first call after a failed start.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = locale.M(missing, locale.Cause("Cause", err))
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	defer glfw.DefaultWindowHints()
	missing = "graphics.no-opengl"
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	probe, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err == nil {
		probe.Destroy()
	}
	return err
}
