// Package replay gives a run a past. A run is content, a set-up and inputs, so
// a [Tape] that logs those can go to any moment of it, play it again under other
// content, and be saved as a [Recording].
//
// Each mode fits in as a [Game]. Time is counted in its steps: moment n is the
// state after n steps, with the edits that were made before the next one.
package replay
