package session_test

import (
	"reflect"
	"testing"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

func (s *tester) change(build func(*content.Change)) {
	s.t.Helper()
	c := s.project.Change()
	build(c)
	project, edits, err := c.Result()
	if err != nil {
		s.t.Fatal(err)
	}
	s.project = project
	s.send(wire.Request{Edits: edits})
}

// playedByHand is a boss fight of 100 ticks, replayed with an edit against its ghost.
func playedByHand(t *testing.T) *tester {
	t.Helper()
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.tap(wire.KeyLeft)
	s.pass(99)
	s.change(func(c *content.Change) { c.Set("/bossHero/health", 77) })
	s.rewind(wire.Rewind{Redo: true})
	s.rewind(wire.Rewind{Seek: new(60)})
	return s
}

func botRun() wire.Rewind {
	setup := mode.Setup{
		Mode: bossmode.Name, Seed: 2, Parts: mode.Pack(bossmode.Setup{Phase: "BS120", Distance: new(50 * content.One)}),
	}
	return wire.Rewind{Watch: &wire.Watch{Setup: setup, Bot: mode.Bot{Name: "idle"}}}
}

func TestARunPlayedByHandOutlastsWhateverTakesItsPlace(t *testing.T) {
	for name, test := range map[string]struct {
		replace func(*tester)
		offered bool
	}{
		"two runs of the lab": {func(s *tester) { s.rewind(botRun()); s.rewind(botRun()) }, true},
		"a damaged replay":    {func(s *tester) { s.rewind(wire.Rewind{Open: []byte("damaged")}) }, true},
		"another mode": {
			func(s *tester) { s.send(wire.Request{Setup: &mode.Setup{Mode: rpgmode.Name}, Restart: true}) }, true,
		},
		"a restart":   {func(s *tester) { s.send(wire.Request{Restart: true}) }, false},
		"taking over": {func(s *tester) { s.tap(wire.KeyUp) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := playedByHand(t)
			want, status := s.Timeline(), s.Status()
			test.replace(s)
			line := s.Timeline()
			if len(line.Kept) != 1 || line.OfferKept != test.offered {
				t.Fatalf("kept %v, offered %v", line.Kept, line.OfferKept)
			}
			s.rewind(wire.Rewind{GoBack: line.Kept[0].ID})
			got := s.Timeline()
			got.Kept, got.OfferKept = nil, false
			if !got.Ghost || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(s.Status(), status) {
				t.Errorf("came back to %+v, want %+v", got, want)
			}
			if setup := s.News().Setup; setup == nil || setup.Mode != bossmode.Name || setup.Seed != 1 {
				t.Errorf("runs now start with %+v", setup)
			}
		})
	}
}

func TestAKeptRunTakesTheEditsThatItMissed(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.tap(wire.KeyLeft)
	s.rewind(botRun())
	s.change(func(c *content.Change) { c.Set("/bossHero/health", 77) })
	s.rewind(wire.Rewind{GoBack: s.Timeline().Kept[0].ID})
	s.wantLine(1, 1, true)
	s.tap(wire.KeyLeft)
	if s.wantLine(2, 2, false); bossmode.StatusIn(s.Status()).HeroHealth > 77 {
		t.Errorf("got %+v", bossmode.StatusIn(s.Status()))
	}
}

func TestARunIsKeptWhenAnEditEndsIt(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.tap(wire.KeyLeft)
	s.change(func(c *content.Change) { c.Set("/bosses", []content.Boss{}) })
	if !s.Timeline().OfferKept {
		t.Fatal("the run is gone")
	}
	s.rewind(wire.Rewind{GoBack: s.Timeline().Kept[0].ID})
	s.wantLine(1, 1, true)
}

func TestOnlyTheLastTenRunsPlayedByHandAreKept(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.pass(10)
	if s.rewind(botRun()); len(s.Timeline().Kept) > 0 {
		t.Error("a run that nobody touched is kept")
	}
	for range 12 {
		s.send(wire.Request{Restart: true})
		s.tap(wire.KeyLeft)
	}
	if kept := s.Timeline().Kept; len(kept) != 10 || kept[0].ID != 11 {
		t.Errorf("kept %v", kept)
	}
}
