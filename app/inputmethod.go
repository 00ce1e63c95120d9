//go:build linux && !android && !wayland

package app

// inputmethod.c keeps the syllable that an X11 input method is composing
// in the field that it was typed in.
//
// GLFW reports a key before the input method has answered it. So Enter, Tab or
// Ctrl+S acted first and the last syllable came after, and Backspace erased
// both a letter of the syllable and the syllable before. GLFW has no hook for
// this, so that file stands in for the one Xlib function that it passes every
// event through.

// #cgo LDFLAGS: -lX11 -ldl
import "C"
