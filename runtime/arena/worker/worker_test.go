package worker_test

import (
	"context"
	"errors"
	"reflect"
	"regexp"
	"testing"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

// busy allocates in every turn, so that it is often the one running when memory runs out.
const busy = `prototype.onIdle = function () { this.list = [1, 2, 3].map(String); this.turnLeft(10) }`

func job(limits worker.Limits, source string) worker.Job {
	return worker.Job{Limits: limits, Match: arena.Match{
		Setup:    arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 1},
		Entrants: []arena.Entrant{{Source: busy}, {Source: source}, {Source: busy}},
	}}
}

func TestARunawayScriptIsNamedWithItsLine(t *testing.T) {
	hasty, small := worker.Limits{SliceMillis: 100}, worker.Limits{MemoryMiB: 24}
	for name, c := range map[string]struct {
		limits     worker.Limits
		body, want string
	}{
		"a loop":                    {hasty, `while (true) { try { for (;;) {} } catch (e) {} }`, "endless loop"},
		"a loop that prints":        {hasty, `while (true) this.debug("x")`, "endless loop"},
		"a backtracking expression": {hasty, `/^(?=a)(a+)+$/.test("a".repeat(60) + "b")`, "endless loop"},
		"a slow round": {
			worker.Limits{RoundMillis: 100}, `for (;;) { for (var i = 0; i < 2e4; i++); this.shoot(1) }`, "too slow",
		},
		"an allocating loop": {small, `for (var all = [];;) all.push("x".repeat(1e5))`, "out of memory"},
		"a slow leak": {
			small, `for (var all = [];;) { all.push("x".repeat(2e5)); this.shoot(1) }`, "out of memory",
		},
		"a doubling string": {small, `for (var s = "xx";;) s = [s, s].join("")`, "out of memory"},
		"one huge buffer":   {small, `this.b = new ArrayBuffer(1e12); this.shoot(1)`, "out of memory"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var w worker.Worker
			defer w.Close()
			outcome, err := w.Play(t.Context(), job(c.limits, "prototype.onIdle = function () {\n"+c.body+"\n}"), nil)
			if err != nil || outcome.Fault == nil {
				t.Fatalf("got %+v, %v", outcome.Result, err)
			}
			got := outcome.Fault.In("b.js").Error()
			if outcome.Fault.Seat != 1 || !regexp.MustCompile(`^b.js:2: `+c.want).MatchString(got) {
				t.Errorf("seat %d: %s", outcome.Fault.Seat, got)
			}
			if next, err := w.Play(t.Context(), job(worker.Limits{}, busy), nil); err != nil || next.Fault != nil {
				t.Errorf("the next round: %v, %v", next.Fault, err)
			}
		})
	}
}

func TestGarbageIsNotALeak(t *testing.T) {
	var w worker.Worker
	defer w.Close()
	outcome, err := w.Play(t.Context(), job(worker.Limits{MemoryMiB: 24}, `prototype.onIdle = function () { "x".repeat(2e5) }`),
		nil)
	if err != nil || outcome.Fault != nil {
		t.Errorf("got %v, %v", outcome.Fault, err)
	}
}

func TestWatchingGivesEveryTurnAndTheSameResult(t *testing.T) {
	var w worker.Worker
	defer w.Close()
	short := job(worker.Limits{}, busy)
	short.Match.Setup.Rules.Turns = 20
	frames := 0
	watched, err := w.Play(t.Context(), short, func(frame arena.Frame) {
		if frame.Turn == frames {
			frames++
		}
	})
	unseen, _ := w.Play(t.Context(), short, nil)
	if err != nil || frames != 21 || !reflect.DeepEqual(watched, unseen) {
		t.Errorf("got %d frames, %+v and %+v, %v", frames, watched, unseen, err)
	}
}

func TestCancellingStopsAScriptThatIsStillWithinItsLimits(t *testing.T) {
	var w worker.Worker
	defer w.Close()
	ctx, cancel := context.WithCancel(t.Context())
	endless := job(worker.Limits{SliceMillis: 1e9, RoundMillis: 1e9},
		`prototype.onIdle = function () { this.shoot(1); for (;;) {} }`)
	if _, err := w.Play(ctx, endless, func(arena.Frame) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestACheckFindsMistakesAndCanBeGivenUp(t *testing.T) {
	var w worker.Worker
	defer w.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if mistake, err := w.Check(ctx, "x = 9n ** 99999999999n"); mistake != nil || err == nil {
		t.Errorf("a check that was given up found %+v, %v", mistake, err)
	}
	if mistake, _ := w.Check(t.Context(), "a();\n)"); mistake == nil || mistake.Line != 2 {
		t.Errorf("got %+v, want line 2", mistake)
	}
}

func TestACheckThatRunsOutOfTimeIsAWarningAndIsTriedAgain(t *testing.T) {
	var auditor worker.Auditor
	broken := &content.Project{Robots: content.List[content.Robot]{{Entry: content.Entry[content.Robot]{ID: "a"}, Source: ")"}}}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if first := auditor.Problems(late, broken)[0]; first.Severity != content.Warning || first.Path != "/robots/a/source" {
		t.Errorf("out of time, it has %v", first)
	}
	if first := auditor.Problems(t.Context(), broken)[0]; first.Severity != content.Error || first.Path != "/robots/a/source/1" {
		t.Errorf("given time, it has %v", first)
	}
}

func TestASyntaxErrorIsAProblemOfTheProjectUntilMended(t *testing.T) {
	var auditor worker.Auditor
	sound := content.Starter()
	broken := contenttest.Edited(sound, func(c *content.Change) { c.Set("/robots/target/source", content.Script("a();\n)")) })
	for range 2 {
		problems := auditor.Problems(t.Context(), broken)
		if content.CountErrors(problems) != 1 || problems[0].Path != "/robots/target/source/2" {
			t.Errorf("got %v", problems)
		}
	}
	if problems := auditor.Problems(t.Context(), sound); content.CountErrors(problems) != 0 {
		t.Errorf("mended, it has %v", problems)
	}
}
