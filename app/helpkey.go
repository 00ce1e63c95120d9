package app

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// watchHelpKey calls pressed at each F1 in a window that is showing, whichever widget has the keyboard.
//
// Fyne makes no shortcut of a key without a modifier, and gives it only to the widget in focus.
// So this stands in front of the callback that Fyne has given to GLFW.
func watchHelpKey(window fyne.Window, pressed func()) {
	context, ok := window.(interface{ RunWithContext(func()) })
	if !ok {
		return
	}
	context.RunWithContext(func() {
		var fynes glfw.KeyCallback
		fynes = glfw.GetCurrentContext().SetKeyCallback(
			func(w *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
				fynes(w, key, code, action, held)
				if key == glfw.KeyF1 && action == glfw.Press && held == 0 {
					fyne.Do(pressed) // GLFW's callbacks should not make windows.
				}
			})
	})
}
