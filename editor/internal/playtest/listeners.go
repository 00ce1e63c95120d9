package playtest

import (
	"slices"

	"playbench/runtime/wire"
)

// OnStatus calls listen when the live values change, at most about twelve
// times a second while playing, until stop is called.
func (c *Client) OnStatus(listen func(wire.Status)) (stop func()) { return c.onStatus.add(listen) }

// OnLine calls listen with each line for the console, until stop is called.
func (c *Client) OnLine(listen func(wire.Line)) (stop func()) { return c.onLine.add(listen) }

// OnFrame calls listen with each frame that the UI thread has time for, until
// stop is called. The pixels stay as they are until the next frame.
func (c *Client) OnFrame(listen func(*wire.Frame)) (stop func()) { return c.onFrame.add(listen) }

// OnChange calls listen when the Setup, Transport or Notice may have changed,
// until stop is called.
func (c *Client) OnChange(listen func()) (stop func()) {
	return c.onChange.add(func(struct{}) { listen() })
}

// OnStart calls listen after each Start, until stop is called.
func (c *Client) OnStart(listen func()) (stop func()) {
	return c.onStart.add(func(struct{}) { listen() })
}

type listeners[T any] struct{ all []*func(T) }

func (l *listeners[T]) add(listen func(T)) (stop func()) {
	l.all = append(l.all, &listen)
	return func() {
		// A copy, because a listener may stop while the others are being told.
		l.all = slices.DeleteFunc(slices.Clone(l.all), func(other *func(T)) bool { return other == &listen })
	}
}

func (l *listeners[T]) tell(value T) {
	for _, listen := range l.all {
		(*listen)(value)
	}
}
