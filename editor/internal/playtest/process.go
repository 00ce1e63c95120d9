package playtest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Child says how to run the player as a child process.
type Child struct {
	// Command is the program and its arguments.
	Command []string
	// Post runs a function on the UI thread without waiting for it, as fyne.Do does.
	Post func(func())
	// Timeout is how long a player may take to show a revision before it is
	// killed as stuck. Zero means 15 seconds.
	Timeout time.Duration
}

// Launch is a Launcher.
func (c Child) Launch(replied func(wire.Reply), died func(error)) Player {
	c.Timeout = cmp.Or(c.Timeout, 15*time.Second)
	ctx, kill := context.WithCancelCause(context.Background())
	p := &process{child: c, replied: replied, kill: kill, ended: ctx.Done(), queued: make(chan struct{}, 1)}
	go func() {
		cause := p.run(ctx)
		kill(cause)
		c.Post(func() {
			if !p.closed {
				died(cause)
			}
		})
	}()
	return p
}

// process is a player in a child process, with a goroutine for each pipe.
type process struct {
	child   Child
	replied func(wire.Reply)
	kill    context.CancelCauseFunc
	ended   <-chan struct{}
	inbox   wire.Mailbox
	queued  chan struct{}

	// Only the UI thread uses these.
	closed bool
	shown  *wire.Frame

	mu       sync.Mutex
	queue    []wire.Request
	awaited  wire.Revision
	watchdog chan struct{} // Is open while the awaited revision has not been shown, and otherwise nil.
}

func (p *process) Send(request wire.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queue = append(p.queue, request)
	if request.Revision > 0 && p.watchdog == nil {
		p.awaited = request.Revision
		p.watchdog = make(chan struct{})
		go p.watch(p.watchdog)
	}
	select {
	case p.queued <- struct{}{}:
	default:
	}
}

// watch kills a player that does not show a revision in time. It waits in many short
// spells, so that time in which both processes were suspended counts as only one of them.
func (p *process) watch(shown <-chan struct{}) {
	const spells = 15
	for range spells {
		select {
		case <-shown:
			return
		case <-p.ended:
			return
		case <-time.After(p.child.Timeout / spells):
		}
	}
	p.kill(locale.M("play.stuck"))
}

func (p *process) Close() {
	p.closed = true
	p.kill(nil)
}

// run lasts as long as the child, and returns why that ended.
func (p *process) run(ctx context.Context) error {
	player, err := wire.StartChild(ctx, p.child.Command, wire.ChildOptions{Echo: true})
	if err != nil {
		return err
	}
	go p.write(ctx, player.Requests)
	if err := p.read(bufio.NewReader(player.Replies)); !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		p.kill(err)
	}
	ended := player.Wait()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case ended != nil:
		return ended
	}
	return locale.M("play.exited")
}

func (p *process) write(ctx context.Context, w io.Writer) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.queued:
		}
		p.mu.Lock()
		queue := p.queue
		p.queue = nil
		p.mu.Unlock()
		for _, request := range queue {
			var broken *os.PathError
			if err := wire.WriteLine(w, request); errors.As(err, &broken) {
				return // The child has gone, and run will say why.
			} else if err != nil {
				p.kill(err)
				return
			}
		}
	}
}

// read keeps at most one call waiting for the UI thread, whose queue has no
// bound. Frames that come meanwhile replace each other.
func (p *process) read(r *bufio.Reader) error {
	for {
		reply, err := wire.ReadReply(r, p.inbox.Spare)
		if err != nil {
			return err
		}
		p.mu.Lock()
		if p.watchdog != nil && reply.Frame != nil && reply.Frame.Revision >= p.awaited {
			close(p.watchdog)
			p.watchdog = nil
		}
		p.mu.Unlock()
		if p.inbox.Put(reply) {
			p.child.Post(p.deliver)
		}
	}
}

func (p *process) deliver() {
	reply := p.inbox.Take()
	if p.closed {
		return
	}
	p.replied(reply)
	if reply.Frame != nil {
		p.inbox.Recycle(p.shown)
		p.shown = reply.Frame
	}
}
