package alert

import "syscall/js"

// Show has the exported page show a message when the program has ended.
func Show(text string) { js.Global().Call("playbenchFailed", text) }
