// Package hush silences the log while packages are initialised. Under the C
// locale, as in scripts and on servers, Fyne would otherwise put three lines
// about it on the standard error of every command.
//
// It imports so little that Go initialises it before Fyne; a test holds that.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log speak again.
func End() { log.SetOutput(os.Stderr) }
