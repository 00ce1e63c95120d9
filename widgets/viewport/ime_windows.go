package viewport

import "golang.org/x/sys/windows"

// suspendInputMethod takes the input method off the window that has the focus.
// On Windows, a key that an input method takes is never reported as pressed.
// Call both functions on the window's thread.
func suspendInputMethod() (resume func()) {
	associate := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContext")
	window, _, _ := windows.NewLazySystemDLL("user32.dll").NewProc("GetFocus").Call()
	context, _, _ := associate.Call(window, 0)
	return func() { _, _, _ = associate.Call(window, context) }
}
