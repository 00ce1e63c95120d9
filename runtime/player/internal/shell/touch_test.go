package shell

import (
	"slices"
	"testing"
	"time"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

// touchAFight starts the starter's boss fight on a touch screen.
func touchAFight(t *testing.T) *sitting {
	t.Helper()
	config := Config{
		Project: content.Starter(), Language: locale.English, Store: disk.MemoryStore{},
		Modes: []session.Mode{{Mode: bossmode.Mode(), Start: bossview.Start}},
	}
	config.Setup.Title = true
	game, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{Shell: game, t: t}
	s.Take(PageEvent{Touch: new(true)})
	s.touchControl("Start")
	return s
}

// touchControl taps one of the large buttons, as the page reports it.
func (s *sitting) touchControl(label string) {
	s.t.Helper()
	offered := s.screen().Controls
	all := slices.Concat(offered.Menu, offered.Keys, offered.Actions)
	i := slices.IndexFunc(all, func(c draw.Control) bool { return c.Label == label })
	if i < 0 {
		s.t.Fatalf("no %q among %+v", label, offered)
	}
	key := all[i].Key
	if key == "" {
		key = wire.MouseLeft
		s.Take(PageEvent{Pointer: &all[i].At})
	}
	s.Take(PageEvent{Press: &wire.Press{Key: key, Down: true}})
	s.Take(PageEvent{Press: &wire.Press{Key: key}})
	s.Take(PageEvent{Pointer: &wire.Pointer{}})
	s.wait(4)
}

func (s *sitting) wait(frames int) {
	for range frames {
		s.Tilt(input.Axes{}, input.Axes{}) // As with no gamepad.
		s.Advance(time.Second / 60)
	}
}

func TestAFightIsPlayedByTheStickAndTheButtons(t *testing.T) {
	s := touchAFight(t)
	before := bossmode.StatusIn(s.game.Status()).HeroCell
	s.Take(PageEvent{Stick: &input.Axes{X: 1}})
	s.wait(40)
	if after := bossmode.StatusIn(s.game.Status()).HeroCell; after.X <= before.X {
		t.Errorf("the hero went from %v to %v", before, after)
	}
	if s.touchControl("Dash"); !s.screen().Controls.Actions[0].Dim {
		t.Error("the dash is still ready")
	}
	s.touchControl("Settings")
	if s.touchControl("Music +"); s.Settings().Volume.Music != 70 || s.screen().Controls.Stick != "" {
		t.Errorf("got %+v under %+v", s.Settings(), s.screen().Controls)
	}
	s.touchControl("Back")
	if s.touchControl("Pause"); !s.shows("Paused") {
		t.Errorf("got %q", s.screen().Texts())
	}
}

func TestLosingTheFocusPausesAFightAndNeverResumesIt(t *testing.T) {
	s := touchAFight(t)
	for range 2 {
		s.LoseFocus()
		if s.wait(2); !s.shows("Paused") {
			t.Fatalf("got %q", s.screen().Texts())
		}
	}
}
