//go:build !linux

package player

import "io"

// widen does nothing where a pipe's size is fixed.
func widen(io.Writer) {}
