package script_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/arena/script"
	"playbench/runtime/locale"
)

func TestEveryWayToDefineARobotWorks(t *testing.T) {
	const idle = `function () { this.debug(this.n || 7); this.moveForwards(100) }`
	for _, source := range []string{
		`prototype.onIdle = ` + idle,
		`"use strict"; Robot.prototype.onIdle = ` + idle,
		`prototype = {onIdle: ` + idle + `}`,
		`Robot.prototype = {onIdle: ` + idle + `}`,
		`function Robot() { this.n = this.getHp() - 93 } Robot.prototype.onIdle = ` + idle,
		`var Robot = function () { this.n = 7 }; prototype.onIdle = ` + idle,
		`function Robot() {} var prototype = Robot.prototype; prototype.onIdle = ` + idle,
		`class Base { go() { this.debug(this.n) } }
			class Robot extends Base { n = 7; onIdle() { this.go(); this.turnLeft(90) } }`,
		"prototype.onIdle = " + idle + "\n//# sourceMappingURL=file:///no/such/file.map",
	} {
		t.Run(source, func(t *testing.T) { play(t, duel(), 2, source, sitter).wantPrinted(t, "0 7") })
	}
}

func TestReadingsTellTheTanksState(t *testing.T) {
	play(t, duel(at(400, 300, 90), at(750, 550, 0)), 9,
		once(`this.turnTurretRight(10); this.turnRadarLeft(-5); this.moveBackwards("1");
		this.debug([this.getBattleFieldWidth(), this.getBattleFieldHeight(), this.getHp(), this.getHeading(),
			this.getTurretHeading(),
			this.getRadarHeading(), this.getVelocity(), this.getX(), this.getY()].join())`), sitter).
		wantPrinted(t, "3 800,600,100,90,100,105,-1,399,300")
}

func TestABadArgumentNamesTheMethodAndTheLine(t *testing.T) {
	for _, call := range []string{
		"moveForwards()", "turnLeft(NaN)", "shoot(1/0)", "setTurnRight('left')", "setMaxVelocity(0)", "setMaxVelocity(8.1)",
		"setMaxTurnRate(11)", "debug()",
	} {
		method, _, _ := strings.Cut(call, "(")
		got := play(t, duel(), 1, "\n"+once("this."+call), sitter).notes(arena.NoteError, 0)
		if len(got) != 1 || !strings.HasPrefix(got[0].In("a.js").Error(), "a.js:2: "+method+" needs") {
			t.Errorf("%s: got %v", call, got)
		}
	}
	play(t, duel(), 1, once(`try { this.shoot() } catch (e) { this.debug(e) }`), sitter).
		wantPrinted(t, "0 TypeError: shoot needs a number, but got undefined (line 1)")
}

func TestHostileValuesAreReportedAndTheRobotPlaysOn(t *testing.T) {
	for _, source := range []string{
		`prototype.onIdle = function () { throw {toString() { throw 1 }} }`,
		`Object.defineProperty(prototype, "onIdle", {get() { throw null }})`,
		`function Robot() { throw new Error("no") }`,
		`function Robot() {} Object.freeze(Robot.prototype)`,
		`TypeError = 5; prototype.onIdle = function () { this.shoot() }`,
		`prototype.onIdle = function () { this.shoot(Symbol()) }`,
		`require("fs")`,
	} {
		f := play(t, duel(), 3, source, sitter)
		if f.fault != nil || len(f.frames) != 4 || len(f.notes(arena.NoteError, 0)) == 0 {
			t.Errorf("%s: fault %v, errors %q", source, f.fault, f.said(arena.NoteError))
		}
	}
}

func TestASyntaxErrorOrEndlessRecursionDisqualifies(t *testing.T) {
	for source, want := range map[string]string{
		"\n\nvar = 1": "b.js:3: syntax error",
		"function f() {\n f() }\nprototype.onIdle = function () { try { f() } catch (e) {} }": "b.js:2: endless recursion",
	} {
		f := play(t, duel(), 3, sitter, source)
		if f.fault == nil || f.fault.Seat != 1 || !strings.HasPrefix(f.fault.In("b.js").Error(), want) {
			t.Errorf("got %v, want %s", f.fault, want)
		}
	}
}

func TestCheckGivesTheLineAndTheColumnInCharacters(t *testing.T) {
	for source, want := range map[string][2]int{
		"var a;\n/* 한글 */ a = );": {2, 14}, "let a;\nlet a;": {2, 5}, "f(function () {\n": {2, 1},
	} {
		if got := script.Check(source); got == nil || [2]int{got.Line, got.Column} != want {
			t.Errorf("%q: got %+v, want %v", source, got, want)
		}
	}
	if got := script.Check("while (true) {}"); got != nil {
		t.Errorf("got %+v for sound code", got)
	}
}

func TestAFloodOfDebugIsCutWithOneWarning(t *testing.T) {
	f := play(t, duel(), 80, `prototype.onIdle = function () { for (var i = 0; i < 150; i++) this.debug("x") }`, sitter)
	printed, warnings := len(f.notes(arena.NoteOutput, 0)), len(f.notes(arena.NoteWarning, 0))
	if printed != 5000 || warnings != 1 {
		t.Errorf("got %d lines and %d warnings, want 5000 and 1", printed, warnings)
	}
}

const wanderer = `prototype.onIdle = function () { this.setTurnRight(Math.random() * 180);` +
	`this.moveForwards(50 + Date.now() % 70); this.turnTurretLeft(90) };
	prototype.onEnemySpot = function () { this.shoot(Math.random() * 3) };
	prototype.onWallCollide = function () { this.turnLeft(120) };`

func TestASeedRepeatsItsRoundExactlyAndDebuggingChangesNothing(t *testing.T) {
	setup := duel()
	setup.Starts = nil
	robots := slices.Repeat([]string{wanderer}, 4)
	first := play(t, setup, 1500, robots...)
	if again := play(t, setup, 1500, robots...); !reflect.DeepEqual(first, again) {
		t.Error("the same seed gave another round")
	}
	if plain := playWith(t, script.Options{}, setup, 1500, robots...); !reflect.DeepEqual(first.result, plain.result) {
		t.Errorf("got %v without debugging, %v with", plain.result, first.result)
	}
	setup.Seed++
	if other := play(t, setup, 1500, robots...); reflect.DeepEqual(first.result, other.result) {
		t.Error("another seed gave the same result")
	}
}

func TestTheClockFollowsTheTurn(t *testing.T) {
	play(t, duel(), 31, once(`this.turnLeft(300); this.debug(Date.now())`), sitter).wantPrinted(t, "30 1000")
}

func TestDebuggingShowsLinesAndFieldsWithoutRunningGetters(t *testing.T) {
	f := play(t, facing(), 12, `let count = 1 / 3, list = [1, "a", {}];
		prototype.onIdle = function () {
			this.target = {x: 1, get y() { count = 99 }};
			this.moveForwards(100);
		};
		prototype.onEnemySpot = function () {
			this.setMaxVelocity(4);
			this.turnTurretRight(100);
		};`, sitter)
	fields := []arena.Field{
		{Name: "this.target", Value: "{x: 1, y: …}"}, {Name: "count", Value: "0.333"}, {Name: "list", Value: `[1, "a", {…}]`},
	}
	for turn, want := range map[int]arena.ScriptState{
		0: {Line: 4, Fields: fields},
		1: {Running: arena.EnemySpot, Line: 8, IdleLine: 4, Fields: fields},
		7: {Line: 4, Fields: fields},
	} {
		if got := f.frames[turn].Scripts[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("turn %d: got %+v, want %+v", turn, got, want)
		}
	}
}

func TestEveryMethodHasHelp(t *testing.T) {
	for _, method := range slices.Concat(robotapi.OnThis(), robotapi.OnSpotEvent(), robotapi.Handlers()) {
		if !locale.New(locale.English).Has(method.Help()) {
			t.Errorf("%s is not in the catalogue", method.Help())
		}
	}
}

func TestAMisspeltMethodIsAnsweredWithTheOneMeant(t *testing.T) {
	for call, want := range map[string]string{
		"moveForward": "named moveForward; did you mean moveForwards?", "getHP": "did you mean getHp?", "fly": "named fly",
		"getDistance": "inside onEnemySpot",
	} {
		got := play(t, duel(), 1, once("this."+call+"(1)"), sitter).said(arena.NoteError)
		if len(got) != 1 || !strings.HasSuffix(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHandlerThatNothingCallsGetsAWarningOnItsLine(t *testing.T) {
	for name, warned := range map[string]bool{
		"onEnemySpotted": true, "onWall": true, "onhit": true, "onHit": false, "onlyOnce": false, "onEdge": false,
	} {
		source := "prototype.onIdle = function () { this.onEdge };\nprototype." + name +
			" = function () {};\nprototype.onWallCollide = function () {};"
		if got := play(t, duel(), 1, source, sitter).notes(arena.NoteWarning, 0); warned != (len(got) == 1 && got[0].Line == 2) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
