package script_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
	"playbench/runtime/content"
)

var traceFirst = script.Options{Debug: true, Traced: []int{0}}

// traced is the first robot's statements in a turn, each as its line and its locals.
func (f fight) traced(turn int) (all []string) {
	for _, statement := range f.frames[turn].Scripts[0].Statements {
		words := fmt.Sprint(statement.Line)
		for _, local := range statement.Locals {
			words += " " + local.Name + "=" + local.Value
		}
		all = append(all, words)
	}
	return all
}

func TestEveryStatementIsReportedWithTheLocalsThatCanBeRead(t *testing.T) {
	f := playWith(t, traceFirst, duel(), 3, `"use strict";
		function twice(n) {
			return n * 2;
		}
		prototype.onIdle = function () {
			var sum = 1;
			for (let i = 0; i < 2; i++)
				sum = twice(sum);
			if (sum > 9) sum = 0;
			else if (sum > 3) {
				let inner = [sum];
				{
					this.debug(inner.length);
					const sum = "again";
					this.debug(sum);
				}
			}
			this.turnLeft(20);
			switch (sum) { case 4: let a = 1; break; case 5: a = 2 }
			try { throw 7 } catch (why) { this.shoot(1) }
		};`, sitter)
	for turn, want := range map[int][]string{
		0: {
			"6", "7 sum=1", "8 sum=1 i=0", "3 n=1", "8 sum=2 i=1", "3 n=2", "9 sum=4", "10 sum=4", "11 sum=4",
			"13 inner=[4]", "14 inner=[4]", `15 sum="again" inner=[4]`, "18 sum=4",
		},
		1: nil,
		2: {"19 sum=4", "19 sum=4", "19 sum=4 a=1", "20 sum=4", "20 sum=4", "20 sum=4 why=7"},
	} {
		if got := f.traced(turn); !slices.Equal(got, want) {
			t.Errorf("turn %d: got %q, want %q", turn, got, want)
		}
	}
	if other := f.frames[0].Scripts[1].Statements; other != nil {
		t.Errorf("a robot that is not debugged reports %v", other)
	}
}

func TestALongLoopIsCutShortButNoLineIsLost(t *testing.T) {
	got := playWith(t, traceFirst, duel(), 0, once("var n = 0;\nwhile (n < 5000)\nn++;\nthis.shoot(1);"), sitter).traced(0)
	if len(got) != 201 || got[200] != "4 n=5000" {
		t.Errorf("got %d statements, the last %q", len(got), got[len(got)-1])
	}
}

func TestTracedRobotsFightAsTheyDoUntraced(t *testing.T) {
	robots := content.Starter().Robots
	for i, robot := range robots {
		setup, sources := duel(nil, nil), []string{string(robot.Code()), string(robots[(i+3)%len(robots)].Code())}
		plain, traced := play(t, setup, 150, sources...), playWith(t, traceFirst, setup, 150, sources...)
		for _, frame := range traced.frames {
			frame.Scripts[0].Statements = nil
		}
		if !reflect.DeepEqual(plain, traced) {
			t.Errorf("%s fights differently", robot.ID)
		}
	}
}

func TestCommonSlipsGetAHint(t *testing.T) {
	spot := func(body string) string {
		return "prototype.onIdle = function () { this.turnRadarRight(360) };\n" +
			"prototype.onEnemySpot = function (e) {\n" + body + "\n};"
	}
	for source, want := range map[string]string{
		spot("if (e.getDistance < 100) this.shoot(3);"):   "3: getDistance needs brackets after it: getDistance()",
		spot("var d = e.getDistance;"):                    "3: getDistance needs brackets",
		spot("this.turnRight(e.getBearing);"):             "3: getBearing needs brackets",
		spot("this.debug(e.getDistance);"):                "3: function getDistance() { [native code] }",
		spot("this.fire(1);"):                             "3: fire is Robocode's word. Here it is shoot",
		spot("ahead(100);"):                               "3: ahead is Robocode's word. Here it is this.moveForwards",
		spot("shoot(1);"):                                 "3: shoot belongs to the robot. Write this.shoot",
		spot("this.getDistance();"):                       "3: getDistance tells of the enemy",
		"prototype.onScannedRobot = function (e) {};":     "1: onScannedRobot is Robocode's word. Here it is onEnemySpot",
		spot("var go = this.shoot; go.call(this, 1);"):    "",
		spot("var last = {getHp: 1}; last.getHp + 1;"):    "",
		spot("if (e.getDistance) this.shoot(e.getHp());"): "",
	} {
		var said []string
		for _, frame := range play(t, duel(), 12, source, sitter).frames {
			for _, note := range frame.Notes {
				if note.Kind != arena.NoteEvent {
					said = append(said, fmt.Sprint(note.Line, ": ", note.Message.Error()))
				}
			}
		}
		if all := strings.Join(said, "\n"); !strings.Contains(all, want) || want == "" && all != "" {
			t.Errorf("%s\ngot %q, want %q", source, all, want)
		}
	}
}
