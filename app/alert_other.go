//go:build !windows

package app

// alert does nothing here, where the command line's error is seen.
func alert(string) {}
