//go:build linux && !android && !wayland

package inputmethod

// #cgo LDFLAGS: -lX11 -ldl
import "C"
