package bossview

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
)

const (
	volleyPhase = "/bosses/exam-period/phases/BS120"
	volleyShot  = volleyPhase + "/skills/BS120/actions/0/projectile"
)

// volleys is a boss that stands still and fires five slow shots each second.
func volleys() *content.Project {
	return contenttest.With(content.Starter(), "/bossHero/health", 100_000,
		volleyPhase+"/speed", 0, volleyPhase+"/skills/BS120/cooldown", 1, volleyPhase+"/skills/BS120/within", 0,
		volleyShot+"/count", 5, volleyShot+"/spread", 80, volleyShot+"/speed", 12, volleyShot+"/range", 500)
}

func fightAfter(t rapid.TB, project *content.Project, phase content.ID[content.Phase], player mode.BotName, ticks int) *view {
	t.Helper()
	setup := bossmode.Setup{Phase: phase, Controls: bossmode.Controls{Bot: mode.Bot{Name: player}}}
	started, err := Start(project, mode.Setup{Seed: 1, Parts: mode.Pack(setup)}, &session.Host{})
	if err != nil {
		t.Fatal(err)
	}
	v := started.(*view)
	for range ticks {
		v.Tick(&input.Snapshot{})
	}
	return v
}

func (v *view) pausedWords() string {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Paused = true
	v.Draw(c)
	return strings.Join(c.Texts(), "\n")
}

func (v *view) set(t rapid.TB, path content.Path, value int) {
	t.Helper()
	change := v.tape.Project().Change()
	change.Set(path, value)
	project, edits, err := change.Result()
	if err == nil {
		err = v.Edit(project, edits)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// passes reports whether some trail is at a point at a tick.
func (f *future) passes(at draw.Point, tick content.Ticks) bool {
	return slices.ContainsFunc(f.trails, func(t trail) bool {
		i := slices.IndexFunc(t.corners, func(c corner) bool { return c.tick >= tick })
		if i < 0 || tick < t.corners[0].tick {
			return false
		}
		from, to := t.corners[max(i-1, 0)], t.corners[i]
		share := float64(tick-from.tick) / math.Max(1, float64(to.tick-from.tick))
		return at.Distance(from.at.Add((to.at.X-from.at.X)*share, (to.at.Y-from.at.Y)*share)) <= 2*bend
	})
}

// wantFuture plays on, and holds every tick against what was shown before.
func wantFuture(t rapid.TB, v *view, advance func()) {
	t.Helper()
	f, taken := v.playFuture(nil), v.game.Summary().Taken
	for tick := content.Ticks(1); tick <= f.ticks; {
		before := v.scene.Tick
		if advance(); v.scene.Tick == before {
			continue // The bot is reading an offer.
		}
		places := []draw.Point{point(v.scene.Hero.Box.Centre)}
		for _, body := range v.scene.Bodies {
			places = append(places, point(body.Box.Centre))
		}
		for _, shot := range v.scene.Shots {
			places = append(places, point(shot.Box.Centre))
		}
		for _, at := range places {
			if tick%lookEvery == 0 && !f.passes(at, tick) {
				t.Fatalf("no trail is at %v after %d ticks", at, tick)
			}
		}
		tick++
	}
	if got := v.game.Summary().Taken - taken; got != f.damage() {
		t.Fatalf("the hero took %d, and %d was shown", got, f.damage())
	}
}

func TestTrailsAreWhatThenHappens(t *testing.T) {
	project := contenttest.With(volleys(), volleyShot+"/homing", 40)
	rapid.Check(t, func(t *rapid.T) {
		phase := rapid.SampledFrom(project.Bosses[0].Phases).Draw(t, "phase").ID
		player := rapid.SampledFrom(bossmode.Mode().Bots).Draw(t, "bot")
		v := fightAfter(t, project, phase, player, rapid.IntRange(1, 600).Draw(t, "ticks"))
		wantFuture(t, v, func() { v.Tick(&input.Snapshot{}) })
	})
}

func TestInThePastTrailsFollowTheRecordedInputs(t *testing.T) {
	v := fightAfter(t, volleys(), "BS120", "", 900) // The author stands still, which no bot would.
	v.tape.Seek(800)
	v.Show(v.tape)
	if got := v.pausedWords(); !strings.Contains(got, "as recorded, then Skilled bot") {
		t.Errorf("near the end of the recording the screen says %q", got)
	}
	v.tape.Seek(400)
	v.Show(v.tape)
	got := v.pausedWords()
	if !strings.Contains(got, "(as recorded): the hero takes") || v.tape.At() != 400 || v.tape.End() != 900 {
		t.Errorf("at %d of %d the screen says %q", v.tape.At(), v.tape.End(), got)
	}
	wantFuture(t, v, v.Watch)
}

func TestTrailsFollowAnEditAndMarkTheHits(t *testing.T) {
	v := fightAfter(t, volleys(), "BS120", mode.Idle, 400)
	v.set(t, volleyShot+"/hit/damage", 7)
	words, hit := v.pausedWords(), v.future.hits
	if len(hit) != 1 || hit[0].at != point(v.scene.Hero.Box.Centre) || !strings.Contains(words, "takes 21") {
		t.Errorf("three volleys should each hit the hero where it stands: %v, %q", hit, words)
	}
	v.set(t, volleyShot+"/range", 1)
	if words := v.pausedWords(); len(v.future.hits) != 0 || !strings.Contains(words, "not hit") {
		t.Errorf("shots that fall short gave %v, %q", v.future.hits, words)
	}
}

func TestInACrowdTheBotThinksAgainOnlyOnceEditsRest(t *testing.T) {
	v := fightAfter(t, contenttest.Crowd(30, 500), "", mode.Skilled, 300)
	v.pausedWords()
	before, c := v.future.inputs, draw.NewCanvas(locale.New(locale.English))
	v.set(t, "/units/roundworm/skills/rna/actions/0/projectile/homing", 90)
	c.Paused, c.Editing = true, true
	if v.Draw(c); !slices.Equal(v.future.inputs, before) {
		t.Error("the hero should keep its way under a drag")
	}
	if v.pausedWords(); slices.Equal(v.future.inputs, before) || !slices.Equal(v.future.inputs, v.playFuture(nil).inputs) {
		t.Error("the bot should then answer the new shots")
	}
}

func TestTrailsShowOnlyInAPauseAndCanBeHidden(t *testing.T) {
	v := fightAfter(t, volleys(), "BS120", mode.Idle, 10)
	v.Draw(draw.NewCanvas(locale.New(locale.English)))
	if v.future != nil {
		t.Error("a fight that plays should not look ahead")
	}
	v.Command(mode.Pack(bossmode.Controls{NoTrails: true}))
	if got := v.pausedWords(); strings.Contains(got, "Next") {
		t.Errorf("the screen says %q", got)
	}
}

func BenchmarkTrailsOf500Shots(b *testing.B) {
	v := fightAfter(b, contenttest.Crowd(30, 500), "", mode.Skilled, 300)
	c := draw.NewCanvas(locale.New(locale.English))
	for i := 0; b.Loop(); i++ {
		v.set(b, "/units/roundworm/skills/rna/actions/0/projectile/homing", i%30)
		c.Reset(c.Tr, v.tape.Project())
		c.Paused = true
		v.Draw(c)
	}
	b.ReportMetric(float64(len(v.scene.Shots)), "shots")
	b.ReportMetric(float64(len(v.future.trails)), "trails")
}
