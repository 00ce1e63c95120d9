package rpg_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
)

// tale is a story with events on its first map.
func tale(row string, events ...content.Event) *content.Project {
	return story.Story(row, "EEEE", func(c *content.Change) {
		for _, e := range events {
			c.AddEvent("classic", e)
		}
	})
}

func inCave(t failer, p *content.Project, e content.Event) *content.Project {
	return change(t, p, func(c *content.Change) { c.AddEvent("cave", e) })
}

func share(t failer, p *content.Project, id content.ID[content.SharedEvent], steps ...content.Step) *content.Project {
	return change(t, p, func(c *content.Change) {
		c.Insert("/sharedEvents", 0, content.SharedEvent{Entry: content.Entry[content.SharedEvent]{ID: id}, Steps: steps})
	})
}

func run(id content.ID[content.SharedEvent]) content.Step {
	return content.Step{Run: &content.RunStep{Event: id}}
}

func pay(gold int) content.Step { return content.Step{Gold: &content.GoldStep{Amount: gold}} }

func where(g *rpg.Game) string { return string(g.Map().ID) + g.Position().String() }

func TestADoorTakesTheKeyThatAChestGivesOnce(t *testing.T) {
	p := tale("EEEE", content.NewChest(image.Pt(0, 0), "key", 30), content.NewDoor(image.Pt(2, 0), "key"))
	g := begin(t, p, 1, rpg.Setup{From: &content.Position{X: 1, Y: 0}})
	equal(t, "without the key", play(t, g, "right next"), "It is locked.")
	equal(t, "the chest", play(t, g, "left left right"), "You got key ×1\nGold +30")
	equal(t, "what is left of it", g.Figure(image.Pt(0, 0)), "chest-open")
	equal(t, "with the key", play(t, g, "right right right"), "You parted with key ×1")
	equal(t, "the hero", where(g), "classic(3,0)")
}

func TestAnOpenedChestStaysOutOfTheFog(t *testing.T) {
	g := played(t, with(t, tale("EEE", content.NewChest(image.Pt(1, 0), "key", 0)), "/rules/fog", true), "right")
	equal(t, "what is left of it", g.Figure(image.Pt(1, 0)), "chest-open")
	equal(t, "the cell beyond", seen(g, 2, 0), "?")
}

func TestAChoiceRunsItsAnswerAndThenTheRest(t *testing.T) {
	ask := story.Ask("Well?", pay(1), pay(2), pay(3))
	ask.Choice.Answers[0].ShownBy = "a"
	g := played(t, tale("EE", story.Event(content.OnTalk, 1, ask, story.Say("Bye"))), "right")
	equal(t, "the waiting step", g.StepPath(), "/maps/classic/events/at1/steps/0")
	for _, word := range []string{"answer:1", "answer:4", "next", "left", "use:hp-potion"} {
		if _, err := g.Step(g.ParseWord(word)); err == nil {
			t.Errorf("%s was taken", word)
		}
	}
	equal(t, "log", play(t, g, "answer:3 next"), "> Answer 3\nGold +3\nBye")
	equal(t, "screen", g.Screen(), rpg.MapScreen)
}

func TestAFlagHidesACharacterAWallAndAMonster(t *testing.T) {
	guard := story.Event(content.OnTalk, 1, story.Say("Halt"))
	guard.HiddenBy = "a"
	g := played(t, change(t, tale("EE#ME", guard), func(c *content.Change) {
		c.PutObject("classic", content.Object{X: 2, Visibility: content.Visibility{HiddenBy: "a"}})
		c.PutObject("classic", content.Object{X: 3, Visibility: content.Visibility{ShownBy: "b"}})
	}), "right next")
	equal(t, "before", where(g)+seen(g, 2, 0)+seen(g, 3, 0), "classic(0,0)#E")
	step(t, g, rpg.Input{Action: rpg.SetFlag, Flag: "a", Number: 1})
	equal(t, "log", play(t, g, "right right right right"), "")
	equal(t, "after", where(g), "classic(4,0)")
}

func TestTwoPortalsAreADoorAndEachMapRemembers(t *testing.T) {
	p := with(
		t,
		tale("ERE", story.Event(content.OnStep, 2, story.Teleport("cave", 0), story.Say("Whoosh"))),
		"/maps/cave/baseDifficulty",
		7,
		"/maps/cave/music",
		"cave",
	)
	p = inCave(
		t,
		inCave(t, p, story.Event(content.OnStep, 0, story.Teleport("classic", 2))),
		story.Event(content.OnEnter, 9, story.Say("Dark")),
	)
	g := played(t, p, "right")
	equal(t, "going", play(t, g, "right next next right"), "You arrive: cave\nWhoosh\nDark")
	equal(t, "difficulty", g.Map().Difficulty(g.Position()), 8)
	equal(t, "music", g.Music(), "cave")
	play(t, g, "left")
	equal(t, "back, with the cell still spent", where(g)+seen(g, 1, 0), "classic(2,0)E")
}

func TestEndlessEventsStopWithTheirNames(t *testing.T) {
	talker := tale("EE", story.Event(content.OnTalk, 1, run("ping")))
	doubling := share(t, talker, "ping", slices.Repeat([]content.Step{run("pong")}, 1000)...)
	portals := tale(
		"EEE",
		story.Event(content.OnStep, 1, story.Teleport("cave", 1)),
		story.Event(content.OnEnter, 9, story.Teleport("cave", 0)),
	)
	for name, test := range map[string]struct {
		project     *content.Project
		words, want string
	}{
		"shared events": {share(t, share(t, talker, "ping", run("pong")), "pong", run("ping")), "right", "ping → pong"},
		"with gains":    {share(t, talker, "ping", pay(1), run("ping")), "right", "ping"},
		"with words":    {share(t, talker, "ping", story.Say("Again"), run("ping")), "right next", "ping"},
		"too many": {
			share(t, doubling, "pong", slices.Repeat([]content.Step{story.Raise("a")}, 1000)...), "right", "at1 → ping",
		},
		"portals": {
			inCave(t, portals, story.Event(content.OnEnter, 9, story.Teleport("classic", 0))), "", "› at9 → cave › at9",
		},
	} {
		g := played(t, test.project, test.words)
		last := g.Events()[len(g.Events())-1]
		if message, _ := last.Message(); last.Kind != rpg.Looped || last.Path == "" ||
			!strings.Contains(message.Error(), test.want) {
			t.Errorf("%s: got %q, want it to name %q", name, message, test.want)
		}
		equal(t, name, g.Screen(), rpg.MapScreen)
	}
}

func TestAQuestionMayBeAskedAgainAsOftenAsThePlayerLikes(t *testing.T) {
	p := share(
		t,
		tale("EE", story.Event(content.OnTalk, 1, run("menu"))),
		"menu",
		story.Ask("More?", run("menu"), story.Say("Bye")),
	)
	g := played(t, p, "right"+strings.Repeat(" answer:1", 300))
	equal(t, "log", play(t, g, "answer:2 next"), "> Answer 2\nBye")
}

func TestABossRunsItsEventInsteadOfEndingTheGame(t *testing.T) {
	p := tale("EBE", story.Event(content.OnVictory, 1, story.Say("Argh")), story.Event(content.OnStep, 2, story.Ending("Home")))
	g := played(t, with(t, p, "/hero/attack", 999), "right basic next left right")
	equal(t, "after the boss", g.Screen(), rpg.MapScreen)
	play(t, g, "right")
	equal(t, "the ending", string(g.Outcome())+g.Ending().Title.In("en"), "wonHome")
}

func TestLosingAnEventsBattleEndsTheGameOnlyWithoutStepsForIt(t *testing.T) {
	fight := func(lost ...content.Step) *rpg.Game {
		battle := content.Step{
			Battle: &content.BattleStep{Foes: content.Foes{Monster: "boss"},
				Aftermath: content.Aftermath{Won: []content.Step{pay(9)}, Lost: lost}},
		}
		return played(t, tale("EE", story.Event(content.OnTalk, 1, battle)), "right basic basic basic basic")
	}
	equal(t, "without", fight().Outcome(), rpg.Lost)
	g := fight(pay(5))
	equal(t, "with", [3]any{g.Screen(), g.Hero().HP, g.Hero().Gold}, [3]any{rpg.MapScreen, 1, 5})
}

func TestABossActionFightIsPartOfTheRun(t *testing.T) {
	for health, want := range map[int]content.ID[content.Flag]{1: "b", 1_000_000: "a"} {
		fight := content.Step{BossFight: &content.BossFightStep{Boss: "exam-period", Aftermath: content.Aftermath{
			Won: []content.Step{story.Raise("a")}, Lost: []content.Step{story.Raise("b")},
		}}}
		p := with(
			t,
			tale("EE", story.Event(content.OnTalk, 1, fight)),
			"/bosses/exam-period/appearsAfter",
			0,
			"/bossHero/health",
			health,
		)
		g := played(t, p, "right")
		tick := rpg.Input{Action: rpg.Tick, Fight: boss.Input{HoldPunch: health == 1}}
		step(t, g, tick)
		clone, before := g.Clone(), g.Checksum()
		if err := g.SetProject(with(t, p, "/bossHero/punchDamage", 1_000_000, "/bossHero/punchRange", 500), nil); err != nil {
			t.Fatal(err)
		}
		for i := 0; i < 100_000 && g.Fight() != nil; i++ {
			step(t, g, tick)
		}
		equal(t, "the flag "+string(want), g.Flag(want) && len(g.Flags()) == 1, true)
		equal(t, "the clone", clone.Checksum(), before)
		step(t, clone, tick)
		equal(t, "a tick changes the checksum", clone.Checksum() != before, true)
	}
}

func TestAnEditShowsInTheWordsBeingSaid(t *testing.T) {
	p := tale("EE", story.Event(content.OnTalk, 1, story.Raise("a"), story.Ask("Well?", story.Say("Old"))))
	g := played(t, p, "right answer:1")
	p = carryOnAfter(t, g, func(c *content.Change) {
		c.Set(g.StepPath().Join("say", "text"), "New")
		c.Rename("/flags/a", "met")
	})
	talk, _ := g.Talk()
	equal(t, "words and the renamed flag", [2]any{talk.Text.In("en"), g.Flag("met")}, [2]any{"New", true})
	if err := g.SetProject(change(t, p, func(c *content.Change) { c.Remove("/maps/classic/events/at1") }), nil); err != nil {
		t.Fatal(err)
	}
	equal(t, "with the event deleted", g.Screen(), rpg.MapScreen)
}

func TestTheBotFindsAKeyOnAnotherMapAndAnEventWithNoPicture(t *testing.T) {
	secret := story.Event(content.OnStep, 5, story.Ending("Found"))
	secret.Sprite = ""
	p := tale("EEEEEE", story.Event(content.OnStep, 0, story.Teleport("cave", 1)), content.NewDoor(image.Pt(3, 0), "key"), secret)
	p = inCave(
		t,
		inCave(t, p, story.Event(content.OnStep, 0, story.Teleport("classic", 1))),
		content.NewChest(image.Pt(3, 0), "key", 0),
	)
	for _, fog := range []bool{false, true} {
		g := begin(t, with(t, p, "/rules/fog", fog), 1, rpg.Setup{From: &content.Position{X: 1, Y: 0}})
		g.Play(mode.Skilled, nil)
		equal(t, "outcome", g.Outcome(), rpg.Won)
	}
}

func TestATestSpendsWhatItAsksForAndAnOpeningCanBeSkipped(t *testing.T) {
	p := story.Story("EEB", "E", func(c *content.Change) {
		c.Set("/hero/gold", 70)
		c.AddEvent(
			"classic",
			story.Event(content.OnEnter, 0,
				content.Step{If: &content.IfStep{Condition: content.Condition{Test: content.TestGold, Amount: 50, Spend: true}}}),
		)
	})
	for skip, want := range map[bool]int{false: 20, true: 70} {
		if gold := begin(t, p, 1, rpg.Setup{SkipOpening: skip}).Hero().Gold; gold != want {
			t.Errorf("skipping: %v; got %d gold, want %d", skip, gold, want)
		}
	}
}
