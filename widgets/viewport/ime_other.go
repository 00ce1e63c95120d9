//go:build !windows && !(darwin && cgo)

package viewport

// suspendInputMethod does nothing here, since a key is reported as pressed even
// if an input method takes it.
func suspendInputMethod() (resume func()) { return func() {} }
