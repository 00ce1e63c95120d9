package playtest

import (
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// OnStatus calls listen when the live values change, at most about twelve
// times a second while playing, until stop is called.
func (c *Client) OnStatus(listen func(mode.Payload)) (stop func()) { return c.onStatus.Add(listen) }

// OnLine calls listen with each line for the console, until stop is called.
func (c *Client) OnLine(listen func(wire.Line)) (stop func()) { return c.onLine.Add(listen) }

// OnFrame calls listen with each frame that the UI thread has time for, until
// stop is called. The pixels stay as they are until the next frame.
func (c *Client) OnFrame(listen func(*wire.Frame)) (stop func()) { return c.onFrame.Add(listen) }

// OnChange calls listen when the Setup, Transport or Notice may have changed,
// until stop is called.
func (c *Client) OnChange(listen func()) (stop func()) { return c.onChange.Add(listen) }

// OnStart calls listen after each Start, until stop is called.
func (c *Client) OnStart(listen func()) (stop func()) { return c.onStart.Add(listen) }
