//go:build !linux && !windows

package background

// lowerThreadPriority does nothing where a niceness belongs to the whole process.
func lowerThreadPriority() {}
