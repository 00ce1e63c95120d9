package standalone

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestACheckoutBuildsThePlayerThatItNeedsAndAgainWhenThatIsStale(t *testing.T) {
	checkout := t.TempDir()
	write := func(name, text string) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(checkout, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(checkout, name), []byte(text), 0o644))
	}
	program := func(body string) { write("app/game/main.go", "package main\nfunc main() { "+body+" }\n// "+checkout) }
	write("go.mod", "module toy\n")
	write("scripts/licences", "echo licences")
	program(`println("first version")`)
	o, steps := options(t, Linux), 0
	o.Players, o.Building = PlayersBeside(filepath.Join(checkout, "bin", "playbench")), func(Progress) { steps++ }
	export := func(want string) (built bool) {
		t.Helper()
		steps = 0
		game, err := Export(t.Context(), rpgOnly(), o)
		must(t, err)
		if !bytes.Contains(read(t, game), []byte(want)) {
			t.Errorf("the game lacks %q", want)
		}
		return steps > 0
	}
	if !export("first version") || export("first version") || exists(o.Players.Folder, windowsPlayer) {
		t.Error("it did not build just the one player, just once")
	}
	program(`println("second version")`)
	cancelled, cancel := context.WithCancel(t.Context())
	if err := o.Players.Build(cancelled, Linux, func(Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled build gives %v", err)
	}
	export("second version")
	program("mistake")
	if _, err := Export(t.Context(), rpgOnly(), o); err == nil || !strings.Contains(err.Error(), "undefined: mistake") {
		t.Errorf("a failed build gives %v", err)
	}
}
