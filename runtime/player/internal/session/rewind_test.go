package session_test

import (
	"strings"
	"testing"
	"time"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/rpgview"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// tester plays the real modes.
type tester struct{ bench }

func newTester(t *testing.T, project *content.Project, setup mode.Setup) *tester {
	t.Helper()
	s := &tester{bench{Session: session.New([]session.Mode{
		{Mode: rpgmode.Mode(), Start: rpgview.Start},
		{Mode: bossmode.Mode(), Start: bossview.Start},
	}), t: t, project: project}}
	s.send(wire.Request{Project: project, Setup: &setup})
	return s
}

func (s *tester) rewind(request wire.Rewind) {
	s.send(wire.Request{Rewind: &request})
	var frame time.Duration // No time passes in a run that plays.
	if s.Paused() {
		frame = time.Second / 60
	}
	for s.Advance(0); s.Busy(); {
		s.Advance(frame)
	}
}

func (s *tester) pass(ticks int) {
	for range ticks {
		s.Advance(time.Second / 60)
	}
}

func (s *tester) tap(key wire.Key) {
	s.send(wire.Request{Press: &wire.Press{Key: key, Down: true}})
	s.send(wire.Request{Press: &wire.Press{Key: key}})
	s.pass(1)
}

func (s *tester) wantLine(at, steps int, recorded bool) {
	s.t.Helper()
	if line := s.Timeline(); line.At != at || line.Steps != steps || line.Recorded != recorded {
		s.t.Errorf("at %d of %d, recorded %v; want %d of %d, %v", line.At, line.Steps, line.Recorded, at, steps, recorded)
	}
}

func (s *tester) wantShown(want string) {
	s.t.Helper()
	c := draw.NewCanvas(locale.New(locale.English))
	if s.Draw(c); !strings.Contains(strings.Join(c.Texts(), " "), want) {
		s.t.Errorf("the screen says %q, want %q", c.Texts(), want)
	}
}

func TestARewoundRunPlaysToItsEndAndWaitsToBeTakenOver(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.pass(100)
	s.rewind(wire.Rewind{Seek: new(40)})
	s.rewind(wire.Rewind{Back: true})
	s.wantLine(39, 100, true)
	s.send(wire.Request{Step: true})
	s.tap(wire.MouseLeft)
	s.wantLine(41, 100, true)
	s.pass(200)
	s.wantLine(100, 100, true)
	s.wantShown("The recorded play ends here")

	s.rewind(wire.Rewind{Seek: new(10)})
	s.tap(wire.KeyLeft)
	s.wantLine(11, 11, false)
}

func TestAWatchedBotHasAGhostUnderEarlierContent(t *testing.T) {
	frail := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/bossHero/health", 1) })
	s := newTester(t, content.Starter(), mode.Setup{Mode: rpgmode.Name})
	setup := mode.Setup{
		Mode: bossmode.Name, Seed: 2, Parts: mode.Pack(bossmode.Setup{Phase: "BS120", Distance: new(50 * content.One)}),
	}
	s.rewind(wire.Rewind{Watch: &wire.Watch{Setup: setup, Bot: mode.Bot{Name: "idle"}, Earlier: frail}})
	if verdict := s.Timeline().Verdict; verdict == nil || !strings.HasSuffix(verdict.Error(), "Before: died at 5:00.") {
		t.Errorf("got the verdict %v", verdict)
	}
	if s.pass(60); bossmode.StatusIn(s.Status()).HeroHealth <= 0 || !s.Timeline().Ghost {
		t.Errorf("got %+v", bossmode.StatusIn(s.Status()))
	}
	if s.rewind(wire.Rewind{DropGhost: true}); s.Timeline().Ghost {
		t.Error("the ghost is still there")
	}
}

func TestASavedReplayOpensInAnotherSessionAndStopsAtAMisfit(t *testing.T) {
	setup := mode.Setup{Mode: rpgmode.Name, Seed: 1}
	s := newTester(t, content.Starter(), setup)
	s.rewind(wire.Rewind{Watch: &wire.Watch{Setup: setup, Bot: mode.Bot{Name: mode.Skilled}}, Save: wire.SaveReplay})
	steps, saved := s.Timeline().Steps, s.News().Saved

	tougher := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/monsters/wild/hp/base", 90) })
	other := newTester(t, tougher, mode.Setup{Mode: bossmode.Name})
	other.rewind(wire.Rewind{Open: saved[0].Replay, Seek: new(steps)})
	if other.wantLine(steps, steps, false); rpgmode.StatusIn(other.Status()).Outcome == rpg.Playing {
		t.Error("the replay did not play to its end with its own content")
	}
	other.rewind(wire.Rewind{Redo: true})
	other.pass(5000)
	other.wantShown("The next recorded input no longer fits")
	if stopped := other.Timeline(); stopped.At >= steps || !stopped.Recorded {
		t.Errorf("stopped at %d of %d", stopped.At, steps)
	}
}
