package playtest_test

import (
	"errors"
	"strings"
	"testing"

	"playbench/editor/document"
	"playbench/editor/internal/playtest"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

func followStarter(launch playtest.Launcher) (*playtest.Client, *document.Document) {
	doc, client := document.New(content.Starter()), playtest.New(launch, locale.English, rpgmode.Name)
	client.Follow(doc)
	return client, doc
}

func retitle(t *testing.T, doc *document.Document, title string) {
	t.Helper()
	if err := doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/title", locale.Plain(title)) }); err != nil {
		t.Fatal(err)
	}
}

func last(fake *playtest.Fake) wire.Request { return fake.Requests[len(fake.Requests)-1] }

func TestEditsAndUndoGoToThePlayerWithoutARestart(t *testing.T) {
	var fake playtest.Fake
	_, doc := followStarter(fake.Launch)
	retitle(t, doc, "One")
	retitle(t, doc, "Two")
	if err := doc.Undo(); err != nil {
		t.Fatal(err)
	}
	played := fake.Requests[0].Project
	for i, request := range fake.Requests[1:] {
		var err error
		if played, err = played.Apply(request.Edits...); err != nil || request.Restart || int(request.Revision) != i+2 {
			t.Fatalf("request %d is %+v: %v", i+1, request, err)
		}
	}
	if got := played.Title.In(locale.English); got != "One" {
		t.Errorf("the player has the title %q, want One", got)
	}
}

func TestStartSendsWhatWasStillBeingTypedFirst(t *testing.T) {
	var fake playtest.Fake
	client, doc := followStarter(fake.Launch)
	doc.OnCommit(func() { retitle(t, doc, "Typed") })
	client.Start(client.Setup())
	if len(fake.Requests[1].Edits) != 1 || !last(&fake).Restart {
		t.Errorf("got %+v", fake.Requests[1:])
	}
}

func TestANamedStartLastsUntilTheModeChanges(t *testing.T) {
	var fake playtest.Fake
	client, doc := followStarter(fake.Launch)
	err := doc.Do(locale.Message{}, func(c *content.Change) { c.Set(c.Add(content.StartsPath).Join("mode"), rpgmode.Name) })
	if err != nil {
		t.Fatal(err)
	}
	start := doc.Project().Starts[0]
	client.StartAt(start)
	setup := client.Setup()
	if setup.Start != start.ID {
		t.Fatalf("the run starts at %q, want %q", setup.Start, start.ID)
	}
	setup.Mode = bossmode.Name
	if client.Remember(setup); last(&fake).Setup.Start != "" {
		t.Error("a boss fight is to start from a moment of the RPG")
	}
}

func TestADeadPlayerIsReplacedByOneThatIsUpToDate(t *testing.T) {
	var fake playtest.Fake
	client, doc := followStarter(fake.Launch)
	var said wire.Line
	client.OnLine(func(line wire.Line) { said = line })
	retitle(t, doc, "Edited")
	client.Start(mode.Setup{Mode: bossmode.Name, Seed: 9})
	client.SetPaused(true)
	client.SetWidth(400)
	fake.Reply(wire.Reply{Status: mode.Pack(bossmode.Status{})})
	fake.Die(errors.New("out of memory"))

	got := last(&fake)
	if fake.Launches != 2 || got.Project != doc.Project() || got.Setup.Seed != 9 || !got.Transport.Paused ||
		got.Width != 400 || got.Language != locale.English || got.Revision != client.Revision() {
		t.Errorf("launch %d was told %+v", fake.Launches, got)
	}
	if !said.Error || !strings.Contains(said.Message.Error(), "out of memory") || client.Notice() == nil ||
		bossmode.StatusIn(client.Status()) != nil {
		t.Errorf("said %v, with the notice %v and the status %+v", said.Message, client.Notice(), client.Status())
	}
}

func TestAPlayerThatKeepsDyingWaitsForTheAuthor(t *testing.T) {
	var fake playtest.Fake
	client, doc := followStarter(fake.Launch)
	for range 3 {
		fake.Die(errors.New("crash"))
	}
	client.ClearNotice()
	if fake.Launches != 3 || client.Notice().ID != "play.gaveUp" {
		t.Fatalf("%d launches and the notice %v, want it to give up after 3", fake.Launches, client.Notice())
	}
	retitle(t, doc, "Mended?")
	if fake.Die(errors.New("crash")); fake.Launches != 4 {
		t.Errorf("%d launches, want one more try after an edit", fake.Launches)
	}
	if client.Restart(); fake.Launches != 5 || client.Notice() != nil {
		t.Errorf("%d launches and the notice %v after Restart", fake.Launches, client.Notice())
	}
}

func TestARunThatHaltsPausesTheTransport(t *testing.T) {
	var fake playtest.Fake
	client, _ := followStarter(fake.Launch)
	if fake.Reply(wire.Reply{Halted: true}); !client.Transport().Paused {
		t.Error("not paused")
	}
}

func TestAListenerThatHasStoppedHearsNoMore(t *testing.T) {
	var fake playtest.Fake
	client, _ := followStarter(fake.Launch)
	var stop func()
	once, always := 0, 0
	stop = client.OnStatus(func(mode.Payload) { once++; stop() })
	client.OnStatus(func(mode.Payload) { always++ })
	fake.Reply(wire.Reply{Status: mode.Payload{}})
	fake.Reply(wire.Reply{Status: mode.Payload{}})
	if once != 1 || always != 2 {
		t.Errorf("heard %d and %d, want 1 and 2", once, always)
	}
}
