// Package replay gives a run a past. A run is content, a set-up and inputs, so
// a [Tape] that logs those can go to any moment of it, play it again under other
// content, and be saved as a [Recording].
//
// Time is counted in the steps of a [mode.Game]: moment n is the
// state after n steps, with the edits that were made before the next one.
package replay
