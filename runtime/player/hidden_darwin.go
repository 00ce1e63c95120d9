package player

import "github.com/ebitengine/purego/objc"

// stayInBackground takes the hidden player out of the Dock, and has gamepads reach it while the editor is in front.
// Call it on the main thread, once Ebitengine has started.
func stayInBackground() {
	const accessory = 1 // NSApplicationActivationPolicyAccessory
	application := objc.ID(objc.GetClass("NSApplication")).Send(objc.RegisterName("sharedApplication"))
	application.Send(objc.RegisterName("setActivationPolicy:"), accessory)
	objc.ID(objc.GetClass("GCController")).Send(objc.RegisterName("setShouldMonitorBackgroundEvents:"), true)
}
