package arenaview

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

const ownSource = content.Path("/robots/my-robot/source")

// viewer watches the starter project, with my-robot as the robot being worked on.
type viewer struct {
	session.Host
	t       *testing.T
	run     *run
	project *content.Project
}

func watch(t *testing.T, asked arenamode.Setup) *viewer {
	t.Helper()
	v := &viewer{t: t, project: content.Starter()}
	if asked.Robot == "" {
		asked.Robot = "my-robot"
	}
	started, err := Start(v.project, mode.Setup{Seed: 1, Parts: mode.Pack(asked)}, &v.Host)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(started.Close)
	v.run = started.(*run)
	return v
}

func (v *viewer) status() *arenamode.Status { return arenamode.StatusIn(mode.Pack(v.run.Status())) }

func (v *viewer) until(done func() bool) {
	v.t.Helper()
	for range 100_000 {
		if done() {
			return
		}
		v.run.Tick(&input.Snapshot{})
	}
	v.t.Fatalf("still waiting at %+v", v.status())
}

func (v *viewer) untilTurn(turn int) {
	v.t.Helper()
	v.until(func() bool { return v.status().Turn == turn })
}

func (v *viewer) set(path content.Path, value any) {
	v.t.Helper()
	change := v.project.Change()
	change.Set(path, value)
	project, edits, err := change.Result()
	if err == nil {
		v.project, err = project, v.run.Edit(project, edits)
	}
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *viewer) wantShown(want string) {
	v.t.Helper()
	c := draw.NewCanvas(locale.New(locale.English))
	v.run.Draw(c)
	if got := strings.Join(c.Texts(), " "); !strings.Contains(got, want) {
		v.t.Errorf("the screen says %q, want %q", got, want)
	}
}

func (v *viewer) wantLogged(want string, line int) {
	v.t.Helper()
	if !slices.ContainsFunc(v.Lines, func(l wire.Line) bool {
		return strings.Contains(l.Message.Error(), want) && l.Path == ownSource && l.SourceLine == line
	}) {
		v.t.Errorf("the console has %v, want %q on line %d", v.Lines, want, line)
	}
}

func TestAWatchedExamScoresAsGradingDoes(t *testing.T) {
	exam := arena.Exam{Setup: arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 2, Seed: 5}}
	exam.Opponents = []arena.Entrant{arena.EntrantOf(content.Starter().Robots.Find("target"), locale.English)}
	match := exam.Match(arena.Entrant{Name: "김하늘", Source: string(content.Starter().Robots.Find("sniper").Source)})
	v := watch(t, arenamode.Setup{Given: &match})
	v.until(func() bool { return v.run.waited == boardDelay && v.run.game.Stage == arenamode.RoundOver })
	v.wantShown("Round 1: 김하늘 wins")
	v.until(v.run.Resting)
	v.wantShown("김하늘 wins the match")
	graded, err := contest.Battle(t.Context(), match, contest.Options{})
	if got := v.status().Seats[0].Score; err != nil || got != graded.Result.Scores[0] {
		t.Errorf("watched %+v, graded %+v, %v", got, graded.Result, err)
	}
}

func TestNewCodeRestartsTheRoundWithTheSameSeedButOnlyIfItParses(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	v.run.Command(mode.Pack(arenamode.Command{SkipRound: true}))
	v.until(func() bool { return v.status().Round == 2 })
	opening := v.status().Seats[0].Tank
	v.untilTurn(10)
	v.set("/robots/my-robot/name", locale.Plain("Mine"))
	v.set(ownSource, content.Script("prototype.onIdle = function ("))
	if s := v.status(); s.Turn != 10 || !s.Seats[0].Stale {
		t.Errorf("the round did not go on with the old code: %+v", s)
	}
	v.wantShown("Mine")
	v.set(ownSource, content.Script("prototype.onIdle = function () {}"))
	if s := v.status(); s.Round != 2 || s.Turn != 0 || s.Seats[0].Stale || !reflect.DeepEqual(s.Seats[0].Tank, opening) {
		t.Errorf("got %+v, want round 2 from its start", s)
	}
}

func TestABreakpointPausesInTheTurnOfItsCommandAndStepPlaysOneTurn(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	const source = "prototype.onIdle = function () {\nthis.turnLeft(30);\nthis.debug(this.n = 7);\nthis.turnRight(30) }"
	v.set(ownSource, content.Script(source))
	v.run.Command(mode.Pack(arenamode.Command{Breakpoints: arenamode.Breakpoints{"my-robot": {4}}}))
	v.until(func() bool { return v.Paused })
	if s := v.status(); s.Turn != 3 || s.Seats[0].Script.Line != 4 || s.Seats[0].Script.Fields[0].Value != "7" {
		t.Errorf("paused at %+v", s)
	}
	v.wantLogged("[My robot, turn 3] 7", 3)
	if v.run.Step(nil); v.status().Turn != 4 {
		t.Errorf("stepped to turn %d", v.status().Turn)
	}
}

func TestTheDebuggerStopsOnAnyStatementAndStepsThroughTurns(t *testing.T) {
	v := watch(t, arenamode.Setup{Breakpoints: arenamode.Breakpoints{"my-robot": {4}}})
	const source = "prototype.onIdle = function () {\nlet n = 0;\nwhile (n < 2)\nn++;\nthis.turnLeft(30);\nn = 9 }"
	v.set(ownSource, content.Script(source))
	want := func(turn, line int, locals string) {
		t.Helper()
		s := v.status()
		stop := s.Seats[0].Stop
		if !v.Paused || stop == nil || s.Turn != turn || stop.Line != line || fmt.Sprint(stop.Locals) != locals {
			t.Fatalf("at %+v in turn %d, want line %d with %s in turn %d", stop, s.Turn, line, locals, turn)
		}
		v.Paused = false
	}
	step := func() { v.run.Command(mode.Pack(arenamode.Command{StepRobot: "my-robot"})) }
	want(0, 4, "[{n 0}]")
	v.run.Tick(&input.Snapshot{})
	want(0, 4, "[{n 1}]")
	step()
	want(0, 5, "[{n 2}]")
	step()
	want(3, 6, "[{n 2}]")
	step()
	want(3, 2, "[]")
}

func TestEventsAreExplainedOnceInARound(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	v.set(ownSource, content.Script("prototype.onIdle = function () { this.turnRadarRight(360) };\n"+
		"prototype.onEnemySpot = function () { this.debug('mine'); this.turnRadarRight(1000) }"))
	v.Lines = nil
	v.untilTurn(150)
	counts := map[string]int{}
	for _, line := range v.Lines {
		_, said, _ := strings.Cut(line.Message.Error(), "] ")
		counts[said]++
	}
	if counts["mine"] < 3 || counts["onEnemySpot runs"] != 1 || len(counts) != 3 || len(v.Lines) != counts["mine"]+2 {
		t.Errorf("the console has %v", counts)
	}
}

func TestATasksGoalsTickOffAndALaterTryCanBeWatched(t *testing.T) {
	classroom, err := content.Example(examples.Classroom)
	if err != nil {
		t.Fatal(err)
	}
	start := func(task content.ID[content.Task]) *viewer {
		v := &viewer{t: t, project: classroom}
		asked := arenamode.Setup{Task: task, Robot: classroom.Tasks.Find(task).Solution}
		started, err := Start(classroom, mode.Setup{Parts: mode.Pack(asked)}, &v.Host)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(started.Close)
		v.run = started.(*run)
		return v
	}
	v := start("square")
	v.until(func() bool { return v.status().Goals[0].Met })
	if goals := v.status().Goals; goals[1].Met || !goals[4].Met {
		t.Errorf("at the first corner the goals are %+v", goals)
	}
	v.until(v.run.Resting)
	v.wantShown("Done!")

	v = start("radar")
	v.run.Command(mode.Pack(arenamode.Command{SkipTo: 3}))
	v.until(func() bool { return !v.run.finishing })
	if s := v.status(); s.Round != 4 || s.Turn > 1 {
		t.Errorf("it shows turn %d of try %d", s.Turn, s.Round)
	}
}

func TestAnEndlessLoopCostsOnlyItsRobotUntilItIsMended(t *testing.T) {
	v := watch(t, arenamode.Setup{Match: "melee"})
	v.set(ownSource, content.Script("prototype.onIdle = function () {\nthis.turnLeft(30);\nwhile (true) {} }"))
	v.until(func() bool { return v.run.game.Stage == arenamode.Interrupted })
	v.wantLogged("My robot is disqualified", 3)
	v.wantShown("my-robot.js:3: endless loop")
	v.untilTurn(20)
	if seats := v.status().Seats; seats[0].Tank.Alive || !seats[0].Error.Disqualifies() || !seats[1].Tank.Alive {
		t.Errorf("got %+v", seats)
	}
	v.set(ownSource, content.Script("prototype.onIdle = function () {}"))
	if seat := v.status().Seats[0]; !seat.Tank.Alive || seat.Error != nil {
		t.Errorf("the mended robot is still out: %+v", seat)
	}
}

func TestTheRobotBeingWorkedOnAlwaysPlays(t *testing.T) {
	for name, c := range map[string]struct {
		asked arenamode.Setup
		want  []content.ID[content.Robot]
	}{
		"in the match":     {arenamode.Setup{Robot: "pacer"}, []content.ID[content.Robot]{"my-robot", "pacer"}},
		"not in the match": {arenamode.Setup{Robot: "ace"}, []content.ID[content.Robot]{"ace", "pacer"}},
		"in an exam": {
			arenamode.Setup{Robot: "ace", Exam: "midterm"}, []content.ID[content.Robot]{"ace", "tracker", "champion"},
		},
	} {
		got := watch(t, c.asked).status().Seats
		if !slices.EqualFunc(got, c.want, func(s arenamode.Seat, id content.ID[content.Robot]) bool { return s.Robot == id }) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheTitleScreenOffersEveryMatch(t *testing.T) {
	v := &viewer{t: t, project: contenttest.Edited(content.Starter(), func(c *content.Change) {
		for range matchesPerPage - 1 {
			c.Duplicate("/matches/duel")
		}
	})}
	started, err := Start(v.project, mode.Setup{Seed: 1, Title: true}, &v.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer started.Close()
	v.run = started.(*run)
	click := func(button int) {
		at := v.run.titleButtons()[button].Rect.Middle()
		v.run.Tick(input.Click(at.X, at.Y))
	}
	v.wantShown("Pacer")
	click(matchesPerPage)
	v.wantShown("Melee More Quit")
	click(0)
	if v.untilTurn(5); len(v.status().Seats) != 6 {
		t.Errorf("the melee has %+v", v.status().Seats)
	}
	if v.run.Tick(input.Tap(wire.KeyEscape)); !v.Restarted {
		t.Error("Escape did not lead back to the title")
	}
}

func TestSkippingTheMatchGoesThroughEveryRoundToItsScoreboard(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	v.run.Command(mode.Pack(arenamode.Command{SkipMatch: true}))
	v.until(func() bool { return !v.run.finishing })
	if s := v.status(); !s.Over || s.Round < 2 {
		t.Errorf("it stopped at %+v", s)
	}
	v.wantShown("wins the match")
}

func TestAPlayerSkipsAndLeavesAMatchByItsButtons(t *testing.T) {
	v := &viewer{t: t, project: content.Starter()}
	started, err := Start(v.project, mode.Setup{Seed: 1, Title: true}, &v.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer started.Close()
	v.run = started.(*run)
	click := func(label string) {
		c := draw.NewCanvas(locale.New(locale.English))
		v.run.Draw(c)
		at, shown := c.Locate(label)
		if !shown {
			t.Fatalf("no %q among %q", label, c.Texts())
		}
		v.run.Tick(input.Click(at.X, at.Y))
	}
	v.run.Tick(input.Tap(wire.KeyEnter))
	click("Skip to the end")
	if v.until(func() bool { return !v.run.finishing }); !v.status().Over {
		t.Errorf("it stopped at %+v", v.status())
	}
	if click("Leave"); !v.Restarted {
		t.Error("it did not lead back to the title")
	}
}
