package replay_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"reflect"
	"strings"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
)

const ownSource = content.Path("/robots/my-robot/source")

func match(t *testing.T) *author {
	t.Helper()
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(ownSource, c.Project().Robots.Find("sniper").Source)
		c.Set("/matches/duel/seats/1/robot", "target")
		c.Set("/matches/duel/rules/health", 20)
		c.Set("/matches/duel/win", content.WinScore)
		c.Set("/matches/duel/rounds", 2)
	})
	a := open(t, project, mode.Setup{Mode: arenamode.Name, Seed: 1})
	t.Cleanup(a.Close)
	return a
}

func (a *author) arena() arenamode.Game { return *a.Game().(*arenamode.Game) }

func TestSeekingAMatchGivesItsFramesAgainAcrossRoundsAndNewCode(t *testing.T) {
	a, want := match(t), map[int]arenamode.Game{}
	for !a.Game().Over() {
		if a.pilot("", 45); len(want) == 1 {
			a.set(ownSource, a.project.Robots.Find("tracker").Source)
		}
		want[a.At()] = a.arena()
	}
	if want[90].Frame.Turn != 0 || len(a.arena().Rounds) != 2 {
		t.Fatal("new code should restart the round, and both rounds be played")
	}
	for _, moment := range []int{45, a.End(), 135, 90, a.End() / 45 * 45} {
		if a.Seek(moment); !reflect.DeepEqual(a.arena().Frame, want[moment].Frame) || a.arena().Round != want[moment].Round {
			t.Errorf("moment %d differs", moment)
		}
	}
	if result, err := a.saved().Verify(); err != nil || result.Difference != 0 || result.Steps != a.End() {
		t.Errorf("the replay gave %+v, %v", result, err)
	}
}

func TestAReplayHoldsOnlyTheRobotsThatFought(t *testing.T) {
	starter := content.Starter()
	given := &arena.Match{Setup: arena.SetupOf(starter.Matches[0], 1), Entrants: []arena.Entrant{{Name: "a"}, {Name: "b"}}}
	for want, asked := range map[string]arenamode.Setup{
		"my-robot pacer": {Match: "duel"}, "": {Given: given},
	} {
		a := open(t, starter, mode.Setup{Mode: arenamode.Name, Seed: 1, Parts: mode.Pack(asked)})
		t.Cleanup(a.Close)
		a.pilot("", 20)
		a.set("/robots/ace/source", content.Script("// the answer"))
		a.set("/robots/pacer/source", starter.Robots.Find("spinner").Source)
		a.pilot("", 20)
		data, _ := a.Recording().Encode()
		unpacked, _ := gzip.NewReader(bytes.NewReader(data))
		plain, _ := io.ReadAll(unpacked)
		if bytes.Contains(plain, []byte("the answer")) || bytes.Contains(plain, []byte("Midterm")) {
			t.Errorf("%q gives the exam away", want)
		}
		saved := a.saved()
		var robots []string
		for _, robot := range saved.Project.Robots {
			robots = append(robots, string(robot.ID))
		}
		result, err := saved.Verify()
		if strings.Join(robots, " ") != want || len(saved.Project.Maps) > 0 || err != nil || result.Difference != 0 {
			t.Errorf("got %q, %+v, %v, want %q", robots, result, err, want)
		}
	}
}

func TestARematchIsPlayedOutAgainstTheEarlierCodeRoundByRound(t *testing.T) {
	a := match(t)
	a.pilot("", 20)
	a.set(ownSource, content.Script("prototype.onIdle = function () {}"))
	a.set("/matches/duel/seats/1/robot", "sniper")
	a.redo()
	if got := a.verdict(); !strings.Contains(got, "Now: Sniper wins") || !strings.Contains(got, "Before: My robot wins") {
		t.Errorf("got %q", got)
	}
	for a.arena().Round == 0 || a.arena().Frame.Turn < 5 {
		a.Forward()
	}
	if ghost := a.Ghost().(*arenamode.Game); ghost.Round != 1 || ghost.Frame.Turn != 5 {
		t.Errorf("the ghost is at %v", ghost.Clock())
	}
}

func TestGoingBackInAMatchWaitsForNoScript(t *testing.T) {
	a := match(t)
	a.pilot("", 100)
	want := a.arena().Frame
	a.pilot("", 100)
	if arrived := a.Approach(100); !arrived || !reflect.DeepEqual(a.arena().Frame, want) {
		t.Errorf("arrived %v, at turn %d", arrived, a.arena().Frame.Turn)
	}
}

func TestASeekStopsOnTheWayWhileAScriptIsBusy(t *testing.T) {
	a := match(t)
	a.set(ownSource, content.Script("prototype.onIdle = function () { for (let i = 0; i < 2e4; i++) {} this.ahead(1) }"))
	a.pilot("", 60)
	want := a.arena().Frame
	a.Close() // The turns are forgotten, as the oldest of a long match are.
	if a.Approach(59) {
		t.Error("the round cannot have been played again yet")
	}
	if a.Seek(60); !reflect.DeepEqual(a.arena().Frame, want) {
		t.Errorf("got turn %d, want %d", a.arena().Frame.Turn, want.Turn)
	}
}
