// Package inputmethod keeps the syllable that an X11 input method is composing
// in the field that it was typed in. It only has to be linked in.
//
// GLFW reports a key before the input method has answered it. So Enter, Tab or
// Ctrl+S acted first and the last syllable came after, and Backspace erased
// both a letter of the syllable and the syllable before. GLFW has no hook for
// this, so filter.c stands in for the one Xlib function that it passes every
// event through. On other systems the package is empty.
package inputmethod
