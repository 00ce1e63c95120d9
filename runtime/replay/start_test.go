package replay_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
)

func TestANamedStartKeepsItsPastAndTakesLaterEdits(t *testing.T) {
	a := duel(t)
	a.words("basic basic basic")
	a.Seek(2)
	if a.saveStart("hurt"); a.Ghost() != nil || a.End() != 3 {
		t.Error("saving a start disturbed the run")
	}
	a.set("/monsters/wild/attack/base", 1)
	from := open(t, a.project, mode.Setup{Mode: rpgmode.Name, Seed: 1, Start: "hurt"})
	if from.words("basic"); from.rpg().Hero().HP != 39 {
		t.Errorf("got %d health, want 100-30-30-1", from.rpg().Hero().HP)
	}

	from.saveStart("later")
	from.change(func(c *content.Change) { c.Remove("/starts/hurt") })
	again := open(t, from.project, mode.Setup{Mode: rpgmode.Name, Seed: 1, Start: "later"})
	again.words("basic")
	result, err := again.saved().Verify()
	if err != nil || result.Difference != 0 || result.Standing.Error() != "survives with 38 health" {
		t.Errorf("a replay from a start of a start gave %+v, %v", result, err)
	}
}

func TestRunsFromANamedStartDifferByTheirSeed(t *testing.T) {
	a := open(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 7})
	a.pilot(mode.Skilled, 300)
	a.saveStart("early")
	ending := func(a *author) bossmode.Input {
		a.pilot("idle", 900)
		in, _ := a.Game().Pilot(mode.Bot{Name: mode.Skilled, Reaction: new(content.Ticks(0))}, 1)()
		return *in.(*bossmode.Input)
	}
	same, other := open(t, a.project, mode.Setup{Mode: bossmode.Name, Seed: 7, Start: "early"}),
		open(t, a.project, mode.Setup{Mode: bossmode.Name, Seed: 8, Start: "early"})
	if want := ending(a); ending(same) != want || same.Game().Checksum() != a.Game().Checksum() {
		t.Error("the saved seed does not go on as the run did")
	} else if ending(other) == want {
		t.Error("another seed brought the same minions")
	}
}

func TestAStartThatCannotBeUsedSaysWhy(t *testing.T) {
	a := duel(t)
	a.saveStart("first")
	try := func(name mode.Name, id content.ID[content.NamedStart]) error {
		_, err := replay.Begin(modeOf(name), a.project, mode.Setup{Mode: name, Start: id})
		return err
	}
	wantMessage(t, try(rpgmode.Name, "second"), "no named start “second”")
	wantMessage(t, try(bossmode.Name, "first"), "is for the rpg mode")
	a.set("/starts/first/moment", a.project.Starts[0].Moment[:400])
	wantMessage(t, try(rpgmode.Name, "first"), "“first” cannot be used: The replay is damaged")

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
	_, err = replay.Begin(modeOf(rpgmode.Name), a.project, mode.Setup{Mode: rpgmode.Name, Start: "first"})
	wantMessage(t, err, "no longer leads to the moment")
}
