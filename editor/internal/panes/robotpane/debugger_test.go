package robotpane

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/codeeditor"
	"playbench/widgets/widgettest"
)

// fightAs has the player report the robot "mine" in turn 7.
func (d *author) fightAs(seat arenamode.Seat, halted bool) {
	seat.Robot, seat.Tank.Alive = "mine", true
	status := &arenamode.Status{Round: 1, Turn: 7, Seats: []arenamode.Seat{{Robot: "foe"}, seat}}
	d.Player.Reply(wire.Reply{Halted: halted, Status: mode.Pack(*status)})
}

func (d *author) expectHeadline(want string) {
	d.t.Helper()
	if got := d.debugger.headline.Text; !strings.Contains(got, want) {
		d.t.Errorf("the headline is %q, want %q in it", got, want)
	}
}

func (d *author) expectBreakpoints(want ...int) {
	d.t.Helper()
	commands := d.Player.Commands()
	running := mode.In[arenamode.Command](commands[len(commands)-1]).Breakpoints["mine"]
	kept := arenamode.SetupIn(d.Env.Play.Setup()).Breakpoints["mine"]
	if !slices.Equal(running, want) || !slices.Equal(kept, want) {
		d.t.Errorf("the run has breakpoints %v and the set-up %v, want %v", running, kept, want)
	}
}

func TestTheWaitingLineAndTheValuesAreLive(t *testing.T) {
	d := newAuthor(t, walker)
	d.expectHeadline("not fighting")
	d.fightAs(arenamode.Seat{
		Tank: arena.Readings{Health: 87.64},
		Script: arena.ScriptState{
			Running: arena.Hit, Line: 3, IdleLine: 2, Fields: []arena.Field{{Name: "this.shots", Value: "4"}},
		},
	}, false)
	d.expectHeadline("Turn 7: onHit waits on line 3, and onIdle on line 2")
	if got := d.code.editor.Waiting(); got != (codeeditor.Waiting{Line: 3, Suspended: 2}) {
		t.Errorf("highlighted %+v", got)
	}
	shown := widgettest.Text(d.debugger.values)
	if !strings.Contains(shown, "getHp 87.6") || !strings.Contains(shown, "this.shots 4") {
		t.Errorf("shown: %v", shown)
	}
}

func TestNoLineIsHighlightedWhileOtherCodeFights(t *testing.T) {
	d := newAuthor(t, walker)
	d.fightAs(arenamode.Seat{Script: arena.ScriptState{Line: 2}}, false)
	d.typeAt(1, "(")
	if got := d.code.editor.Waiting(); got.Line != 0 {
		t.Errorf("while typing, highlighted %+v", got)
	}
	d.Env.Doc.Commit()
	d.await("the mark", d.marked)
	d.fightAs(arenamode.Seat{Script: arena.ScriptState{Line: 2}, Stale: true}, false)
	d.expectHeadline("last good code")
	if got := d.code.editor.Waiting(); got.Line != 0 {
		t.Errorf("with a syntax error, highlighted %+v", got)
	}
}

func TestBreakpointsReachTheFightAndMoveWithTheCode(t *testing.T) {
	d := newAuthor(t, walker)
	d.typeAt(3, "")
	d.key(fyne.KeyF9)
	d.expectBreakpoints(3)
	d.fightAs(arenamode.Seat{Stop: &arena.Statement{Line: 3}}, true)
	d.expectHeadline("paused before line 3")

	d.typeAt(1, "")
	d.key(fyne.KeyReturn)
	d.expectBreakpoints(3)
	d.Env.Doc.Commit()
	d.expectBreakpoints(4)

	d.Show(robotPath("foe"))
	d.Show(robotPath("mine"))
	if got := d.code.editor.Breakpoints(); !slices.Equal(got, []int{4}) {
		t.Errorf("back from another robot, breakpoints are %v", got)
	}
	d.tap("Clear breakpoints")
	d.expectBreakpoints()
}

func TestABreakpointThatCannotBeHitSaysSo(t *testing.T) {
	d := newAuthor(t, walker)
	d.fightAs(arenamode.Seat{Script: arena.ScriptState{Line: 2}}, false)
	d.typeAt(1, "")
	d.key(fyne.KeyF9)
	d.expectHeadline("No statement begins on line 1")
}

func TestAStopShowsItsLocalsAndStepsOn(t *testing.T) {
	d := newAuthor(t, walker)
	stop := &arena.Statement{Line: 2, Locals: []arena.Field{{Name: "angle", Value: "45"}}}
	d.fightAs(arenamode.Seat{Script: arena.ScriptState{Line: 3}, Stop: stop}, true)
	if shown := widgettest.Text(d.debugger.values); !strings.Contains(shown, "angle 45") || d.code.editor.Waiting().Line != 2 {
		t.Errorf("line %d is highlighted, with %s", d.code.editor.Waiting().Line, shown)
	}
	d.tap("Next statement")
	if commands := d.Player.Commands(); mode.In[arenamode.Command](commands[len(commands)-1]).StepRobot != "mine" {
		t.Errorf("it sent %v", commands)
	}
	if d.tap("Continue"); d.Env.Play.Transport().Paused {
		t.Error("it is still paused")
	}
}

func TestBlocksAreDebuggedInTheirOwnWords(t *testing.T) {
	d := newAuthor(t, walker)
	toBlocks(d.Env, "mine")
	d.fightAs(arenamode.Seat{Tank: arena.Readings{Health: 80}, Script: arena.ScriptState{Line: 3}}, false)
	d.expectHeadline("when nothing is happening › turn right 90")
	if shown := widgettest.Text(d.debugger.values); strings.Contains(shown, "get") || !strings.Contains(shown, "my health 80") {
		t.Errorf("shown: %v", shown)
	}
	fault := &arena.Note{Line: 2, Message: locale.M("arena.error.not-finite", locale.String("Method", "moveForwards"))}
	d.fightAs(arenamode.Seat{Error: fault}, false)
	d.expectHeadline("“move forwards …” needs")
}

func TestARunTimeErrorIsMarkedOnItsLine(t *testing.T) {
	d := newAuthor(t, walker)
	fault := &arena.Note{Line: 3, Message: locale.M("arena.error.undefined", locale.String("Name", "angel"))}
	d.fightAs(arenamode.Seat{Error: fault}, false)
	if marks := d.code.editor.Marks(); len(marks) != 1 || marks[0].Line != 3 || !strings.Contains(marks[0].Message, "angel") {
		t.Errorf("marks: %v", marks)
	}
	d.fightAs(arenamode.Seat{}, false)
	if marks := d.code.editor.Marks(); len(marks) != 0 {
		t.Errorf("a new round left %v", marks)
	}
}

func TestAConsoleLinkGoesToItsLineAndLeavesTheFightAlone(t *testing.T) {
	d := newAuthor(t, walker)
	d.fightAs(arenamode.Seat{}, false)
	revision := d.Env.Play.Revision()
	d.Reveal(sourcePath("foe").Index(3))
	if d.robot != "foe" || d.code.editor.Caret() != 3 || d.Env.Play.Revision() != revision {
		t.Errorf("at %s:%d, restarted: %v", d.robot, d.code.editor.Caret(), d.Env.Play.Revision() != revision)
	}
}
