package panes_test

import (
	"testing"

	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/wire"
	"playbench/widgets/widgettest"
)

func TestANewStartTakesTheMomentInViewAndThenPlays(t *testing.T) {
	b := panetest.New(t, content.Starter())
	b.Host(panes.NewStarts(b.Env), content.StartsPath)
	screen := b.Env.Window.Canvas()
	widgettest.Tap(t, screen, "Add")
	if widgettest.Tap(t, screen, "Play from here"); b.Env.Play.Setup().Start != "" || len(b.Problems()) != 1 {
		t.Errorf("an empty start should be a problem, and not play: %v", b.Problems())
	}
	widgettest.Tap(t, screen, "Use the moment in view")
	b.Player.Reply(wire.Reply{Saved: []wire.Saved{{Start: &content.NamedStart{Mode: "boss", Seed: 5, Moment: "AAAA"}}}})
	widgettest.Tap(t, screen, "Play from here")
	setup := b.Env.Play.Setup()
	if setup.Start == "" || setup.Mode != bossmode.Name || setup.Seed != 5 || len(b.Problems()) != 0 {
		t.Errorf("playing %+v, with problems %v", setup, b.Problems())
	}
}
