package worker

import (
	"io"
	"sync"
	"syscall/js"
	"time"
)

// start runs this program again in a Web Worker, which the exported page provides: see robots.js in package standalone.
func start() (*process, error) {
	// The Worker stops sending long before its unread replies would fill the channel.
	w := &webWorker{worker: js.Global().Call("playbenchWorker"), replies: make(chan []byte, 1024), ended: make(chan struct{})}
	listener := js.FuncOf(w.receive)
	w.worker.Set("onmessage", listener)
	w.worker.Set("onerror", listener)
	wait := func() string {
		w.worker.Set("onmessage", nil)
		w.worker.Set("onerror", nil)
		listener.Release()
		return w.cause
	}
	return &process{requests: w, replies: w, kill: func() { w.end("") }, wait: wait}, nil
}

// webWorker passes requests and replies as messages.
type webWorker struct {
	worker  js.Value
	replies chan []byte
	unread  []byte
	ready   bool // The program has started.
	ending  sync.Once
	ended   chan struct{}
	cause   string
}

func (w *webWorker) receive(_ js.Value, args []js.Value) any {
	switch data := args[0].Get("data"); {
	case data.IsUndefined():
		w.end(args[0].Get("message").String())
	case data.Get("ready").Truthy():
		w.ready = true
	case data.Get("reply").Truthy():
		reply := make([]byte, data.Get("reply").Length())
		js.CopyBytesToGo(reply, data.Get("reply"))
		w.replies <- reply
	default:
		w.end(data.Get("ended").String())
	}
	return nil
}

func (w *webWorker) end(cause string) {
	w.ending.Do(func() {
		w.cause = cause
		w.worker.Call("terminate")
		close(w.ended)
	})
}

func (w *webWorker) post(name string, value js.Value) {
	message := js.Global().Get("Object").New()
	message.Set(name, value)
	w.worker.Call("postMessage", message)
}

func (w *webWorker) Write(p []byte) (int, error) {
	request := js.Global().Get("Uint8Array").New(len(p))
	js.CopyBytesToJS(request, p)
	w.post("request", request)
	return len(p), nil
}

// Read ends a Worker that stays silent: its watchdog shares one thread with the scripts, and cannot stop them.
// The silence is counted in short waits, so that a phone's sleep does not count.
func (w *webWorker) Read(p []byte) (int, error) {
	const step = 100 * time.Millisecond
	for silence := time.Duration(0); len(w.unread) == 0; {
		select {
		case w.unread = <-w.replies:
			w.post("read", js.ValueOf(true))
		case <-w.ended:
			return 0, io.EOF
		case <-time.After(step):
			if w.ready {
				silence += step
			}
			if silence >= longestSilence {
				w.end(silentCause)
			}
		}
	}
	n := copy(p, w.unread)
	w.unread = w.unread[n:]
	return n, nil
}

func processorTime() time.Duration { return 0 }

func capMemory() error { return nil }
