//go:build !windows

package panes

import (
	"net/url"

	"fyne.io/fyne/v2"
)

// open hands a folder or a page to the system.
func open(path string) error { return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: path}) }
