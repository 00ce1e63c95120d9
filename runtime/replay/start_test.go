package replay_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

func TestANamedStartKeepsItsPastAndTakesLaterEdits(t *testing.T) {
	a := duel(t)
	a.words("basic basic basic")
	a.Seek(2)
	if a.saveStart("hurt"); a.Ghost() != nil || a.End() != 3 {
		t.Error("saving a start disturbed the run")
	}
	a.set("/monsters/wild/attack/base", 1)
	from := open(t, a.project, wire.Setup{Mode: wire.RPG, Seed: 1, Start: "hurt"})
	if from.words("basic"); from.rpg().Hero().HP != 39 {
		t.Errorf("got %d health, want 100-30-30-1", from.rpg().Hero().HP)
	}

	from.saveStart("later")
	from.change(func(c *content.Change) { c.Remove("/starts/hurt") })
	again := open(t, from.project, wire.Setup{Mode: wire.RPG, Seed: 1, Start: "later"})
	again.words("basic")
	if result, err := again.saved().Verify(); err != nil || result.Difference != 0 || result.Standing.Error() != "survives with 38 health" {
		t.Errorf("a replay from a start of a start gave %+v, %v", result, err)
	}
}

func TestRunsFromANamedStartDifferByTheirSeed(t *testing.T) {
	a := open(t, content.Starter(), wire.Setup{Mode: wire.Boss, Seed: 7})
	a.pilot(bot.Skilled, 300)
	a.saveStart("early")
	ending := func(a *author) replay.Input {
		a.pilot(bot.Idle, 900)
		in, _ := a.Game().Pilot(bot.Player{Name: bot.Skilled, Reaction: new(content.Ticks(0))}, 1)()
		return in
	}
	same, other := open(t, a.project, wire.Setup{Mode: wire.Boss, Seed: 7, Start: "early"}), open(t, a.project, wire.Setup{Mode: wire.Boss, Seed: 8, Start: "early"})
	if want := ending(a); ending(same) != want || same.Game().Checksum() != a.Game().Checksum() {
		t.Error("the saved seed does not go on as the run did")
	} else if ending(other) == want {
		t.Error("another seed brought the same minions")
	}
}

func TestAStartThatCannotBeUsedSaysWhy(t *testing.T) {
	a := duel(t)
	a.saveStart("first")
	try := func(mode wire.Mode, id content.ID[content.NamedStart]) error {
		_, err := replay.Begin(a.project, wire.Setup{Mode: mode, Start: id})
		return err
	}
	wantMessage(t, try(wire.RPG, "second"), "no named start “second”")
	wantMessage(t, try(wire.Boss, "first"), "is for the rpg mode")
	a.set("/starts/first/moment", a.project.Starts[0].Moment[:400])
	wantMessage(t, try(wire.RPG, "first"), "“first” cannot be used: The replay is damaged")

	a.words("basic basic basic basic")
	_, err := a.NamedStart()
	wantMessage(t, err, "The game is over")
}

func TestAStartThatLeadsToAnotherMomentIsRefused(t *testing.T) {
	a := duel(t)
	a.words("basic")
	a.saveStart("first")
	moment, err := base64.StdEncoding.DecodeString(a.project.Starts[0].Moment)
	if err != nil {
		t.Fatal(err)
	}
	weaker := strings.Replace(unpacked(t, moment), `"attack":10,`, `"attack":9,`, 1)
	a.set("/starts/first/moment", base64.StdEncoding.EncodeToString(packed(weaker)))
	_, err = replay.Begin(a.project, wire.Setup{Mode: wire.RPG, Start: "first"})
	wantMessage(t, err, "no longer leads to the moment")
}
