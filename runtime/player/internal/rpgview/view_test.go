package rpgview

import (
	"image"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// player sits at a game, and waits for it to settle after each thing that it does.
type player struct {
	*testing.T
	*view
	asked *session.Host
}

func sitAt(t *testing.T, p *content.Project, setup mode.Setup, store disk.Store) player {
	t.Helper()
	host := &session.Host{Storage: store}
	run, err := Start(p, setup, host)
	if err != nil {
		t.Fatal(err)
	}
	return player{t, run.(*view), host}
}

func (p player) do(in *input.Snapshot) {
	p.Tick(in)
	for range 200 {
		p.Tick(&input.Snapshot{})
	}
}

func (p player) press(keys ...wire.Key) {
	for _, key := range keys {
		p.do(input.Tap(key))
	}
}

func (p player) screen() *draw.Canvas {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Reset(c.Tr, p.game.Project())
	p.Draw(c)
	return c
}

func (p player) click(labels ...string) {
	p.Helper()
	for _, label := range labels {
		p.do(p.clickOn(label))
	}
}

func (p player) reads(words string) bool {
	return strings.Contains(strings.Join(p.screen().Texts(), " "), words)
}

func (p player) see(words string) {
	p.Helper()
	if !p.reads(words) {
		p.Fatalf("no %q among %q", words, p.screen().Texts())
	}
}

func withEvents(events ...content.Event) *content.Project {
	return story.Story("EEE", "EEE", func(c *content.Change) {
		for _, e := range events {
			c.AddEvent("classic", e)
		}
	})
}

func TestDialogueIsReadAndAnsweredByKeyboardOrByMouse(t *testing.T) {
	long := "First. " + strings.Repeat("And so it went on. ", 12) + "Last."
	project := withEvents(
		story.Event(content.OnTalk, 1, story.Say(long), story.Ask("Well?", story.Say("No"), story.Ending("Home at last"))),
	)
	for name, how := range map[string]struct{ next, answer func(player) }{
		"keyboard": {func(p player) { p.press(wire.KeyEnter) }, func(p player) { p.press(wire.KeyDown, wire.KeyEnter) }},
		"mouse":    {func(p player) { p.do(input.Click(300, 400)) }, func(p player) { p.click("Answer 2") }},
	} {
		p := sitAt(t, project, mode.Setup{}, nil)
		p.press("D")
		if p.see("First."); p.reads("Last.") {
			t.Errorf("%s: a long text is on one page", name)
		}
		how.next(p)
		p.see("Last.")
		how.next(p)
		how.answer(p)
		p.see("Home at last")
	}
}

func TestAGameIsSavedAndContinuedInAnEditedProject(t *testing.T) {
	project, store := withEvents(content.NewChest(image.Pt(1, 0), "gem", 77)), disk.MemoryStore{}
	p := sitAt(t, project, mode.Setup{Title: true}, store)
	if p.reads("Continue") {
		t.Error("there is something to continue before any save")
	}
	p.click("Start")
	p.press("D", "D")
	p.click("Menu", "Save")
	p.press(wire.KeyEnter)
	p.see("Saved in slot 1")

	p = sitAt(t, story.Edited(project, func(c *content.Change) { c.Set("/hero/attack", 44) }), mode.Setup{Title: true}, store)
	p.click("Continue")
	if p.see("77 gold"); p.reads("rpg.") {
		t.Errorf("an id shows among %q", p.screen().Texts())
	}
	p.click("Slot 1")
	if s := rpgmode.StatusIn(mode.Pack(p.Status())); s.At != image.Pt(1, 0) || s.Hero.Gold != 77 || s.Hero.Attack != 44 {
		t.Errorf("got %+v", s)
	}
}

func TestADamagedSaveIsReportedAndNotReplacedUnasked(t *testing.T) {
	store := disk.MemoryStore{"save-1.json": []byte(`{"format":1,"ru`)}
	p := sitAt(t, content.Starter(), mode.Setup{Title: true}, store)
	p.click("Continue")
	p.click("Slot 1")
	p.see("save-1.json: the save is damaged")
	p.click("Back")
	p.click("New game")
	p.click("Menu", "Save")
	if p.click("Slot 1"); len(store) != 1 {
		t.Error("it saved without asking")
	}
	if p.press(wire.KeyRight, wire.KeyEnter); len(store) != 2 {
		t.Errorf("got %q, want the save and the damaged one", store)
	}
}

func TestATeleportSavesAndBringsTheMapsMusic(t *testing.T) {
	store := disk.MemoryStore{}
	project := story.Edited(
		withEvents(content.NewPortal(image.Pt(1, 0), "cave", nil)),
		func(c *content.Change) { c.Set("/maps/cave/music", "cave") },
	)
	p := sitAt(t, project, mode.Setup{}, store)
	if p.press(
		"D",
	); store["save-auto.json"] == nil || p.asked.OwnMusic != "cave" ||
		!slices.Contains(p.asked.Effects, content.CueDash) {
		t.Errorf("got %q and %+v", store, p.asked)
	}
}

func TestEquipmentIsTakenOffInTheBag(t *testing.T) {
	p := sitAt(t, story.Edited(withEvents(content.NewChest(image.Pt(1, 0), "gem", 0)), func(c *content.Change) {
		c.Set("/items/gem/equipment", content.Equipment{Slot: content.SlotCharm, Attack: 5})
	}), mode.Setup{}, nil)
	p.press("D")
	p.click("Menu", "Items", "Equipped")
	if p.see("Taken off: gem"); rpgmode.StatusIn(mode.Pack(p.Status())).Hero.Attack != 10 {
		t.Errorf("got %+v", rpgmode.StatusIn(mode.Pack(p.Status())).Hero)
	}
}

func TestABattleShowsPoisonWithItsTurnsAndOffersToFlee(t *testing.T) {
	p := sitAt(t, story.Story("EM", "E", func(c *content.Change) {
		c.Set("/rules/fleeChance", 100)
		c.Set(c.Add("/states").Join("name"), "Poison")
		c.Set(c.Add("/attacks/basic/effects").Join("kind"), content.EffectState)
	}), mode.Setup{}, nil)
	p.press("D", wire.Digit(1))
	p.see("Poison 2")
	if p.click("Flee"); rpgmode.StatusIn(mode.Pack(p.Status())).Screen != rpg.MapScreen {
		t.Error("the hero did not get away")
	}
}

func TestALoopReachesTheConsoleWithItsPlace(t *testing.T) {
	p := sitAt(t, story.Edited(withEvents(story.Event(content.OnEnter, 0, story.Teleport("cave", 0))), func(c *content.Change) {
		c.AddEvent("cave", story.Event(content.OnEnter, 0, story.Teleport("classic", 0)))
	}), mode.Setup{}, nil)
	if lines := p.asked.Lines; len(lines) != 1 || lines[0].Path != "/maps/classic/events/at0" {
		t.Errorf("got %+v", lines)
	}
}

func TestAnActionFightIsPlayedLostAndRewoundInto(t *testing.T) {
	fight := content.Step{
		BossFight: &content.BossFightStep{
			Boss:      "exam-period",
			Aftermath: content.Aftermath{Lost: []content.Step{story.Say("Try again")}},
		},
	}
	p := sitAt(t, story.Edited(withEvents(story.Event(content.OnTalk, 1, fight)), func(c *content.Change) {
		c.Set("/bosses/exam-period/appearsAfter", 0)
		c.Set("/bossHero/health", 1)
	}), mode.Setup{}, nil)
	if p.press("D"); p.game.Fight().Summary().Ticks != 0 {
		t.Fatal("the fight began before the player was ready")
	}
	p.click("Start")
	for i := 0; i < 100 && !p.reads("Try again"); i++ {
		p.do(&input.Snapshot{})
	}
	p.see("Try again")
	end := p.game.Checksum()

	p.tape.Seek(30)
	if p.Show(p.tape); rpgmode.StatusIn(mode.Pack(p.Status())).Screen != rpg.FightScreen {
		t.Fatal("the past is not in the fight")
	}
	for range 5000 {
		p.Watch()
	}
	if p.see("Try again"); p.game.Checksum() != end {
		t.Error("the run came out differently")
	}
}

func TestEveryScreenOfTheExamplesDrawsAsTheBotPlaysAndAsItsRunIsWatched(t *testing.T) {
	for _, id := range []examples.ID{"campaign", "party"} {
		project, err := content.Example(id)
		if err != nil {
			t.Fatal(err)
		}
		p := sitAt(t, project, mode.Setup{Seed: 1, Parts: mode.Pack(rpgmode.Setup{Bot: mode.Skilled})}, nil)
		for _, tick := range []func(){func() { p.Tick(&input.Snapshot{}) }, p.Watch} {
			p.tape.Seek(0)
			p.Show(p.tape)
			for i := 0; i < 200_000 && p.shown.screen != rpg.EndScreen; i++ {
				if tick(); i%197 == 0 {
					p.screen()
				}
			}
			if p.game.Ending() == nil {
				t.Fatalf("%s: the run stopped at %q", id, p.screen().Texts())
			}
			p.see(p.game.Ending().Title.In(locale.English))
		}
	}
}

func TestTheTitleShowsTheLastBossAndNoExitThatLeadsNowhere(t *testing.T) {
	p := story.Story("EEE", "EB", func(c *content.Change) { c.PutObject("cave", content.Object{X: 1, Monster: "wild"}) })
	if got := lastBossSprite(p); got != "" {
		t.Errorf("with no boss within reach: got %q", got)
	}
	p = story.Edited(p, func(c *content.Change) {
		c.AddEvent("classic", story.Event(content.OnStep, 1, story.Teleport("cave", 0)))
	})
	for _, confined := range []bool{false, true} {
		run, err := Start(p, mode.Setup{Title: true}, &session.Host{Confined: confined})
		if err != nil {
			t.Fatal(err)
		}
		at := player{T: t, view: run.(*view)}
		if at.reads("Quit") == confined || at.titleBoss != p.Monsters.Find("wild").Sprite {
			t.Errorf("confined: %v; got %q and %q", confined, at.screen().Texts(), at.titleBoss)
		}
	}
}

func TestAGainDoesNotContinueTheLineOfAnEarlierInput(t *testing.T) {
	gift := story.Event(content.OnTalk, 1, content.Step{Gold: &content.GoldStep{Amount: 5}})
	p := sitAt(t, withEvents(gift), mode.Setup{}, nil)
	p.press("A", "D")
	if !slices.Contains(p.screen().Texts(), "Gold +5") {
		t.Errorf("got %q", p.screen().Texts())
	}
}
