package shell

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// probe is a mode that notes its ticks and presses, and leaves at Escape.
type probe struct {
	session.View
	host  *session.Host
	setup mode.Setup
	ticks int
	ups   int
}

func (p *probe) Tick(in *input.Snapshot) {
	p.ticks++
	p.host.Music(content.CueBoss, "")
	if in.Pressed(wire.KeyW) {
		p.ups++
	}
	if in.Cancelled() {
		p.host.Quit()
	}
}
func (p *probe) Draw(c *draw.Canvas) {
	c.Text("up is "+c.KeyName(wire.KeyW), draw.Pt(0, 0), draw.TextStyle{})
}
func (*probe) Resting() bool      { return false }
func (*probe) Tape() *replay.Tape { return nil }
func (*probe) Close()             {}

func refuse(_ *content.Project, setup mode.Setup, _ *session.Host) (session.View, error) {
	return nil, locale.M("play.unknownMode", locale.String("Mode", string(setup.Mode)))
}

type sitting struct {
	*Shell
	t   *testing.T
	run *probe
}

func sit(t *testing.T, store disk.Store) *sitting {
	t.Helper()
	return sitAt(t, content.Game{RPG: true, Boss: true}, store)
}

func sitAt(t *testing.T, game content.Game, store disk.Store) *sitting {
	t.Helper()
	s := &sitting{t: t}
	project := content.Starter()
	project.Game = game
	modes := []session.Mode{
		{Mode: rpgmode.Mode(), Start: refuse},
		{Mode: bossmode.Mode(), Start: func(_ *content.Project, setup mode.Setup, host *session.Host) (session.View, error) {
			s.run = &probe{host: host, setup: setup}
			return s.run, nil
		}},
		{Mode: arenamode.Mode(), Start: refuse},
	}
	var err error
	s.Shell, err = New(Config{
		Project: project, Language: locale.English, Store: store, CanQuit: true,
		Modes: modes,
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *sitting) screen() *draw.Canvas {
	c := &draw.Canvas{}
	s.Draw(c)
	return c
}

func (s *sitting) shows(text string) bool { return slices.Contains(s.screen().Texts(), text) }

func (s *sitting) tap(key wire.Key) {
	s.Press(wire.Press{Key: key, Down: true})
	s.Press(wire.Press{Key: key})
	s.Advance(time.Second / 30)
	s.Advance(time.Second / 30)
}

func (s *sitting) click(text string) {
	s.t.Helper()
	at, ok := s.screen().Locate(text)
	if !ok {
		s.t.Fatalf("no %q among %q", text, s.screen().Texts())
	}
	s.Point(wire.Pointer{X: at.X, Y: at.Y, Inside: true})
	s.tap(wire.MouseLeft)
}

func TestTheTitleMenuOffersTheChosenModesAndTakesThePlayerBack(t *testing.T) {
	s := sit(t, disk.MemoryStore{})
	if !s.shows("Adventure") || s.shows("Robot arena") {
		t.Fatalf("the menu is %q", s.screen().Texts())
	}
	s.click("Boss fight")
	if music, _ := s.Sounds(); s.run.setup.Mode != bossmode.Name || music != "boss" {
		t.Fatalf("playing %q to %q", s.run.setup.Mode, music)
	}
	s.tap(wire.KeyEscape)
	if music, _ := s.Sounds(); s.Quit() || music != "title" {
		t.Fatalf("leaving the fight: quit %v, music %q", s.Quit(), music)
	}
	if s.click("Quit"); !s.Quit() {
		t.Error("Quit did not")
	}
}

func TestAGameOfOneModeOpensOnThatModesOwnTitle(t *testing.T) {
	s := sitAt(t, content.Game{Boss: true}, disk.MemoryStore{})
	if s.run == nil || !s.shows("Settings (F1)") {
		t.Fatalf("it opens on %q", s.screen().Texts())
	}
	if s.tap(wire.KeyEscape); !s.Quit() {
		t.Error("leaving it does not close the window")
	}
}

func TestSettingsStopTheGameAndLastToTheNextSitting(t *testing.T) {
	store := disk.MemoryStore{}
	s := sit(t, store)
	s.click("Boss fight")
	s.tap(settingsKey)
	ticks := s.run.ticks
	s.click("Up")
	s.tap("K")
	s.click("−")
	s.click("Full screen")
	s.click("Language")
	if s.run.ticks != ticks {
		t.Error("the game went on under the settings")
	}

	s = sit(t, store)
	if got := s.Settings(); !got.FullScreen || got.Volume.Music != 60 || got.Volume.Effects != 70 {
		t.Errorf("kept %+v", got)
	}
	s.click("보스전")
	s.tap("K")
	s.tap(wire.KeyW)
	if s.run.ups != 1 || !s.shows("up is K") {
		t.Errorf("%d steps up, with the hint %q", s.run.ups, s.screen().Texts())
	}
}

func TestDamagedSettingsGiveTheUsualOnes(t *testing.T) {
	s := sit(t, disk.MemoryStore{settingsName: []byte(`{"volume": {"music": 5, `)})
	if s.Settings().Volume.Music != 60 {
		t.Errorf("got %+v", s.Settings())
	}
}

func TestNoChoiceOfKeysLeavesAnActionWithoutOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var keys input.Keys
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			action := rapid.SampledFrom(actions()).Draw(t, "action")
			pressed := rapid.SampledFrom(append(actions(), "K", "L", wire.KeyUp)).Draw(t, "key")
			if keys = keys.With(action, pressed); keys.Meaning(pressed) != action {
				t.Fatalf("%s does not mean %s in %v", pressed, action, keys)
			}
		}
		for _, action := range actions() {
			if keys.Meaning(keys.For(action)) != action {
				t.Fatalf("%s has no key in %v", action, keys)
			}
		}
	})
}

func TestReducedEffectsAndTheFocusKeyReachTheGameAndLast(t *testing.T) {
	store := disk.MemoryStore{}
	s := sit(t, store)
	s.click("Boss fight")
	s.tap("F1")
	for _, label := range []string{"Shake", "Shake", "Flashes", "Move slowly"} {
		s.click(label)
	}
	s.tap("Z")
	want := session.Impact{Shake: session.Off, Flash: session.Half}
	if s.run.host.Impact != want {
		t.Errorf("got %+v", s.run.host.Impact)
	}
	s = sit(t, store)
	if s.click("Boss fight"); s.run.host.Impact != want || s.Settings().Keys.Meaning("Z") != wire.KeyShift {
		t.Errorf("got %+v and %v", s.run.host.Impact, s.Settings().Keys)
	}
}

func TestAKeyThatIsTakenIsSaidToBe(t *testing.T) {
	s := sit(t, disk.MemoryStore{})
	s.click("Settings")
	s.click("Skill 1")
	if s.tap("I"); !s.shows("I was the key for “Items”, which is now on Q.") {
		t.Errorf("the settings say %q", s.screen().Texts())
	}
	if hint := s.screen().KeyHint("rpg.hint.map"); !strings.Contains(hint, "Items: Q") {
		t.Errorf("the hint is %q", hint)
	}
	s.click("Skill 2")
	if s.tap(wire.KeyUp); !s.shows("↑ has a fixed job. Choose another key.") || s.Settings().Keys.For("E") != "E" {
		t.Errorf("the settings say %q", s.screen().Texts())
	}
}

func TestTheGearsNameKeepsOffTheGamesOwnWords(t *testing.T) {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Label("Quit", draw.R(560, 434, 50, 40), draw.TextStyle{})
	if drawGear(c, true, true); len(c.Texts()) != 1 {
		t.Errorf("got %q", c.Texts())
	}
}
