package script_test

import (
	"testing"

	"playbench/runtime/arena"
)

// nearWall reaches the top wall in turn 14 of a long drive, and its radar,
// once turned right by 90, rests on the other robot for the last steps.
func nearWall() arena.Setup { return duel(at(400, 100, 0), at(600, 18, 0)) }

// facing has the other robot dead ahead, so that every step spots it.
func facing() arena.Setup { return duel(at(100, 300, 90), at(700, 300, 0)) }

const spotOnce = `var seen = false; prototype.onEnemySpot = function (e) { if (seen) return; seen = true; `

func TestIdleWithoutACommandCostsOneTurnAndSoDoesACommandOfZero(t *testing.T) {
	play(t, duel(), 2, `prototype.onIdle = function () { this.setTurnLeft(5); this.debug("i") }`, sitter).
		wantPrinted(t, "0 i", "1 i", "2 i")
	play(t, duel(), 9, once(`this.moveForwards(0); this.turnLeft(0); this.shoot(1); this.debug("x")`), sitter).
		wantPrinted(t, "3 x")
}

func TestOnlyTheHighestEventOfATurnCounts(t *testing.T) {
	f := play(t, nearWall(), 20, once(`this.setTurnRadarRight(90); this.moveForwards(200)`)+`
		prototype.onEnemySpot = function () { if (this.getY() < 19) this.debug("spot") };
		prototype.onWallCollide = function () { this.debug("wall") };`, sitter)
	f.wantPrinted(t, "14 wall")
	f.wantExplained(t, "14 onEnemySpot is dropped: onWallCollide came in the same turn and ranks higher")
}

func TestAnEventWithNoHandlerDoesNotHideALowerOne(t *testing.T) {
	play(t, nearWall(), 20, once(`this.setTurnRadarRight(90); this.moveForwards(200)`)+`
		prototype.onEnemySpot = function () { if (this.getY() < 19) this.debug("spot") };`, sitter).wantPrinted(t, "14 spot")
}

func TestOfSeveralRobotsSpottedTheNearestCounts(t *testing.T) {
	setup := duel(at(100, 300, 90), at(700, 300, 0), at(301, 300, 0))
	play(t, setup, 3, once(`this.moveForwards(1)`)+spotOnce+`this.debug(e.getDistance()) };`, sitter, sitter).
		wantPrinted(t, "1 200")
}

func TestAHigherEventAbandonsTheHandlerWithoutCatchOrFinallyAndCancelsItsCommand(t *testing.T) {
	f := play(t, nearWall(), 60, once(`this.setTurnRadarRight(90); this.moveForwards(200); this.debug("idle")`)+spotOnce+`
			try { [1, 2].forEach(function () { this.turnTurretRight(3600) }, this); this.debug("after") }
			catch (e) { this.debug("catch") } finally { this.debug("finally") } };
		prototype.onWallCollide = function () { this.debug("wall"); this.shoot(1) };`, sitter)
	f.wantPrinted(t, "14 wall", "15 idle")
	f.wantExplained(t, "14 onWallCollide interrupts onEnemySpot, which ranks lower and is abandoned")
	if f.tank(13).Turret == f.tank(14).Turret || f.tank(14).Turret != f.tank(60).Turret {
		t.Errorf("the turret should turn until turn 14 and then stop")
	}
}

func TestALowerEventIsDropped(t *testing.T) {
	f := play(t, nearWall(), 40, once(`this.moveForwards(200)`)+`
		prototype.onEnemySpot = function () { this.debug("spot") };
		prototype.onWallCollide = function () { this.turnRadarRight(100); this.turnRadarRight(80); this.debug("wall") };`, sitter)
	f.wantPrinted(t, "19 wall")
	f.wantExplained(t, "16 onEnemySpot is dropped: onWallCollide is running and ranks higher")
}

func TestAnEqualEventRunsOnlyIfTheHandlerReturnsInThatTurn(t *testing.T) {
	f := play(t, facing(), 7, once(`this.moveForwards(400)`)+`
		prototype.onEnemySpot = function () { this.debug("spot"); this.shoot(1); this.shoot(1); this.shoot(1) };`, sitter)
	f.wantPrinted(t, "1 spot", "4 spot", "7 spot")
	f.wantExplained(t, "2 onEnemySpot is dropped: the one before it did not return in this turn")
}

func TestTheIdleCommandKeepsGoingWhileAHandlerRuns(t *testing.T) {
	source := once(`this.moveForwards(10); this.debug("idle")`) + spotOnce + `this.turnTurretRight(200); this.debug("turned") };`
	f := play(t, facing(), 30, source, sitter)
	f.wantPrinted(t, "11 turned", "11 idle")
	if got := f.tank(5).X; !near(got, 110) {
		t.Errorf("x is %v in turn 5, want 110", got)
	}
}

func TestAHandlerThatUsesTheSamePartPutsTheIdleCommandAside(t *testing.T) {
	f := play(t, facing(), 60, once(`this.moveForwards(100); this.debug(Math.round(this.getX()))`)+spotOnce+`
		this.moveBackwards(30); this.moveBackwards(10); this.debug(Math.round(this.getX())) };`, sitter)
	got := f.notes(arena.NoteOutput, 0)
	if len(got) != 2 || got[0].Message.Error() != "61" || got[1].Message.Error() != "160" {
		t.Errorf("printed %q, want 61 and then 160", f.said(arena.NoteOutput))
	}
}

func TestASetTurnWaitsForTheNextMove(t *testing.T) {
	f := play(t, duel(), 20, once(`this.setTurnRight(90); this.turnRadarRight(90); this.moveForwards(1)`), sitter)
	if before, after := f.tank(2).Heading, f.tank(20).Heading; before != 0 || !near(after, 90) {
		t.Errorf("got headings %v and %v, want 0 and 90", before, after)
	}
}

func TestAnUncaughtErrorEndsTheCallAndCostsATurn(t *testing.T) {
	const source = "prototype.onIdle = function () {\n this.debug('i'); this.shoot(1);\n missing();\n this.debug('never') }"
	f := play(t, duel(), 4, source, sitter)
	f.wantPrinted(t, "0 i", "2 i", "4 i")
	got := f.notes(arena.NoteError, 0)
	if len(got) != 1 || got[0].In("a.js").Error() != "a.js:3: ReferenceError: missing is not defined" {
		t.Errorf("got errors %v, want one, on line 3", got)
	}
	play(t, facing(), 4, once(`this.moveForwards(1); this.debug("idle")`)+spotOnce+`throw 1 };`, sitter).wantPrinted(t, "2 idle")
}

func TestHitAndRamReachTheirHandlers(t *testing.T) {
	const victim = `prototype.onHit = function () { this.debug("hit") };
		prototype.onRobotCollide = function () { this.debug("ram") };`
	play(t, duel(at(400, 300, 0), at(300, 300, 90)), 50, victim,
		once(`this.moveForwards(200); this.turnRadarLeft(900); this.shoot(1)`)).
		wantPrinted(t, "12 ram", "34 hit")
}
