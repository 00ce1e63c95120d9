//go:build unix

package alert

import "os/exec"

// Show waits until a message has been dismissed. It uses the first of the usual programs that is installed, if any is.
func Show(text string) {
	for _, command := range [][]string{
		{"osascript", "-e", "on run arguments", "-e", "display alert (item 1 of arguments)", "-e", "end run", text},
		{"zenity", "--error", "--no-markup", "--title=Playbench", "--text=" + text},
		{"kdialog", "--title=Playbench", "--error=" + text},
		{"xmessage", "-center", "-title", "Playbench", text},
	} {
		if cmd := exec.Command(command[0], command[1:]...); cmd.Err == nil { //nolint:noctx // It waits for a person.
			_ = cmd.Run() // If this fails, there is no other way to tell.
			return
		}
	}
}
