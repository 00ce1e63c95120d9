package player

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// child is a serving copy of the test program.
type child struct {
	tb       testing.TB
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	pixels   []byte
}

func startChild(tb testing.TB, name mode.Name, width int) *child {
	tb.Helper()
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		tb.Skip("needs a display, which make test provides")
	}
	c := &child{tb: tb, cmd: exec.CommandContext(tb.Context(), os.Args[0], "serve")}
	c.cmd.Stderr = os.Stderr
	c.requests, _ = c.cmd.StdinPipe()
	replies, _ := c.cmd.StdoutPipe()
	c.replies = bufio.NewReader(replies)
	if err := c.cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = c.cmd.Wait() })
	c.send(wire.Request{Project: content.Starter(), Revision: 1, Setup: &mode.Setup{Mode: name}, Width: width})
	return c
}

func (c *child) send(request wire.Request) {
	c.tb.Helper()
	if err := wire.WriteLine(c.requests, request); err != nil {
		c.tb.Fatal(err)
	}
}

// frame waits for the next frame, which is valid until the one after.
func (c *child) frame() *wire.Frame {
	c.tb.Helper()
	for {
		reply, err := wire.ReadReply(c.replies, func() []byte { return c.pixels })
		if err != nil {
			c.tb.Fatal(err)
		}
		if reply.Frame != nil {
			c.pixels = reply.Frame.Pixels
			return reply.Frame
		}
	}
}

func colorAt(frame *wire.Frame, x, y int) draw.Color {
	c := frame.Image().RGBAAt(x*frame.Width/draw.Width, y*frame.Width/draw.Width)
	return draw.Color(c.R)<<24 | draw.Color(c.G)<<16 | draw.Color(c.B)<<8 | draw.Color(c.A)
}

func TestFramesShowWhatIsDrawnAtAnyWidth(t *testing.T) {
	c := startChild(t, rpgmode.Name, 440)
	for _, width := range []int{440, 1440} {
		frame := c.frame()
		if frame.Width != width {
			t.Fatalf("got a frame %d wide, want %d", frame.Width, width)
		}
		for _, spot := range []struct {
			what string
			x, y int
			want draw.Color
		}{
			{"the ground", 600, 400, draw.Night},
			{"a rectangle", 20, 20, draw.Red},
			{"a disc", 100, 20, draw.Blue},
			{"beside the disc", 82, 2, draw.Night},
			{"a ring", 177, 20, draw.Gold},
			{"inside the ring", 160, 20, draw.Night},
			{"a flashing sprite", 220, 20, draw.White},
			{"left of the zoomed rectangle", 315, 20, draw.Night},
			{"the zoomed rectangle", 330, 20, draw.Purple},
			{"past the camera's window", 350, 20, draw.Night},
		} {
			if got := colorAt(frame, spot.x, spot.y); got != spot.want {
				t.Errorf("%d wide, %s: got %08x, want %08x", width, spot.what, got, spot.want)
			}
		}
		c.send(wire.Request{Width: 1440})
	}
}

func TestAFrameIsSentOnlyForAChange(t *testing.T) {
	c := startChild(t, rpgmode.Name, 320)
	c.frame()
	c.send(wire.Request{Pointer: &wire.Pointer{X: 5, Inside: true}})
	c.send(wire.Request{Press: &wire.Press{Key: wire.KeyA, Down: true}})
	time.Sleep(100 * time.Millisecond) // Several frames pass, all alike.
	c.send(wire.Request{Press: &wire.Press{Key: wire.KeyD, Down: true}})
	if frame := c.frame(); frame.Number != 2 || colorAt(frame, 20, 20) != draw.Green {
		t.Errorf("frame %d has a corner of %08x, want the second frame to show the key", frame.Number, colorAt(frame, 20, 20))
	}
}

func TestAnEditWhilePausedGivesAFrameThatShowsIt(t *testing.T) {
	c := startChild(t, rpgmode.Name, 320)
	before := bytes.Clone(c.frame().Pixels)
	change := content.Starter().Change()
	change.Set("/title", locale.Plain("고친 제목"))
	_, edits, err := change.Result()
	if err != nil {
		t.Fatal(err)
	}
	c.send(wire.Request{Transport: &wire.Transport{Paused: true, Speed: wire.NormalSpeed}})
	c.send(wire.Request{Edits: edits, Revision: 2})
	if frame := c.frame(); frame.Revision != 2 || bytes.Equal(frame.Pixels, before) {
		t.Errorf("got revision %d, want 2 with a new title", frame.Revision)
	}
	c.send(wire.Request{Edits: content.Inverse(edits), Revision: 3})
	if frame := c.frame(); frame.Revision != 3 || !bytes.Equal(frame.Pixels, before) {
		t.Errorf("got revision %d, want 3 with the old picture", frame.Revision)
	}
}

func TestPaintingOnlyTheChangesGivesTheSameFrameAsPaintingAll(t *testing.T) {
	c := startChild(t, arenamode.Name, 444)
	revision := wire.Revision(1)
	after := func(request wire.Request) []byte {
		revision++
		request.Revision = revision
		c.send(request)
		for {
			if frame := c.frame(); frame.Revision == revision {
				return bytes.Clone(frame.Pixels)
			}
		}
	}
	after(wire.Request{Transport: &wire.Transport{Paused: true, Speed: wire.NormalSpeed}})
	for _, width := range []int{444, 640, 1000, 442, 800} {
		after(wire.Request{Width: width})
		for range 20 {
			after(wire.Request{Step: true})
		}
		stepped := after(wire.Request{})
		after(wire.Request{Width: 64})
		if !bytes.Equal(stepped, after(wire.Request{Width: width})) {
			t.Errorf("%d wide, the frames differ", width)
		}
	}
}

func TestAnEditorThatDoesNotReadLosesFramesAndTheGameGoesOn(t *testing.T) {
	c := startChild(t, bossmode.Name, 160)
	last := c.frame().Number
	for stall := 200 * time.Millisecond; stall < time.Minute; stall *= 2 {
		time.Sleep(stall)
		for range 3 { // One frame waits in the pipe, and one behind it.
			number := c.frame().Number
			if number > last+1 {
				return
			}
			last = number
		}
	}
	t.Error("no frame was dropped")
}

func TestThePlayerEndsWhenItsInputCloses(t *testing.T) {
	c := startChild(t, rpgmode.Name, 64)
	c.frame()
	_ = c.requests.Close()
	if err := c.cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAStuckPlayerEndsWhenItsInputCloses(t *testing.T) {
	c := startChild(t, rpgmode.Name, 64)
	c.frame()
	c.send(wire.Request{Press: &wire.Press{Key: wire.KeyEscape, Down: true}})
	time.Sleep(100 * time.Millisecond)
	_ = c.requests.Close()
	if _, err := io.Copy(io.Discard, c.replies); err != nil {
		t.Error(err)
	}
}

// BenchmarkSwarm counts the frames that the player draws of 2,300 sprites.
func BenchmarkSwarm(b *testing.B) {
	for _, size := range []struct {
		name  string
		width int
	}{{"viewport", 440}, {"640x480", 640}} {
		b.Run(size.name, func(b *testing.B) {
			c := startChild(b, bossmode.Name, size.width)
			for range 30 { // Shaders compile, and the atlas fills.
				c.frame()
			}
			first := c.frame().Number
			last := first
			for b.Loop() {
				last = c.frame().Number
			}
			b.ReportMetric(float64(last-first)/b.Elapsed().Seconds(), "frames/s")
			_ = c.requests.Close()
			_ = c.cmd.Wait()
			used := c.cmd.ProcessState.UserTime() + c.cmd.ProcessState.SystemTime()
			b.ReportMetric(used.Seconds()*1000/float64(last), "cpu-ms/frame")
		})
	}
}
