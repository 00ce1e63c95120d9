package robotpane

import (
	"context"
	"sync"

	"playbench/runtime/arena/script"
	"playbench/runtime/arena/worker"
)

// checker finds syntax errors in a worker process, where no script, however
// long or strange, can hold up the keys.
type checker struct {
	post func(func())
	// abandon stops the latest check, and is nil before the first.
	abandon context.CancelFunc

	busy   sync.Mutex
	worker worker.Worker
}

// check calls found on the UI thread, unless another check has been started by then.
func (c *checker) check(source string, found func(*script.SyntaxError)) {
	c.stop()
	ctx, abandon := context.WithCancel(context.Background())
	c.abandon = abandon
	go func() {
		c.busy.Lock()
		mistake, _ := c.worker.Check(ctx, source) // Problems tells of a check that does not finish.
		c.busy.Unlock()
		if ctx.Err() != nil {
			return
		}
		c.post(func() {
			if ctx.Err() == nil {
				found(mistake)
			}
		})
	}()
}

func (c *checker) stop() {
	if c.abandon != nil {
		c.abandon()
	}
}

func (c *checker) close() {
	c.stop()
	c.busy.Lock()
	defer c.busy.Unlock()
	c.worker.Close()
}
