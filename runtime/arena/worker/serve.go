package worker

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena"
	"playbench/runtime/arena/script"
	"playbench/runtime/wire"
)

const (
	// systemCap is where the operating system ends the process, should a script
	// outrun the watchdog.
	systemCap = 1536 << 20
	// deepestStack ends recursion inside a built-in, which the engine does not count.
	deepestStack = 128 << 20
)

// ServeIfChild returns at once, unless this process was started as a worker. It then serves
// until its parent has gone, and exits. Every program and test that plays rounds calls it first.
func ServeIfChild() {
	if len(os.Args) != 2 || os.Args[1] != command {
		return
	}
	// A script's dates must not depend on where it is graded.
	time.Local = time.UTC //nolint:reassign,gosmopolitan // The engine has no other setting for it.
	// One thread plays, and the other watches and collects.
	runtime.GOMAXPROCS(2)
	debug.SetGCPercent(400)
	debug.SetMaxStack(deepestStack)
	// Where the system refuses its cap, the watchdog's still holds.
	_ = capMemory()
	if err := serve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}

// serve reads on while a round is played, so that it notices when the parent has gone.
func serve(requests io.Reader, replies io.Writer) error {
	s := &server{cache: script.Cache{}, replies: replies}
	queue := make(chan request, 1)
	defer close(queue)
	go func() {
		for req := range queue {
			s.send(reply{Outcome: s.play(req)})
		}
	}()
	for decoder := jsontext.NewDecoder(requests); ; {
		var req request
		if err := json.UnmarshalDecode(decoder, &req); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		queue <- req
	}
}

type server struct {
	cache script.Cache
	// writing is held by the player or the watchdog while it sends.
	writing sync.Mutex
	replies io.Writer
}

// send reports whether the parent still listens.
func (s *server) send(r reply) bool {
	s.writing.Lock()
	defer s.writing.Unlock()
	return wire.WriteLine(s.replies, r) == nil
}

func (s *server) play(req request) *Outcome {
	if req.Check != nil {
		return &Outcome{Mistake: script.Check(*req.Check)}
	}
	job := req.Job
	options := script.Options{Debug: job.Debug, Traced: job.Traced, TraceFrom: job.From, Cache: s.cache}
	if req.Announce {
		options.Announce = func(seat, line int) { s.send(reply{Announce: &announcement{seat, line}}) }
	}
	if req.Moves {
		options.Moved = func(seat int, move arena.Move) { s.send(reply{Moved: &moved{seat, move}}) }
	}
	round := script.NewRound(job.Match.Setup, job.Round, job.Match.Entrants, options)
	defer round.Close()
	giveUp := func(fault arena.Note) { s.send(reply{Outcome: &Outcome{Fault: &fault}}) }
	watchdog := startWatchdog(round, job.Limits, giveUp)
	defer watchdog.stop()

	for round.Begin(); round.Fault == nil; round.Step() {
		if watchdog.memoryHigh.Load() {
			if fault := watchdog.blameForMemory(job); fault != nil {
				return &Outcome{Fault: fault, Notes: job.wanted(round.TakeNotes())}
			}
		}
		if job.From > 0 {
			job.From--
			round.TakeNotes()
		} else if req.Frames {
			frame := round.Frame()
			frame.Notes = job.wanted(frame.Notes)
			if !s.send(reply{Frame: &frame}) {
				break
			}
		}
		if round.Over() {
			break
		}
	}
	return &Outcome{Fault: round.Fault, Result: round.Result(), NoHandler: round.NoHandler, Notes: job.wanted(round.TakeNotes())}
}

func (j Job) wanted(notes []arena.Note) []arena.Note {
	return slices.DeleteFunc(notes, func(n arena.Note) bool { return j.Quiet && n.Kind == arena.NoteOutput })
}
