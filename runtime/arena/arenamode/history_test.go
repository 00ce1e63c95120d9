package arenamode

import (
	"strings"
	"testing"

	"playbench/runtime/arena"
)

func TestTheOldestTurnsAreForgottenPastTheLimit(t *testing.T) {
	quarter := arena.Field{Value: strings.Repeat("x", mostRemembered/4)}
	large := turn{frame: arena.Frame{Scripts: []arena.ScriptState{{Fields: []arena.Field{quarter}}}}}
	var w workers
	for i := range 6 {
		w.history.add(place{turn: i}, large)
	}
	for i, want := range []bool{false, false, false, true, true, true} {
		if got := w.remembers(place{turn: i}); got != want {
			t.Errorf("turn %d: remembered %v, want %v", i, got, want)
		}
	}
}
