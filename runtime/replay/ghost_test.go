package replay_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

func (a *author) redo() {
	a.t.Helper()
	if err := a.Redo(); err != nil {
		a.t.Fatal(err)
	}
}

func TestRedoPlaysTheSameInputsAgainstTheRunAsItWasPlayed(t *testing.T) {
	a := duel(t)
	a.words("basic basic basic basic")
	for _, c := range []struct {
		attack int
		want   string
	}{
		{20, "Now: survives with 20 health. Before: died at step 4."},
		{60, "Now: died at step 2. Before: died at step 4."},
		{10, "Now: survives with 60 health. Before: died at step 4."},
		{30, "No difference: died at step 4."},
	} {
		a.Seek(a.End())
		a.set("/monsters/wild/attack/base", c.attack)
		if a.redo(); a.verdict() != c.want {
			t.Errorf("with an attack of %d: got %q, want %q", c.attack, a.verdict(), c.want)
		}
		if a.Seek(1); a.rpg().Hero().HP != 100-c.attack || a.Ghost().(*rpgmode.Game).Hero().HP != 70 {
			t.Errorf("with an attack of %d, the hero or the ghost is out of step", c.attack)
		}
	}
}

func TestAnEditInThePastAppliesFromThere(t *testing.T) {
	a := duel(t)
	a.words("basic basic basic basic")
	a.Seek(2)
	a.set("/monsters/wild/attack/base", 15)
	a.set("/monsters/wild/attack/base", 5)
	if got := a.verdict(); got != "Now: survives with 30 health. Before: died at step 4." || a.At() != 2 {
		t.Errorf("got %q at %d", got, a.At())
	}
	if a.TakeOver(); a.verdict() != "" || a.Ghost() == nil || a.End() != 2 {
		t.Error("taking over should keep the ghost, and no verdict or later step")
	}
}

func TestARedoStopsWhereAnInputNoLongerFits(t *testing.T) {
	a := open(t, content.Starter(), mode.Setup{Mode: rpgmode.Name, Seed: 1})
	a.pilot(mode.Skilled, 60)
	a.set("/monsters/wild/hp/base", 90)
	a.redo()
	if a.Seek(mode.MaxSteps); a.Ahead() || !a.Recorded() || a.At() >= 60 {
		t.Fatalf("stopped at %d", a.At())
	}
	wantMessage(t, a.Misfit(), "battle")
	wantMessage(t, *a.Verdict(), "Now: stops at step")
	if a.words("basic"); a.Recorded() || a.Misfit() != nil {
		t.Error("playing on did not take over")
	}
}

func TestAFailedRedoLeavesTheRunAlone(t *testing.T) {
	a := duel(t)
	a.words("basic")
	c := a.project.Change()
	c.Remove("/monsters/wild")
	a.SetPresent(c.Project())
	if wantMessage(t, a.Redo(), "wild"); a.At() != 1 || a.Ghost() != nil {
		t.Error("the tape has changed")
	}
}
