package session_test

import (
	"slices"
	"testing"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// counter is a game that counts, and that needs a monster.
type counter struct {
	project        *content.Project
	host           *session.Host
	ticks, presses int
	onTick         func()
	closed         bool
}

func needMonster(p *content.Project) error {
	if len(p.Monsters) == 0 {
		return locale.M("no monster")
	}
	return nil
}

func (c *counter) Tick(in *input.Snapshot) {
	c.ticks++
	if in.Any() {
		c.presses++
	}
	if c.onTick != nil {
		c.onTick()
	}
}

func (c *counter) Edit(p *content.Project, _ []content.Edit) error {
	c.project = p
	return needMonster(p)
}

func (*counter) Tape() *replay.Tape   { return nil }
func (*counter) Show(*replay.Tape)    {}
func (*counter) Watch()               {}
func (*counter) Resting() bool        { return false }
func (*counter) Draw(*draw.Canvas)    {}
func (*counter) Command(mode.Payload) {}
func (*counter) Status() mode.Own     { return nil }
func (c *counter) Close()             { c.closed = true }

type bench struct {
	*session.Session
	t       *testing.T
	project *content.Project
	run     *counter
}

func newBench(t *testing.T) *bench {
	t.Helper()
	b := &bench{t: t, project: content.Starter()}
	b.Session = session.New([]session.Mode{
		{Mode: rpgmode.Mode(), Start: func(p *content.Project, _ mode.Setup, host *session.Host) (session.View, error) {
			b.run = &counter{project: p, host: host}
			return b.run, needMonster(p)
		}},
	})
	b.send(wire.Request{Project: b.project, Setup: &mode.Setup{Mode: rpgmode.Name}})
	return b
}

func (b *bench) send(request wire.Request) {
	b.t.Helper()
	if err := b.Handle(request); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) edit(build func(*content.Change)) []content.Edit {
	b.t.Helper()
	change := b.project.Change()
	build(change)
	_, edits, err := change.Result()
	if err != nil {
		b.t.Fatal(err)
	}
	b.send(wire.Request{Edits: edits})
	return edits
}

func (b *bench) transport(paused bool, speed wire.Speed) {
	b.send(wire.Request{Transport: &wire.Transport{Paused: paused, Speed: speed}})
}

func TestTicksFollowTheClockAndTheSpeedWhateverTheFrameRate(t *testing.T) {
	for speed, want := range map[wire.Speed]int{10: 6, 50: 30, wire.NormalSpeed: 60} {
		for _, frames := range []time.Duration{10, 60, 144} {
			b := newBench(t)
			b.transport(false, speed)
			for range frames {
				b.Advance(time.Second / frames)
			}
			if b.run.ticks != want {
				t.Errorf("speed %d at %d frames a second: got %d ticks, want %d", speed, frames, b.run.ticks, want)
			}
		}
	}
}

func TestALongStallIsNotMadeUpFor(t *testing.T) {
	b := newBench(t)
	b.Advance(time.Hour)
	if b.run.ticks != 15 {
		t.Errorf("got %d ticks, want a quarter of a second's", b.run.ticks)
	}
}

func TestFlatOutStopsToDrawWhenTicksAreSlow(t *testing.T) {
	b := newBench(t)
	b.run.onTick = func() { time.Sleep(5 * time.Millisecond) }
	b.transport(false, wire.FlatOut)
	b.Advance(time.Second / 60)
	if b.run.ticks < 1 || b.run.ticks > 3 {
		t.Errorf("got %d ticks, want 1 to 3", b.run.ticks)
	}
}

func TestPausedOnlyStepsAdvanceAndLeftoverKeysAreDropped(t *testing.T) {
	b := newBench(t)
	b.transport(true, wire.NormalSpeed)
	for _, key := range []wire.Key{wire.KeyA, wire.KeyD} {
		b.send(wire.Request{Press: &wire.Press{Key: key, Down: true}})
	}
	b.Advance(time.Second)
	b.send(wire.Request{Step: true})
	if b.run.ticks != 1 || b.run.presses != 1 || !b.Resting() {
		t.Errorf("got %+v, want one tick with one press, at rest", b.run)
	}
	b.transport(false, wire.NormalSpeed)
	b.Advance(time.Second / 10)
	if b.run.ticks != 7 || b.run.presses != 1 {
		t.Errorf("got %+v, want six more ticks with no press", b.run)
	}
}

func TestARunCanHaltItselfInTheMiddleOfAFrame(t *testing.T) {
	b := newBench(t)
	b.run.onTick = b.run.host.Pause
	b.Advance(time.Second / 10)
	if b.run.ticks != 1 || !b.Paused() || !b.News().Halted || b.News().Halted {
		t.Errorf("got %d ticks, want one, a pause and one report of it", b.run.ticks)
	}
}

func TestAnEditReachesTheSameRunWithItsNumbersInRange(t *testing.T) {
	b := newBench(t)
	run := b.run
	b.edit(func(c *content.Change) {
		c.Set(content.Root.Join("monsters", string(b.project.Monsters[0].ID), "hp", "base"), 1<<40)
	})
	if got := run.project.Monsters[0].HP.Base; b.run != run || got != 1_000_000 {
		t.Errorf("got %d, want the limit in the same run", got)
	}
}

func TestAnEditWithNoWayOnSaysWhyAndItsUndoPlaysAgain(t *testing.T) {
	b := newBench(t)
	first := b.run
	edits := b.edit(func(c *content.Change) { c.Set("/monsters", []content.Monster{}) })
	if why := b.News().Restarted; !first.closed || why == nil || why.Error() != "Restarted: no monster" {
		t.Errorf("closed %t, because %v", first.closed, why)
	}
	c := draw.NewCanvas(nil)
	if b.Draw(c); !slices.Contains(c.Texts(), "no monster") {
		t.Errorf("the screen says %q", c.Texts())
	}
	b.send(wire.Request{Edits: content.Inverse(edits)})
	if b.Advance(time.Second / 60); b.Failure() != nil || b.run.ticks != 1 {
		t.Errorf("after the undo: %v, %d ticks", b.Failure(), b.run.ticks)
	}
}

func TestAFloodOfLinesIsCutShortWithANote(t *testing.T) {
	b := newBench(t)
	for range 1200 {
		b.run.host.Log(wire.Line{})
	}
	lines := b.News().Lines
	if got := lines[len(lines)-1].Message.Error(); len(lines) != 201 || got != "1000 more lines were left out." {
		t.Errorf("got %d lines, ending in %q", len(lines), got)
	}
}

func TestAFreezeDelaysTheNextTickAndLosesNoKey(t *testing.T) {
	for strength, want := range map[session.Strength]int{session.Full: 54, session.Half: 57, session.Off: 60} {
		for _, frames := range []time.Duration{10, 60, 144} {
			b := newBench(t)
			b.Host.Impact.Freeze = strength
			b.run.onTick = func() {
				if b.run.ticks == 1 {
					b.run.host.Freeze(6)
					b.Input.Press(wire.Press{Key: "Q", Down: true})
					b.Input.Press(wire.Press{Key: "Q"})
				}
			}
			for range frames {
				b.Advance(time.Second / frames)
			}
			if b.run.ticks != want || b.run.presses != 1 {
				t.Errorf("%q at %d frames: got %+v, want %d ticks and one press", strength, frames, b.run, want)
			}
		}
	}
}
