package main

import (
	"os"
	"strings"
)

// Inside an app, Ebitengine moves to the app's Resources before main begins, where no relative path is found.
// The shell has left a note of where the command was given.
func init() {
	if folder, _ := os.Getwd(); strings.HasSuffix(folder, ".app/Contents/Resources") {
		_ = os.Chdir(os.Getenv("PWD")) // Without the note, whole paths still work.
	}
}
