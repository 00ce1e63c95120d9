package script_test

import (
	"strings"
	"testing"

	"playbench/runtime/arena"
)

func TestTheConsolePrintsAsDebugDoes(t *testing.T) {
	play(t, duel(), 1, `console.info("loaded");`+once(`const {log} = console; log("at", 1.5, [1, 2], null, Object.create(null));
		console.time("a"); console.warn("w"); console.assert(true, "no"); console.assert(0, "yes"); console.error(new Error("e"));
		console.groupEnd(); console.log()`), sitter).
		wantPrinted(t, "0 loaded", "0 at 1.5 1,2 null {…}", "0 w", "0 Assertion failed: yes", "0 Error: e", "0  ")
	play(t, duel(), 1, `let console = {log: 7};`+once(`this.debug(console.log)`), sitter).wantPrinted(t, "0 7")
	flood := play(t, duel(), 1, once(`for (var i = 0; i < 80; i++) { console.log(i); this.debug(i) }`), sitter)
	if printed := flood.said(arena.NoteOutput); len(printed) != 100 || len(flood.said(arena.NoteWarning)) != 1 {
		t.Errorf("printed %d lines in a turn", len(printed))
	}
}

func TestAnErrorThatRejectsAPromiseIsReportedUnlessItIsCaught(t *testing.T) {
	const spin = "prototype.onIdle = function () { while (true) this.turnRadarRight(45) }; "
	const fails = "async function f() { nope } "
	for source, want := range map[string]string{
		spin + "prototype.onEnemySpot = async function (e) {\n this.aimAt(e) }":                           "a.js:2: aimAt",
		"prototype.onIdle = async function () { await this.turnLeft(5);\n\n this.shoot() }":               "a.js:3: shoot needs",
		"async function f() {\n nope }\nprototype.onIdle = function () { for (;;) this.shoot(f() && 1) }": "a.js:2: nope",
		"Promise.resolve().then(() => {\n nope });" + sitter:                                              "a.js:2: nope",
		"prototype.onIdle = async function () { throw 'up' }":                                             "a.js: up",
		fails + "prototype.onIdle = async function () { try { await f() } catch (e) {} }":                 "",
		fails + "prototype.onIdle = function () { f().catch(() => {}) }":                                  "",
	} {
		got := play(t, duel(), 20, source, sitter).notes(arena.NoteError, 0)
		if want == "" {
			if len(got) > 0 {
				t.Errorf("%s: got %v", source, got)
			}
			continue
		}
		place, cause, _ := strings.Cut(want, " ")
		if len(got) != 1 || !strings.HasPrefix(got[0].In("a.js").Error(), place+" ") ||
			!strings.Contains(got[0].Message.Error(), cause) {
			t.Errorf("%s: got %v, want %s", source, got, want)
		}
	}
}

func TestAFunctionDeclaredInABlockIsVisibleAsInABrowser(t *testing.T) {
	for code, want := range map[string]string{
		`if (true) { function f() { return 2 } } say(f())`:                                 "2",
		`say(f); { function f() {} }`:                                                      "undefined",
		`if (false) { function f() {} } say(f)`:                                            "undefined",
		`if (false) { function f() { return 1 } } else function f() { return 2 } say(f())`: "2",
		`function f() { return 1 } { function f() { return 2 } } say(f())`:                 "2",
		`{ say(f()); function f() { return 3 } }`:                                          "3",
		`{ function f() {} f = 1 } say(typeof f)`:                                          "function",
		`switch (1) { case 1: function 힘() { return 4 } } say(힘())`:                        "4",
		`for (let i = 0; i < 3; i++) { function f() { return i } } say(f())`:               "2",
		`try { throw 1 } catch (f) { { function f() {} } } say(typeof f)`:                  "function",
		`(() => { { function f() { return 5 } } say(f()) })()`:                             "5",
		`(function () { { function f() {} } })(); say(typeof f)`:                           "undefined",
		`(function ([f]) { { function f() {} } say(f) })([6])`:                             "6",
		`(function () { "use strict"; { function f() {} } say(typeof f) })()`:              "undefined",
		`new class { constructor() { { function f() {} } say(typeof f) } }`:                "undefined",
		`{ function f() {} } let {a: f = 7} = {}; say(f)`:                                  "7",
		`{ let f; { function f() {} } } say(typeof f)`:                                     "undefined",
		`for (let f = 0; f < 1; f++) { function f() {} } say(typeof f)`:                    "undefined",
		`for (const f of [1]) { function f() {} } say(typeof f)`:                           "undefined",
		`{ async function f() {} function* g() {} } say(typeof f + typeof g)`:              "undefinedundefined",
	} {
		t.Run(code, func(t *testing.T) {
			const say = "var say = console.log; "
			play(t, duel(), 1, say+code, sitter).wantPrinted(t, "0 "+want)
			play(t, duel(), 1, say+once(code), sitter).wantPrinted(t, "0 "+want)
		})
	}
}
