//go:build !windows

package keyboard

// SuspendInputMethod does nothing here, since a key is reported as pressed even
// if an input method takes it.
func SuspendInputMethod() (resume func()) { return func() {} }
