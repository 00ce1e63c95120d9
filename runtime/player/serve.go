package player

import (
	"bufio"
	"errors"
	"io"
	"os"
	"reflect"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/sound"
	"playbench/runtime/wire"
)

const (
	framesPerUpdate = 2

	// reportInterval spaces out live values and console lines while a game
	// plays, since each makes the editor lay out text.
	reportInterval = time.Second / 12
	// exitGrace is how long a busy run gets to notice that the editor has gone.
	exitGrace = time.Second
	// messageInterval is the longest that a player at rest keeps the system's messages waiting.
	messageInterval = time.Second / 4

	narrowestFrame = 64
)

// Serve plays in a hidden window for the editor, reading requests and writing
// replies as package wire describes. It returns when the requests end. If the
// run is stuck then, it ends the process instead, so none is left behind.
func Serve(requests io.Reader, replies io.Writer) error {
	return serve(modes(), requests, replies)
}

func serve(modes []session.Mode, requests io.Reader, replies io.Writer) error {
	s := &server{
		session:  session.New(modes),
		renderer: draw.NewRenderer(),
		requests: make(chan received, 4096),
		posted:   make(chan struct{}, 1),
		width:    wire.ScreenWidth,
	}
	defer s.session.Close()
	s.clock.wake(time.Now())
	widen(replies)
	go s.read(bufio.NewReader(requests))
	go s.write(replies)

	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(1, 1)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true, SingleThread: true})
}

// server is the ebiten.Game of the hidden window.
type server struct {
	session  *session.Session
	renderer *draw.Renderer
	picture  picture
	gamepad  gamepad
	speaker  speaker
	volume   sound.Volume
	clock    clock
	screen   *ebiten.Image
	started  sync.Once

	requests chan received
	outbox   wire.Mailbox
	posted   chan struct{}

	width    int
	revision wire.Revision
	sent     wire.Frame // The last frame, without its pixels.
	status   mode.Payload
	timeline *wire.Timeline
	report   time.Time
}

// received is a request, or why there are no more.
type received struct {
	request wire.Request
	err     error
}

func (s *server) read(r *bufio.Reader) {
	for {
		var request wire.Request
		if err := wire.ReadLine(r, &request); err != nil {
			time.AfterFunc(exitGrace, func() { os.Exit(1) })
			s.requests <- received{err: err}
			return
		}
		s.requests <- received{request: request}
	}
}

// write runs beside the game, so that a slow editor loses frames and never
// slows it.
func (s *server) write(w io.Writer) {
	for range s.posted {
		reply := s.outbox.Take()
		if err := wire.WriteReply(w, reply); err != nil {
			s.requests <- received{err: err}
			return
		}
		s.outbox.Recycle(reply.Frame)
	}
}

// Update does several frames, paced by our own clock. Ebitengine would sleep
// between frames of a hidden window, and never make up for one that was late.
func (s *server) Update() error {
	s.started.Do(stayInBackground)
	for range framesPerUpdate {
		if woken, err := s.rest(); !woken || err != nil {
			return err
		}
		if err := s.await(); err != nil {
			return err
		}
		s.frame()
	}
	return nil
}

// rest sleeps until the next request, if no frame is due before that. Windows and macOS expect even a hidden
// window to take its messages, so there it gives up after a while, and Ebitengine gets a turn to take them.
func (s *server) rest() (woken bool, err error) {
	// A gamepad cannot wake the process, so it has to be polled.
	atRest := s.session.Paused() || s.session.Resting() && !s.gamepad.connected
	if s.session.Busy() || !atRest {
		return true, nil
	}
	var messagesDue <-chan time.Time
	if runtime.GOOS != "linux" {
		messagesDue = time.After(messageInterval)
	}
	select {
	case next := <-s.requests:
		err = s.handle(next)
		s.clock.wake(time.Now())
		return true, err
	case <-messagesDue:
		return false, nil
	}
}

// await obeys requests until a frame is due.
func (s *server) await() error {
	for s.untilFrame() > 0 {
		select {
		case next := <-s.requests:
			if err := s.handle(next); err != nil {
				return err
			}
		case <-time.After(s.untilFrame()):
		}
	}
	for _, next := range s.waiting() {
		if err := s.handle(next); err != nil {
			return err
		}
	}
	return nil
}

// waiting takes the requests that have arrived. Edits in a row become one request, since
// a drag sends several for each frame and the run reads its content anew for each.
func (s *server) waiting() (all []received) {
	onlyEdits := func(r received) bool {
		return r.err == nil && r.request.Edits != nil &&
			reflect.DeepEqual(r.request, wire.Request{Edits: r.request.Edits, Revision: r.request.Revision})
	}
	for range len(s.requests) {
		next := <-s.requests
		if last := len(all) - 1; last >= 0 && onlyEdits(all[last]) && onlyEdits(next) {
			next.request.Edits, all = append(all[last].request.Edits, next.request.Edits...), all[:last]
		}
		all = append(all, next)
	}
	return all
}

// untilFrame is the time left to wait. The frame that shows an edit is drawn early, in place of the next one.
func (s *server) untilFrame() time.Duration {
	if s.revision != s.sent.Revision {
		return time.Until(s.clock.due) - frameInterval
	}
	return time.Until(s.clock.due)
}

func (s *server) frame() {
	s.gamepad.poll(&s.session.Input)
	now := time.Now()
	s.session.Advance(s.clock.advance(now))
	s.sound()

	var reply wire.Reply
	if s.session.Resting() || now.After(s.report) {
		s.report = now.Add(reportInterval)
		reply = s.session.News()
		if status := s.session.Status(); !reflect.DeepEqual(status, s.status) {
			s.status, reply.Status = status, status
		}
		if timeline := new(s.session.Timeline()); !reflect.DeepEqual(timeline, s.timeline) {
			s.timeline, reply.Timeline = timeline, timeline
		}
	}
	changed := s.picture.redraw(s.session.Draw)
	if s.revision > 0 && (changed || s.sent.Revision != s.revision || s.sent.Width != s.width) {
		reply.Frame = s.render()
	}
	if s.outbox.Put(reply) {
		s.posted <- struct{}{}
	}
}

func (s *server) handle(next received) error {
	if errors.Is(next.err, io.EOF) {
		return ebiten.Termination
	} else if next.err != nil {
		return next.err
	}
	if next.request.Width > 0 {
		s.width = max(narrowestFrame, min(next.request.Width, wire.MaxFrameWidth))
	}
	s.revision = max(s.revision, next.request.Revision)
	if next.request.Volume != nil {
		s.volume = *next.request.Volume
	}
	err := s.session.Handle(next.request)
	if id := next.request.Preview; id != nil && s.session.Project() != nil {
		s.speaker.mixer.Preview(sound.Find(s.session.Project(), *id))
	}
	return err
}

func (s *server) sound() {
	volume := s.volume
	if s.session.Paused() {
		volume.Music = 0
	}
	music, effects := s.session.Sounds()
	s.speaker.play(s.session.Project(), volume, music, effects)
}

func (s *server) render() *wire.Frame {
	frame := &wire.Frame{Revision: s.revision, Number: s.sent.Number + 1, Pixels: s.outbox.Spare()}
	frame.Resize(s.width)
	if probe := s.picture.latest.Probe; probe != nil {
		frame.Handles = len(probe.Handles) > 0
	}
	if s.sent.Width != s.width {
		if s.screen != nil {
			s.screen.Deallocate()
		}
		s.screen = ebiten.NewImageWithOptions(frame.Image().Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.renderer.Render(s.screen, &s.picture.latest)
	s.screen.ReadPixels(frame.Pixels)
	s.sent = *frame
	s.sent.Pixels = nil
	return frame
}

// Draw leaves the hidden window alone, so that Ebitengine never presents it.
func (*server) Draw(*ebiten.Image) {}

// Layout keeps the hidden window's screen as small as can be.
func (*server) Layout(int, int) (width, height int) { return 1, 1 }
